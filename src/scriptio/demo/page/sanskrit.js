// A line of Sanskrit under review: the model's words, and edits that each replace a slice of them.

const LANGUAGE = "sa";
const LONGEST_CELL = 40; // characters of source, after which text without spaces is shown in pieces
const NEIGHBOURS = 12; // words on either side, by which a decision finds its place among another model's words
const graphemes = new Intl.Segmenter(LANGUAGE, { granularity: "grapheme" });

const overlap = (one, other) => one[0] < other[1] && other[0] < one[1];
const spelled = (words) => words.map((word, index) => word.text + (index < words.length - 1 ? word.after : "")).join("");

// The words as they now stand. Each knows its edit, or else one that would leave it as it is.
const placesOf = perPart((line) => {
  const edits = new Map(line.edits.map((edit) => [edit.replaces[0], edit]));
  const places = [];
  for (let first = 0; first < line.words.length; first = places.at(-1).edit.replaces[1]) {
    const edit = edits.get(first) ?? { replaces: [first, first + 1], words: [line.words[first]] };
    edit.words.forEach((word, index) => {
      const [id, at] = [`${line.start}:${first}:${index}`, line.start + word.start];
      places.push({ ...word, checked: Boolean(word.checked), id, at, edit, index });
    });
  }
  return places;
});

const decisionsOf = perPart((line) => {
  const places = placesOf(line);
  return line.edits.map((edit) => {
    const first = places.findIndex((place) => place.edit === edit);
    const [last, start] = [first + edit.words.length, edit.words[0].start];
    const canonical = ({ form, seam, after, checked, typed, picked, ...word }) =>
      ({ form, seam, after, checked, typed, picked: picked?.key, start: word.start - start, end: word.end - start });
    return {
      start: line.start + start,
      end: line.start + edit.words.at(-1).end,
      before: places.slice(Math.max(first - NEIGHBOURS, 0), first).map(canonical),
      words: edit.words.map(canonical),
      after: places.slice(last, last + NEIGHBOURS).map(canonical),
    };
  });
});

// The words, grouped by the stretch of source that they stand under.
function cellsOf(line) {
  const cells = [];
  for (const place of placesOf(line)) {
    const cell = cells.at(-1);
    const isApart = cell && place.start >= cell.at(-1).end && !place.index;
    const isSpaced = isApart && /\s/.test(between(line, cell.at(-1).end, place.start));
    const isFull = isApart && place.start - cell[0].start > LONGEST_CELL && characters(line)[place.start - 1] !== "्";
    if (!cell || isSpaced || isFull) cells.push([place]);
    else cell.push(place);
  }
  return cells;
}

// A stretch of the source, with what was left alone set apart.
function sourceView(line, start, end) {
  const nodes = [];
  for (const left of line.left.filter((one) => overlap([one.start, one.end], [start, end]))) {
    const [from, to] = [Math.max(left.start, start), Math.min(left.end, end)];
    nodes.push(between(line, start, from), make("span", { className: "left", title: `left as typed: ${left.reason}` }, [between(line, from, to)]));
    start = to;
  }
  return make("span", { className: "source" }, [...nodes, between(line, start, end)]);
}

function viewOf(line, selected) {
  const cells = cellsOf(line).map((cell, index, all) => {
    const words = cell.flatMap((place) => [shaded(make("span", {}, [place.text]), place, selected), place.after]);
    return make("span", { className: "cell" }, [
      sourceView(line, index ? cell[0].start : 0, all[index + 1]?.[0].start ?? Infinity),
      make("span", { className: "words" }, index ? words : [line.before, ...words]),
    ]);
  });
  return make("div", { className: "line" }, cells.length ? cells : [sourceView(line, 0, Infinity)]);
}

function placeAt(line, event) {
  return placesOf(line).find((place) => place.id === event.target.closest(".place")?.dataset.place);
}

// The source around a word. The highlight takes in whole syllables, since a cut would break a ligature.
function contextOf(line, place) {
  const [before, own] = [between(line, place.start - 30, place.start), between(line, place.start, place.end)];
  const text = before + own + between(line, place.end, place.end + 30);
  const syllables = graphemes.segment(text);
  const last = syllables.containing(before.length + Math.max(own.length - 1, 0));
  const [start, end] = [syllables.containing(before.length).index, last.index + last.segment.length];
  const lead = place.start > 30 ? text.slice(0, start).replace(/^\S*(?=\s)|^/, "…") : text.slice(0, start);
  return [lead, make("mark", {}, [text.slice(start, end)]), text.slice(end)];
}

function withEdit(line, edit) {
  const others = line.edits.filter((one) => !overlap(one.replaces, edit.replaces));
  return { ...line, edits: [...others, edit].sort((one, other) => one.replaces[0] - other.replaces[0]) };
}

function withWord(line, { edit, index }, changes) {
  return withEdit(line, { ...edit, words: edit.words.with(index, { ...edit.words[index], checked: true, ...changes }) });
}

// The model's own words for the place, and its alternatives. None may take away what was typed for a neighbour.
function readingsOf(line, { edit }) {
  const words = line.words.slice(...edit.replaces);
  const own = { replaces: edit.replaces, words, probability: Math.min(...words.map((word) => word.confidence)) };
  const alternatives = [...new Set(words.flatMap((word) => word.alternatives))].map((number) => line.alternatives[number]);
  const typed = line.edits.filter((other) => other !== edit && other.words.some((word) => word.typed));
  return [own, ...alternatives.filter((reading) => !typed.some((other) => overlap(other.replaces, reading.replaces)))];
}

function detailsOf(line, place) {
  const readings = readingsOf(line, place);
  const cell = cellsOf(line).find((places) => places.includes(place));
  // Readings replace different stretches, so each is shown with the neighbours that any of the others takes in.
  const around = placesOf(line).filter((one) => readings.some((reading) => overlap(reading.replaces, one.edit.replaces)));
  const [from, to] = [around[0].edit.replaces[0], around.at(-1).edit.replaces[1]];
  const label = (changed) => spelled(placesOf(changed).filter((one) => overlap(one.edit.replaces, [from, to])));
  const choices = readings.map(({ replaces, words, probability }) => {
    const changed = withEdit(line, { replaces, words: words.map((word) => ({ ...word, checked: true })) });
    const isOn = label(changed) === spelled(around);
    return { label: label(changed), probability, isOn, apply: () => (isOn ? withWord(line, place, {}) : changed) };
  });
  return {
    context: contextOf(line, place),
    warning: !place.checked && place.flagged ? "No sandhi rule joins this word to the next." : "",
    choices,
    word: place.text,
    analyses: analysisChoices(place.analyses, place.picked, (picked) => withWord(line, place, { picked })),
    keep: () => withWord(line, place, {}),
    typed: { text: spelled(cell), start: line.start + cell[0].start, end: line.start + cell.at(-1).end },
  };
}

// The model analyses only the words that it chose, so other words need the server.
const lacksAnalyses = (line) => shown.analyzed && placesOf(line).some((place) => place.form.sounds && !place.analyses.length);

async function completed(line, settings) {
  if (!lacksAnalyses(line)) return line;
  const places = placesOf(line);
  const { analyses } = await ask("analyse", { settings, source: line.source, words: places.map((place) => place.form.sounds) });
  const filled = (edit) => (word, index) =>
    word.analyses.length ? word : { ...word, analyses: analyses[places.findIndex((place) => place.edit === edit) + index] };
  return { ...line, edits: line.edits.map((edit) => ({ ...edit, words: edit.words.map(filled(edit)) })) };
}
