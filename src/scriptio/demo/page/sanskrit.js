// Draws a line of Sanskrit: its words in cells, each under its stretch of the source.

const LANGUAGE = "sa";
const graphemes = new Intl.Segmenter(LANGUAGE, { granularity: "grapheme" });

// A stretch of the source, with what was left alone set apart.
function sourceView(line, start, end) {
  const nodes = [];
  for (const [first, last, reason] of line.left.filter(([first, last]) => first < end && start < last)) {
    const [from, to] = [Math.max(first, start), Math.min(last, end)];
    nodes.push(between(line, start, from), make("span", { className: "left", title: `left as typed: ${reason}` }, [between(line, from, to)]));
    start = to;
  }
  return make("span", { className: "source" }, [...nodes, between(line, start, end)]);
}

function cellView(line, places, start, end, selected) {
  const words = places.flatMap((place, index) => [
    shaded(make("span", {}, [place.text]), place, place === selected),
    place.after ?? between(line, place.end, places[index + 1]?.start ?? end),
  ]);
  const opening = between(line, start, places[0].start);
  return make("span", { className: "cell" }, [sourceView(line, start, end), make("span", { className: "words" }, [opening, ...words])]);
}

// Each piece has what it shows as its `content`, and is drawn again only if that changes.
function piecesOf(line, details) {
  if (!line.hasPlaces) return [{ content: [], draw: () => sourceView(line, 0, Infinity) }];
  const cells = [];
  for (const place of line.places) {
    if (place.opens || !cells.length) cells.push([]);
    cells.at(-1).push(place);
  }
  return cells.map((places, index) => {
    const [start, end] = [index ? places[0].start : 0, cells[index + 1]?.[0].start ?? Infinity];
    const selected = places.find((place) => isSamePlace(place, details?.place));
    return { content: [start, end, places, selected], draw: () => cellView(line, places, start, end, selected) };
  });
}

function selectionAt(line, { target }) {
  return target.closest(".place")?.place;
}

// The source around a word. The highlight takes in whole syllables, since a cut would break a ligature.
function contextOf(line, place) {
  const [before, word] = [between(line, place.start - 30, place.start), between(line, place.start, place.end)];
  const text = before + word + between(line, place.end, place.end + 30);
  const syllables = graphemes.segment(text);
  const last = syllables.containing(before.length + Math.max(word.length - 1, 0));
  const [start, end] = [syllables.containing(before.length).index, last.index + last.segment.length];
  const lead = place.start > 30 ? text.slice(0, start).replace(/^\S*(?=\s)|^/, "…") : text.slice(0, start);
  return [lead, make("mark", {}, [text.slice(start, end)]), text.slice(end)];
}
