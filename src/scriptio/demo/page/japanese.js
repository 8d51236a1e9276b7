// A punctuated text under review. A passage's decisions give the marks of single gaps, whatever the thresholds.

const LANGUAGE = "ja";
const WRITTEN_ORDER = "」、。「";
const EXCLUDES = { "。": "、", "、": "。" };
const SHOWN_BELOW = 0.9; // an empty gap of which the model is less sure than this gets a place in the text

class Review {
  constructor(result, decisions) {
    this.passages = withKeys(result.passages);
    this.keys = this.passages.map((passage) => passage.key);
    this.decisions = decisions;
  }

  places = perDecisions(this, (number, decided = {}) =>
    this.passages[number].gaps.map(([offset, openOffset, added, chances, inPoem], index) => {
      const marks = decided[offset] ?? added;
      const sureness = Object.entries(chances).map(([mark, chance]) => (marks.includes(mark) ? chance : 1 - chance));
      const confidence = inPoem && !marks ? 1 : Math.min(...sureness);
      return { id: `${number}:${index}`, offset, openOffset, marks, chances, confidence, checked: offset in decided };
    }),
  );

  // A passage as stretches of its source, and the marks between them.
  pieces(number, showsEmpty = () => false) {
    const insertions = this.places(number).flatMap((gap) => {
      const closing = gap.marks.replace("「", "");
      const opening = gap.marks.includes("「") ? [{ at: gap.openOffset, text: "「", gap }] : [];
      return closing || (!gap.marks && showsEmpty(gap)) ? [{ at: gap.offset, text: closing, gap }, ...opening] : opening;
    });
    const pieces = [];
    let done = 0;
    for (const insertion of insertions.sort((one, other) => one.at - other.at)) {
      pieces.push({ at: done, text: between(this.passages[number], done, insertion.at) }, insertion);
      done = insertion.at;
    }
    return [...pieces, { at: done, text: between(this.passages[number], done) }];
  }

  view(number, selected) {
    const showsEmpty = (gap) => gap.checked || gap.id === selected || gap.confidence < SHOWN_BELOW;
    const nodes = this.pieces(number, showsEmpty).map(({ at, text, gap }) =>
      gap
        ? shaded(make("span", { className: text ? "added" : "empty" }, [text]), gap, selected)
        : make("span", { className: "stretch", origin: [number, at] }, [text]),
    );
    return make("span", {}, nodes);
  }

  // A click on the text itself chooses the nearest gap.
  placeAt({ target, clientX, clientY }) {
    if (!target.origin) return target.dataset.place;
    const caret = document.caretPositionFromPoint?.(clientX, clientY)?.offset ?? document.caretRangeFromPoint(clientX, clientY).startOffset;
    const [number, start] = target.origin;
    const at = start + Array.from(target.textContent.slice(0, caret)).length;
    const distance = (gap) => Math.min(Math.abs(gap.offset - at), Math.abs(gap.openOffset - at));
    return this.places(number).reduce((best, gap) => (best && distance(best) <= distance(gap) ? best : gap), undefined)?.id;
  }

  details(id) {
    const [number, index] = id.split(":").map(Number);
    const [passage, gap] = [this.passages[number], this.places(number)[index]];
    const apply = (marks) => {
      this.decisions.set(passage.key, { ...this.decisions.get(passage.key), [gap.offset]: marks });
      return id;
    };
    const toggled = (mark) =>
      Array.from(WRITTEN_ORDER)
        .filter((one) => (one === mark ? !gap.marks.includes(one) : gap.marks.includes(one) && one !== EXCLUDES[mark]))
        .join("");
    const beside = (start, end) => between(passage, start, end).replace(/\s/g, "");
    return {
      id,
      context: [beside(gap.offset - 10, gap.offset), make("mark", {}, [gap.marks || "\u3000"]), beside(gap.offset, gap.offset + 10)],
      choices: Array.from("。、「」", (mark) => ({
        label: mark,
        probability: gap.chances[mark],
        isOn: gap.marks.includes(mark),
        apply: mark in gap.chances && (() => apply(toggled(mark))),
      })),
      keep: () => apply(gap.marks),
    };
  }

  passageText(number) {
    return this.pieces(number).map((piece) => piece.text).join("");
  }

  text() {
    return this.passages.map((_, number) => this.passageText(number)).join("");
  }

  rows() {
    return this.passages.flatMap((passage, number) =>
      passage.gaps.length ? [{ input: passage.source.trimEnd(), gold: this.passageText(number).trimEnd(), key: passage.key }] : [],
    );
  }
}
