// Shows the review: the text, the round of doubtful places, and the panel for the selected one.

const MOST_NOTES = 8;
let selected; // { part, place }
let details; // of the selected place
let drawn = []; // for each part: it, its node, and the selection that it shows

function allPlaces() {
  return shown.parts.flatMap((part) => placesOf(part).map((place) => ({ part, place })));
}

function doubtful() {
  const below = Number(field("doubt").value);
  return allPlaces().filter(({ place }) => place.confidence < below).sort((one, other) => one.place.confidence - other.place.confidence);
}

function leastSure() {
  return doubtful().find(({ place }) => !place.checked);
}

// The same place after a change, or else the nearest.
function placeNear(at, id) {
  const distance = ({ place }) => (place.id === id ? -1 : Math.abs(place.at - at));
  return at === undefined ? undefined : allPlaces().reduce((best, one) => (best && distance(best) <= distance(one) ? best : one), undefined);
}

function select(choice) {
  selected = choice;
  render();
  find(".view .selected")?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

function reselect() {
  select(placeNear(selected?.place.at, selected?.place.id));
}

// On to the next unchecked place in the order of doubt; backwards, checked ones are visited too.
function step(direction) {
  const round = direction > 0 ? doubtful() : doubtful().reverse();
  const at = round.findIndex(({ place }) => place.id === selected?.place.id);
  select([...round.slice(at + 1), ...round.slice(0, at + 1)].find(({ place }) => direction < 0 || !place.checked));
}

function choiceButton(className, choice, action, children) {
  const probability = make("small", {}, [choice.probability === undefined ? "" : percent(choice.probability)]);
  const button = make("button", { className, disabled: !choice.apply, onclick: () => perform(action) }, [...children, probability]);
  button.setAttribute("aria-pressed", choice.isOn);
  return button;
}

function analysesView() {
  if (!details.analyses.length) return [];
  const { lemma, link } = details.analyses.find((analysis) => analysis.isOn) ?? details.analyses[0];
  const lookUp = make("a", { href: link, target: "_blank", rel: "noopener noreferrer", title: "Look it up in a dictionary" }, [lemma]);
  const buttons = details.analyses.map((analysis) =>
    choiceButton("analysis", analysis, () => actions.pick("analyses", (one) => one.key === analysis.key), [
      make("span", { className: "label" }, [analysis.lemma]),
      make("span", {}, [analysis.grammar]),
    ]),
  );
  return [make("p", { className: "lemma" }, [details.word, " ← ", lookUp]), ...buttons];
}

function typingForm() {
  const input = make("input", { type: "text", name: "typed", value: details.typed.text, spellcheck: false });
  const onsubmit = (event) => {
    event.preventDefault();
    perform(() => {}); // every action first takes in what was typed
  };
  return make("form", { onsubmit }, [make("label", {}, ["Or type the words", input]), make("button", {}, ["Apply"])]);
}

// Words that were typed and not yet applied.
function draft() {
  const text = field("typed")?.value.trim().replace(/\s+/g, " ");
  return text && text !== details.typed.text.replace(/\s+/g, " ") ? { ...details.typed, text } : undefined;
}

function panel() {
  if (!details) return [make("p", { className: "hint" }, ["Click in the text, or go to the next doubtful place."])];
  const choices = details.choices.map((choice, index) =>
    choiceButton("choice", choice, () => actions.pick("choices", (one) => one.label === choice.label), [
      make("kbd", {}, [index + 1]),
      make("span", { className: "label" }, [choice.label]),
    ]),
  );
  return [
    make("p", { className: "context" }, details.context),
    make("p", { className: "hint" }, [details.warning ?? ""]),
    ...choices,
    make("button", { className: "keep", onclick: () => perform(actions.keep) }, ["Right as it stands: go on ", make("kbd", {}, ["k"])]),
    ...(details.typed ? [typingForm()] : []),
    ...analysesView(),
  ];
}

function drawChanges() {
  for (const surplus of drawn.splice(shown.parts.length)) surplus.node.remove();
  shown.parts.forEach((part, number) => {
    const [before, selection] = [drawn[number], selected?.part === part ? selected.place.id : undefined];
    if (before?.part === part && before.selection === selection) return;
    const node = viewOf(part, selection);
    if (before) before.node.replaceWith(node);
    else find(".view").append(node);
    drawn[number] = { part, node, selection };
  });
}

function render() {
  find(".workbench").hidden = find(".results").hidden = !review;
  if (!review) return;
  const hadFocus = find(".panel").contains(document.activeElement);
  details = selected && detailsOf(selected.part, selected.place);
  drawChanges();
  find(".panel").replaceChildren(...panel());
  if (hadFocus) find(".workbench").focus({ preventScroll: true });
  const left = doubtful().filter(({ place }) => !place.checked).length;
  find(".status").textContent = `${left} doubtful left, ${allPlaces().filter(({ place }) => place.checked).length} checked`;
  find("output").textContent = `${Math.round(100 * field("doubt").value)}%`;
  for (const list of ["undo", "redo"]) find(`[data-do=${list}]`).disabled = !historyOf(review)[list].length;
  find("[data-download=corrections]").disabled = field("reviewed").checked && !review.decisions.length;
  for (const format of ["table", "conllu"]) find(`[data-download=${format}]`).disabled = !shown.analyzed;
  const surplus = shown.notes.length - MOST_NOTES;
  find(".notes").textContent = [...shown.notes.slice(0, MOST_NOTES), ...(surplus > 0 ? [`And ${surplus} more.`] : [])].join("\n");
}
