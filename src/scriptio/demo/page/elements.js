// Helpers for both languages. Text reaches the page only as text nodes.
// Gradio provides `element`, `props` and `server`.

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

// A word or a gap, shaded by how unsure the model is of it.
function shaded(node, place, selected) {
  node.classList.add("place");
  node.classList.toggle("checked", place.checked);
  node.classList.toggle("selected", place.id === selected);
  node.style.setProperty("--doubt", Math.min(1, Math.sqrt(1.5 * (1 - place.confidence))).toFixed(2));
  node.title = place.checked ? "checked by you" : `confidence ${percent(place.confidence)}`;
  node.dataset.place = place.id;
  return node;
}

// A function of a part: a line or a passage. A decision replaces a part and never changes it, so this can be kept.
function perPart(compute) {
  const done = new WeakMap();
  return (part) => done.get(part) ?? done.set(part, compute(part)).get(part);
}

// Offsets count code points, which JavaScript's strings don't.
const characters = perPart((part) => Array.from(part.source));

function between(part, start, end) {
  return characters(part).slice(Math.max(start, 0), end).join("");
}

// The choices among a word's analyses. `pick` makes the part in which that one is decided.
function analysisChoices(analyses, picked, pick) {
  return analyses.map((analysis, rank) => ({
    ...analysis,
    isOn: picked ? analysis.key === picked.key : rank === 0,
    apply: () => pick(analysis),
  }));
}

// The server answers with a result, or with a problem in words for the reader.
async function ask(action, request) {
  const answer = await server[action](request).catch(() => undefined);
  if (!answer) throw new Error("The server did not answer. Your decisions are still here; try again.");
  if (answer.problem) throw new Error(answer.problem);
  return answer;
}
