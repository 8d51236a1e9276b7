// Helpers for both languages. Text reaches the page only as text nodes.
// Gradio provides `element`, `props` and `server`.

const SETUP = JSON.parse(props.value); // The server says this of the language's page.
const root = element.querySelector(".desk");
const find = (selector) => root.querySelector(selector);
const field = (name) => find(`[name=${name}]`);

function make(tag, properties = {}, children = []) {
  const node = Object.assign(document.createElement(tag), properties);
  for (const child of children) node.append(child);
  return node;
}

function percent(probability) {
  return `${Math.floor(100 * probability)}%`;
}

// The server sends a place as a list of the fields of its `Place`.
function placeOf([kind, start, end, text, confidence, checked, hasChoice, after, opens, isKnown]) {
  return { kind, start, end, text, confidence, checked, hasChoice, after, opens, isKnown };
}

function isSamePlace(place, other) {
  return place.kind === other?.kind && place.start === other.start && place.end === other.end && place.text === other.text;
}

// A word, a gap or a letter, shaded by how unsure the model is of it.
function shaded(node, place, isSelected) {
  node.classList.add("place");
  node.classList.toggle("checked", place.checked);
  node.classList.toggle("unknown", !place.isKnown);
  node.classList.toggle("selected", isSelected);
  node.style.setProperty("--doubt", Math.min(1, Math.sqrt(1.5 * (1 - place.confidence))).toFixed(2));
  return Object.assign(node, { place, title: place.checked ? "checked by you" : `confidence ${percent(place.confidence)}` });
}

// A part is a line or a passage. Offsets count its code points, which JavaScript's strings don't.
function between(part, start, end) {
  return part.characters.slice(Math.max(start, 0), end).join("");
}

// The server answers with a result, or with a problem in words for the reader.
async function ask(action, request) {
  const answer = await server[action](request).catch(() => undefined);
  if (!answer) throw new Error("The server did not answer. Your decisions are still here; try again.");
  if (answer.problem) throw Object.assign(new Error(answer.problem), { needsScheme: answer.needsScheme });
  return answer;
}
