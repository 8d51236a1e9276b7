// Draws a passage of Japanese: its own text, with the marks and the dakuten that were added.

const LANGUAGE = "ja";
const SHOWN_BELOW = 0.9; // An empty gap of which the model is less sure than this gets a bar in the text.
const PIECE = 400; // A passage is drawn in pieces of so many characters.
const [CLOSING, LINE_END, OPENING, LETTER] = [0, 1, 2, 3]; // What stands at one offset comes in this order.

// What a place puts into the text: nothing, its marks on either side of any line break, or its letter.
function insertionsOf(place, isSelected) {
  const insertion = (order, start, end, text) => ({ order, start, end, text, place, isSelected });
  if (place.kind === "letter") return [insertion(LETTER, place.start, place.end, place.text)];
  const closing = place.text.replace("「", "");
  const isShown = closing || (!place.text && (place.checked || isSelected || place.confidence < SHOWN_BELOW));
  return [
    ...(isShown ? [insertion(CLOSING, place.start, place.start, closing)] : []),
    ...(place.text.includes("「") ? [insertion(OPENING, place.opens, place.opens, "「")] : []),
  ];
}

// The passage's own text. Each of the `spans` is a start, an end and a class.
function stretchViews(passage, start, end, spans) {
  const cuts = [...new Set([start, ...spans.flatMap(([first, last]) => [first, last]), end])];
  const inside = cuts.filter((cut) => start <= cut && cut <= end).sort((first, second) => first - second);
  return inside.slice(1).map((until, index) => {
    const origin = inside[index];
    const classes = spans.filter(([first, last]) => first <= origin && until <= last).map((span) => span[2]);
    return make("span", { className: ["stretch", ...classes].join(" "), origin }, [between(passage, origin, until)]);
  });
}

function pieceView(passage, start, end, insertions, spans) {
  const nodes = [];
  for (const { order, text, place, isSelected, ...span } of insertions) {
    const node = order === LINE_END ? make("br") : shaded(make("span", { className: text ? "added" : "empty" }, [text]), place, isSelected);
    if (order === LETTER && spans.some(([first, last, name]) => name === "chosen" && first <= span.start && span.end <= last)) node.classList.add("chosen");
    nodes.push(...stretchViews(passage, start, span.start, spans), node);
    start = span.end;
  }
  return make("span", {}, [...nodes, ...stretchViews(passage, start, end, spans)]);
}

// Each piece has what it shows as its `content`, and is drawn again only if that changes.
function piecesOf(passage, details) {
  const length = Array.from(passage.source.trimEnd()).length;
  if (!passage.hasPlaces) return [{ content: [], draw: () => make("span", { className: "left", title: "left as typed" }, [passage.source.trim()]) }];
  const insertions = [
    ...passage.places.flatMap((place) => (isSamePlace(place, details?.place) ? [] : insertionsOf(place, false))),
    ...(details ? insertionsOf(details.place, true) : []),
    ...passage.breaks.map((start) => ({ order: LINE_END, start, end: start })),
  ].sort((first, second) => first.start - second.start || first.order - second.order);
  const spans = [
    ...passage.left.map(([start, end]) => [start, end, "left"]),
    ...passage.unknown.map(([start, end]) => [start, end, "unknown"]),
    ...passage.titles.map(([start, end]) => [start, end, "titled"]),
    ...(details?.word ? [[details.word.start, details.word.end, "chosen"]] : []),
  ];
  const groups = Array.from({ length: Math.floor(length / PIECE) + 1 }, () => []);
  for (const insertion of insertions) groups[Math.min(Math.floor(insertion.start / PIECE), groups.length - 1)].push(insertion);
  return groups.map((group, index) => {
    const [start, end] = [Math.max(index * PIECE, groups[index - 1]?.at(-1)?.end ?? 0), Math.min((index + 1) * PIECE, length)];
    const near = spans.filter(([first, last]) => first < end && start < last);
    return { content: [start, group, near], draw: () => pieceView(passage, start, end, group, near) };
  });
}

// A click on the text itself chooses the nearest gap, and the letter that was clicked.
function selectionAt(passage, { target, clientX, clientY }) {
  if (target.origin === undefined) return target.place;
  const caret = document.caretPositionFromPoint?.(clientX, clientY)?.offset ?? document.caretRangeFromPoint(clientX, clientY).startOffset;
  const at = target.origin + Array.from(target.textContent.slice(0, caret)).length;
  const following = new Range();
  following.setStart(target.firstChild, Math.min(caret, target.textContent.length));
  following.setEnd(target.firstChild, Math.min(caret + 1, target.textContent.length));
  const isOnFollowing = [...following.getClientRects()].some((box) => box.left <= clientX && clientX < box.right && box.top <= clientY && clientY < box.bottom);
  return { kind: "marks", start: at, end: at, letter: isOnFollowing ? at : at - 1 };
}

function contextOf(passage, place) {
  const beside = (start, end) => between(passage, start, end).replace(/\s/g, "");
  return [beside(place.start - 10, place.start), make("mark", {}, [place.text || "\u3000"]), beside(place.end, place.end + 10)];
}
