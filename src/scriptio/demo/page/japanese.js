// A passage of Japanese under review. Its decisions give the marks of single gaps, the voicing of single letters and
// the analysis of single words, whatever the thresholds and the model.

const LANGUAGE = "ja";
const WRITTEN_ORDER = "」、。「";
const EXCLUDES = { "。": "、", "、": "。" };
const SHOWN_BELOW = 0.9; // an empty gap of which the model is less sure than this gets a place in the text
let clickedLetter; // its offset in the text, which says on which side of a gap the word of interest lies

const decisionsOf = perPart((passage) =>
  passage.decisions.map((one) => ({ ...one, start: passage.start + one.start, end: passage.start + one.end })),
);

// `kind` is marks, voiced or picked.
function decided(passage, kind, start) {
  return passage.decisions.find((one) => one.start === start && one[kind] !== undefined)?.[kind];
}

function withDecision(passage, kind, start, end, value) {
  const others = passage.decisions.filter((one) => one.start !== start || one[kind] === undefined);
  return { ...passage, decisions: [...others, { start, end, [kind]: value }] };
}

const placesOf = perPart((passage) => {
  const decidedMarks = new Map(passage.decisions.filter((one) => one.marks !== undefined).map((one) => [one.start, one.marks]));
  const gaps = passage.gaps.map(([offset, openOffset, added, chances, isSettled]) => {
    const marks = decidedMarks.get(offset) ?? added;
    const sureness = Object.entries(chances).map(([mark, chance]) => (marks.includes(mark) ? chance : 1 - chance));
    const [at, confidence] = [passage.start + offset, isSettled && !marks ? 1 : Math.min(...sureness)];
    return { id: `gap ${at}`, at, offset, openOffset, marks, chances, confidence, checked: decidedMarks.has(offset) };
  });
  const voicings = passage.voicings.map((voicing) => {
    const [at, isVoiced] = [passage.start + voicing.offset, decided(passage, "voiced", voicing.offset)];
    const end = voicing.offset + Array.from(voicing.original).length;
    return { ...voicing, id: `letter ${at}`, at, end, isVoiced: isVoiced ?? true, confidence: voicing.probability, checked: isVoiced !== undefined };
  });
  return [...gaps, ...voicings];
});

// What a place puts into the text: nothing, its marks on either side of any line break, or its letter.
function insertionsOf(place, selected) {
  if (place.original) return [{ start: place.offset, end: place.end, text: place.isVoiced ? place.voiced : place.original, place }];
  const closing = place.marks.replace("「", "");
  const isShown = closing || (!place.marks && (place.checked || place.id === selected || place.confidence < SHOWN_BELOW));
  return [
    ...(isShown ? [{ start: place.offset, end: place.offset, text: closing, place }] : []),
    ...(place.marks.includes("「") ? [{ start: place.openOffset, end: place.openOffset, text: "「", place }] : []),
  ];
}

function viewOf(passage, selected) {
  if (!passage.gaps.length) return make("span", { className: "left", title: "left as typed" }, [passage.source]);
  const stretch = (start, end) => make("span", { className: "stretch", origin: start }, [between(passage, start, end)]);
  const nodes = [];
  let done = 0;
  const insertions = placesOf(passage).flatMap((place) => insertionsOf(place, selected));
  for (const { start, end, text, place } of insertions.sort((one, other) => one.start - other.start || one.end - other.end)) {
    nodes.push(stretch(done, start), shaded(make("span", { className: text ? "added" : "empty" }, [text]), place, selected));
    done = end;
  }
  return make("span", { className: "passage" }, [...nodes, stretch(done)]);
}

// A click on the text itself chooses the nearest gap, and the word that was clicked.
function placeAt(passage, { target, clientX, clientY }) {
  clickedLetter = undefined;
  if (target.origin === undefined) return placesOf(passage).find((place) => place.id === target.dataset.place);
  const caret = document.caretPositionFromPoint?.(clientX, clientY)?.offset ?? document.caretRangeFromPoint(clientX, clientY).startOffset;
  const at = target.origin + Array.from(target.textContent.slice(0, caret)).length;
  const following = new Range();
  following.setStart(target.firstChild, caret);
  following.setEnd(target.firstChild, Math.min(caret + 1, target.textContent.length));
  const isOnFollowing = [...following.getClientRects()].some((box) => box.left <= clientX && clientX < box.right && box.top <= clientY && clientY < box.bottom);
  clickedLetter = passage.start + (isOnFollowing ? at : at - 1);
  const distance = (gap) => Math.min(Math.abs(gap.offset - at), Math.abs(gap.openOffset - at));
  return placesOf(passage).filter((place) => place.chances).reduce((best, gap) => (distance(best) <= distance(gap) ? best : gap));
}

function wordDetails(passage, place) {
  const isBeside = Math.abs(clickedLetter - place.at) <= 2;
  const letter = place.original ? place.offset : isBeside ? clickedLetter - passage.start : place.offset - 1;
  const word = passage.words.findLast((one) => one.start <= letter) ?? passage.words[0];
  if (!word) return { analyses: [] };
  const key = decided(passage, "picked", word.start);
  const pick = (analysis) => withDecision(passage, "picked", word.start, word.end, analysis.key);
  return { word: word.text, analyses: analysisChoices(word.analyses, key && { key }, pick) };
}

function voicingDetails(passage, letter) {
  const apply = (isVoiced) => withDecision(passage, "voiced", letter.offset, letter.end, isVoiced);
  const choice = (label, isVoiced, probability) => ({ label, probability, isOn: letter.isVoiced === isVoiced, apply: () => apply(isVoiced) });
  return {
    choices: [choice(letter.voiced, true, letter.probability), choice(letter.original, false, 1 - letter.probability)],
    keep: () => apply(letter.isVoiced),
  };
}

function gapDetails(passage, gap) {
  const apply = (marks) => withDecision(passage, "marks", gap.offset, gap.offset, marks);
  const toggled = (mark) =>
    Array.from(WRITTEN_ORDER)
      .filter((one) => (one === mark ? !gap.marks.includes(one) : gap.marks.includes(one) && one !== EXCLUDES[mark]))
      .join("");
  return {
    choices: Array.from("。、「」", (mark) => ({
      label: mark,
      probability: gap.chances[mark],
      isOn: gap.marks.includes(mark),
      apply: mark in gap.chances && (() => apply(toggled(mark))),
    })),
    keep: () => apply(gap.marks),
  };
}

function detailsOf(passage, place) {
  const beside = (start, end) => between(passage, start, end).replace(/\s/g, "");
  const [end, own] = [place.end ?? place.offset, place.original ?? (place.marks || "\u3000")];
  return {
    context: [beside(place.offset - 10, place.offset), make("mark", {}, [own]), beside(end, end + 10)],
    ...(place.original ? voicingDetails : gapDetails)(passage, place),
    ...wordDetails(passage, place),
  };
}

const completed = async (passage) => passage;
