// Shows the review: the text, the round of doubtful places, and the panel for the selected one.

const MOST_NOTES = 8;
const DOWNLOAD_LABELS = {
  text: "The text", markup: "Tagged TEI", table: "A table", tsv: "A spreadsheet", jsonl: "JSON lines", conllu: "CoNLL-U",
  html: "A reader", padapatha: "The padapāṭha", sentences: "Sentences", index: "An index", corrections: "The corrections",
};
let drawn = []; // Each part has its node here, with what that shows.
let drawnKey; // They belong to the screen with this key.

function doubtful() {
  const below = Number(field("doubt").value);
  const places = shown.parts.flatMap(({ places }, part) => places.filter((place) => place.checked || (place.hasChoice && place.confidence < below)).map((place) => ({ part, ...place })));
  return places.sort((first, second) => first.confidence - second.confidence);
}

function leastSure() {
  return doubtful().find((place) => !place.checked);
}

// Without a place, nothing is selected.
async function select(at, action) {
  const exists = shown.parts[at?.part]?.hasPlaces;
  if (!exists) details = undefined;
  try {
    return exists && (await visit(at, action));
  } finally {
    render();
    find(".view .selected")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}

// On to the next unchecked place in the order of doubt. Backwards, the checked ones are visited too.
function stepInRound(direction) {
  const round = direction > 0 ? doubtful() : doubtful().reverse();
  const at = round.findIndex((place) => place.part === details?.part && isSamePlace(place, details.place));
  return select([...round.slice(at + 1), ...round.slice(0, at + 1)].find((place) => direction < 0 || !place.checked));
}

// On to the next word or gap in the order of the text.
async function stepInText(step) {
  if (details && (await select({ ...selection(), letter: undefined }, { step }))) return;
  let part = details ? details.part + step : 0;
  while (shown.parts[part]?.hasPlaces === false) part += details ? step : 1;
  if (!shown.parts[part]) return;
  const offset = details && step < 0 ? shown.parts[part].characters.length : 0;
  await select({ part, kind: LANGUAGE === "ja" ? "marks" : "words", start: offset, end: offset });
}

function choiceButton(className, choice, children) {
  const probability = make("small", {}, [choice.probability === null ? "" : percent(choice.probability)]);
  const button = make("button", { className, disabled: !choice.isOffered }, [...children, probability]);
  button.dataset.choice = choice.id;
  button.setAttribute("aria-pressed", choice.isOn);
  return button;
}

function wordView({ word, analyses }) {
  if (!word?.lemma) return [];
  const lookUp = make("a", { href: word.link, target: "_blank", rel: "noopener noreferrer", title: "Look it up in a dictionary" }, [word.lemma]);
  const buttons = analyses.map((analysis) =>
    choiceButton("analysis", analysis, [make("span", { className: "label" }, [analysis.label]), make("span", {}, [analysis.grammar])]),
  );
  return [make("p", { className: "lemma" }, [word.text, " ← ", lookUp]), make("p", { className: "facts" }, [word.facts ?? ""]), ...buttons];
}

function typingForm() {
  const input = make("input", { type: "text", name: "typed", value: details.typed, spellcheck: false, autocapitalize: "off", autocomplete: "off" });
  const onsubmit = (event) => {
    event.preventDefault();
    perform(() => {}); // Every action first takes in what was typed.
  };
  return make("form", { onsubmit }, [make("label", {}, ["Or type the words", input]), make("button", {}, ["Apply"])]);
}

// Words that were typed and not yet applied.
function typedWords() {
  const text = field("typed")?.value.trim().replace(/\s+/g, " ");
  return text && text !== details?.typed?.replace(/\s+/g, " ") ? text : undefined;
}

function panel() {
  if (!details) return [make("p", { className: "hint" }, ["Click in the text, use the arrow keys, or go to the next doubtful place."])];
  const choices = details.choices.map((choice, index) =>
    choiceButton("choice", choice, [make("kbd", {}, [index + 1]), make("span", { className: "label" }, [choice.label])]),
  );
  const keep = make("button", { className: "keep" }, ["Right as it stands: go on ", make("kbd", {}, ["k"])]);
  keep.dataset.do = "keep";
  return [
    make("p", { className: "context" }, contextOf(shown.parts[details.part], details.place)),
    make("p", { className: "hint" }, [details.warning]),
    make("div", { className: "choices" }, choices),
    keep,
    ...(details.typed === null ? [] : [typingForm()]),
    ...wordView(details),
  ];
}

function partFrame(part) {
  const captions = part.headings.map((heading) => make("div", { className: "caption", title: "left as typed" }, [heading]));
  const row = part.label ? [make("span", { className: "row" }, [part.label])] : [];
  const text = make("div", { className: "text" });
  const node = make("div", { className: `part ${part.role} ${part.opens_block ? "opens" : ""}` }, [...captions, ...row, text]);
  return { node, text, pieces: new Map() };
}

// Only the pieces that have changed are drawn, so a long paragraph answers as quickly as a short one.
function drawPart(frame, part, selected) {
  const pieces = new Map();
  for (const { content, draw } of piecesOf(part, selected)) {
    const signature = JSON.stringify(content);
    pieces.set(signature, frame.pieces.get(signature) ?? draw());
  }
  for (const [signature, node] of frame.pieces) if (!pieces.has(signature)) node.remove();
  let next = frame.text.firstChild;
  for (const node of pieces.values()) {
    if (node === next) next = next.nextSibling;
    else frame.text.insertBefore(node, next);
  }
  Object.assign(frame, { part, selected, pieces });
}

function drawChanges() {
  if (drawnKey !== shown.key) {
    [drawnKey, drawn] = [shown.key, shown.parts.map(partFrame)];
    find(".view").replaceChildren(make("div", {}, drawn.map((frame) => frame.node)));
    find(".downloads").replaceChildren(...shown.downloads.map(downloadButton));
  }
  shown.parts.forEach((part, number) => {
    const selected = details?.part === number ? details : undefined;
    if (drawn[number].part !== part || drawn[number].selected !== selected) drawPart(drawn[number], part, selected);
  });
}

function downloadButton(format) {
  const button = make("button", {}, [DOWNLOAD_LABELS[format] ?? format]);
  button.dataset.download = format;
  return button;
}

function focusText() {
  find(".view").focus({ preventScroll: true, focusVisible: false });
}

function render() {
  find(".workbench").hidden = find(".results").hidden = !review;
  if (!review) return;
  drawChanges();
  if (find(".panel").details !== details || !details) {
    const hadFocus = find(".panel").contains(document.activeElement);
    Object.assign(find(".panel"), { details }).replaceChildren(...panel());
    if (hadFocus) focusText();
  }
  const round = doubtful();
  const checked = round.filter((place) => place.checked).length;
  find(".status").textContent = `${round.length - checked} doubtful left, ${checked} checked`;
  find("output").textContent = `${Math.round(100 * field("doubt").value)}%`;
  for (const list of ["undo", "redo"]) find(`[data-do=${list}]`).disabled = !historyOf(review)[list].length;
  find("[data-download=corrections]").disabled = field("reviewed").checked && !review.decisions.length;
  const surplus = shown.notes.length - MOST_NOTES;
  find(".notes").textContent = [...shown.notes.slice(0, MOST_NOTES), ...(surplus > 0 ? [`And ${surplus} more.`] : [])].join("\n");
}
