// Helpers for both languages. Text reaches the page only as text nodes.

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

// Decisions are kept by a line's own text, so they outlast a new run after a change elsewhere in the document.
function withKeys(parts, settings) {
  const seen = new Map();
  return parts.map((part) => {
    seen.set(part.source, (seen.get(part.source) ?? 0) + 1);
    // Offsets count code points, which JavaScript's strings don't.
    return { ...part, characters: Array.from(part.source), key: JSON.stringify([settings, part.source, seen.get(part.source)]) };
  });
}

function between(part, start, end) {
  return part.characters.slice(Math.max(start, 0), end).join("");
}

// `compute(number)` for a line or passage, done again only when its decisions have changed.
function perDecisions(review, compute) {
  const done = [];
  return (number) => {
    const decided = review.decisions.get(review.keys[number]);
    if (!done[number] || done[number].decided !== decided) done[number] = { decided, value: compute(number, decided) };
    return done[number].value;
  };
}
