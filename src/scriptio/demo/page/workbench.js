// Runs a `Review`: the round of doubtful places, the panel, undo and the downloads.
// Gradio provides `element`, `props` and `watch`.

const MOST_NOTES = 8;
const root = element.querySelector(".workbench");
const part = (selector) => root.querySelector(selector);
const decisions = new Map(); // by line or passage; a value is replaced, never changed, so a copy of the map is a snapshot
const history = [];
let review, selected, details;
const drawn = []; // for each line or passage: its node, and the places and the selection that it shows
let isSaved = true;

function allPlaces() {
  return review.keys.flatMap((_, number) => review.places(number));
}

function leastSure() {
  return doubtful().find((place) => !place.checked)?.id;
}

function doubtful() {
  const below = Number(part("[name=doubt]").value);
  return allPlaces().filter((place) => place.confidence < below).sort((one, other) => one.confidence - other.confidence);
}

function select(id) {
  selected = id;
  render();
  part(".view .selected")?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

// On to the next unchecked place in the order of doubt; backwards, checked ones are visited too.
function step(direction) {
  const round = direction > 0 ? doubtful() : doubtful().reverse();
  const at = round.findIndex((place) => place.id === selected);
  const ahead = [...round.slice(at + 1), ...round.slice(0, at + 1)];
  select(ahead.find((place) => direction < 0 || !place.checked)?.id);
}

function decide(apply) {
  history.push([new Map(decisions), selected, review]);
  isSaved = false;
  select(apply());
}

function download(name, content) {
  const address = URL.createObjectURL(new Blob([content], { type: "text/plain;charset=utf-8" }));
  make("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
  isSaved = true;
}

function corrections() {
  return review.rows().filter((row) => !part("[name=reviewed]").checked || decisions.has(row.key));
}

const actions = {
  next: () => step(1),
  previous: () => step(-1),
  keep() {
    if (!details) return;
    decide(() => {
      details.keep();
      return leastSure();
    });
  },
  undo() {
    if (!history.length) return;
    const [earlier, place, itsReview] = history.pop();
    decisions.clear();
    earlier.forEach((value, key) => decisions.set(key, value));
    select(itsReview === review ? place : undefined);
  },
  saveText: () => download("scriptio.txt", review.text().replace(/\n?$/, "\n")),
  saveCorrections: () =>
    download("corrections.jsonl", corrections().map(({ input, gold }) => `${JSON.stringify({ input, gold })}\n`).join("")),
};

function choiceButton(choice, index) {
  const button = make("button", { className: "choice", disabled: !choice.apply, onclick: () => decide(choice.apply) }, [
    make("kbd", {}, [index + 1]),
    make("span", { className: "label" }, [choice.label]),
    make("small", {}, [choice.probability === undefined ? "" : percent(choice.probability)]),
  ]);
  button.setAttribute("aria-pressed", choice.isOn);
  return button;
}

function typingForm(typed) {
  const field = make("input", { type: "text", value: typed.text, spellcheck: false, required: true, pattern: ".*\\S.*" });
  const onsubmit = (event) => {
    event.preventDefault();
    decide(() => typed.apply(field.value.trim().replace(/\s+/g, " ")));
  };
  return make("form", { onsubmit }, [make("label", {}, ["Or type the words", field]), make("button", {}, ["Apply"])]);
}

function panel() {
  if (!details) return [make("p", { className: "hint" }, ["Click in the text, or go to the next doubtful place."])];
  return [
    make("p", { className: "context" }, details.context),
    make("p", { className: "hint" }, [details.warning ?? ""]),
    ...details.choices.map(choiceButton),
    ...(details.typed ? [typingForm(details.typed)] : []),
    make("button", { className: "keep", onclick: actions.keep }, ["Right as it stands: go on ", make("kbd", {}, ["k"])]),
  ];
}

function drawChanges() {
  review.keys.forEach((_, number) => {
    const [before, places] = [drawn[number], review.places(number)];
    const selection = selected?.startsWith(`${number}:`) ? selected : undefined;
    if (before?.places === places && before.selection === selection) return;
    const node = review.view(number, selection);
    if (before) before.node.replaceWith(node);
    else part(".view").append(node);
    drawn[number] = { node, places, selection };
  });
}

function render() {
  const hadFocus = part(".panel").contains(document.activeElement);
  details = selected && review.details(selected);
  selected = details?.id;
  drawChanges();
  part(".panel").replaceChildren(...panel());
  if (hadFocus) root.focus({ preventScroll: true });
  const left = doubtful().filter((place) => !place.checked).length;
  part(".status").textContent = `${left} doubtful left, ${allPlaces().filter((place) => place.checked).length} checked`;
  part("output").textContent = `${Math.round(100 * part("[name=doubt]").value)}%`;
  part("[data-do=undo]").disabled = !history.length;
  const isAnyDecided = review.keys.some((key) => decisions.has(key));
  part("[data-do=saveCorrections]").disabled = part("[name=reviewed]").checked && !isAnyDecided;
}

root.addEventListener("click", (event) => {
  const action = event.target.closest("[data-do]")?.dataset.do;
  if (action) actions[action]();
  else if (event.target.closest(".view") && getSelection().isCollapsed) select(review.placeAt(event) ?? selected);
});
root.addEventListener("keydown", (event) => {
  if (event.target.type === "text" || event.ctrlKey || event.metaKey || event.altKey) return;
  const choice = details?.choices[Number(event.key) - 1];
  if (choice?.apply) decide(choice.apply);
  else ({ n: actions.next, p: actions.previous, k: actions.keep, u: actions.undo })[event.key]?.();
});
part("[name=doubt]").addEventListener("input", render);
part("[name=reviewed]").addEventListener("change", render);
part("[name=vertical]").addEventListener("change", (event) => part(".view").classList.toggle("vertical", event.target.checked));
window.addEventListener("beforeunload", (event) => isSaved || event.preventDefault());

function notes(fromServer) {
  const shown = new Set(review.keys);
  const isAnyHidden = Array.from(decisions.keys()).some((key) => !shown.has(key));
  return [
    ...(isAnyHidden ? ["Your corrections to another text, or under other settings, come back when you return to those."] : []),
    ...fromServer.slice(0, MOST_NOTES),
    ...(fromServer.length > MOST_NOTES ? [`And ${fromServer.length - MOST_NOTES} more.`] : []),
  ];
}

function show() {
  if (!props.value) return;
  const [result, earlierKeys] = [JSON.parse(props.value), review?.keys.join()];
  review = new Review(result, decisions);
  if (review.keys.join() !== earlierKeys) selected = leastSure();
  for (const surplus of drawn.splice(review.keys.length)) surplus.node.remove();
  part(".notes").textContent = notes(result.notes).join("\n");
  part(".view").lang = LANGUAGE;
  root.hidden = false;
  render();
}
watch("value", show);
show();
