// A split text under review. A line's decisions are edits, each of which replaces a slice of the model's words.

const LANGUAGE = "sa";
const LINE_END = /[-‐‑\u00ad¬]?[ \t]*[\r\n]\s*/g;
const LONGEST_CELL = 40; // characters of source, after which text without spaces is shown in pieces
const graphemes = new Intl.Segmenter(LANGUAGE, { granularity: "grapheme" });

const overlap = (one, other) => one[0] < other[1] && other[0] < one[1];

class Review {
  constructor(result, decisions) {
    this.lines = withKeys(result.lines, result.settings);
    this.keys = this.lines.map((line) => line.key);
    this.decisions = decisions;
  }

  // A line as it now stands: the model's words, with the edits in their place.
  places = perDecisions(this, (number, decided = []) => {
    const line = this.lines[number];
    const edits = new Map(decided.map((edit) => [edit.replaces[0], edit]));
    const units = [];
    for (let first = 0; first < line.words.length; first = units.at(-1).replaces[1]) {
      const edit = edits.get(first);
      const unit = { ...line.words[first], replaces: [first, first + 1], ...edit };
      units.push({ ...unit, end: line.words[unit.replaces[1] - 1].end, id: `${number}:${first}`, checked: Boolean(edit) });
    }
    return units;
  });

  // The units, grouped by the stretch of source that they stand under.
  cells(number) {
    const line = this.lines[number];
    const cells = [];
    for (const unit of this.places(number)) {
      const cell = cells.at(-1);
      const isApart = cell && unit.start >= cell.at(-1).end;
      const isSpaced = isApart && /\s/.test(between(line, cell.at(-1).end, unit.start));
      const isFull = isApart && unit.start - cell[0].start > LONGEST_CELL && line.characters[unit.start - 1] !== "्";
      if (!cell || isSpaced || isFull) cells.push([unit]);
      else cell.push(unit);
    }
    return cells;
  }

  view(number, selected) {
    const line = this.lines[number];
    const cells = this.cells(number).map((cell, index, all) => {
      const source = between(line, index ? cell[0].start : 0, all[index + 1]?.[0].start).trim();
      const words = cell.flatMap((unit) => [shaded(make("span", {}, [unit.text]), unit, selected), unit.after]);
      return make("span", { className: "cell" }, [
        make("span", { className: "source" }, [source]),
        make("span", { className: "words" }, index ? words : [line.before, ...words]),
      ]);
    });
    return make("div", { className: "line" }, cells.length ? cells : [make("span", { className: "source" }, [line.source])]);
  }

  placeAt(event) {
    return event.target.closest(".place")?.dataset.place;
  }

  // The source around a unit. The highlight takes in whole syllables, since a cut would break a ligature.
  context(line, unit) {
    const [before, own] = [between(line, unit.start - 30, unit.start), between(line, unit.start, unit.end)];
    const text = before + own + between(line, unit.end, unit.end + 30);
    const syllables = graphemes.segment(text);
    const last = syllables.containing(before.length + Math.max(own.length - 1, 0));
    const [start, end] = [syllables.containing(before.length).index, last.index + last.segment.length];
    const lead = text.slice(0, start).replace(unit.start > 30 ? /^\S*/ : /^/, unit.start > 30 ? "…" : "");
    return [lead, make("mark", {}, [text.slice(start, end)]), text.slice(end)];
  }

  details(id) {
    const [number, first] = id.split(":").map(Number);
    const line = this.lines[number];
    const isChosen = (unit) => unit.replaces[0] <= first && first < unit.replaces[1];
    const cell = this.cells(number).find((units) => units.some(isChosen));
    const unit = cell.find(isChosen);
    const spelled = (words) => words.map((word, index) => word.text + (index < words.length - 1 ? word.after : "")).join("");
    const apply = ({ replaces, text, after }) => {
      const apart = (edit) => !overlap(edit.replaces, replaces);
      this.decisions.set(line.key, [...(this.decisions.get(line.key) ?? []).filter(apart), { replaces, text, after }]);
      return `${number}:${replaces[0]}`;
    };

    const words = line.words.slice(...unit.replaces);
    const probability = words.reduce((least, word) => Math.min(least, word.confidence), 1);
    const own = { replaces: unit.replaces, text: spelled(words), after: words.at(-1).after, probability };
    const readings = new Map([own, ...words.flatMap((word) => word.alternatives)].map((one) => [`${one.replaces} ${one.text}`, one]));
    // Readings replace different stretches, so each is shown with the neighbours that any of the others takes in.
    const around = this.places(number).filter((one) => [...readings.values()].some((reading) => overlap(reading.replaces, one.replaces)));
    const label = (reading) =>
      spelled([...around.filter((one) => !overlap(one.replaces, reading.replaces)), reading].sort((a, b) => a.replaces[0] - b.replaces[0]));
    return {
      id: unit.id,
      context: this.context(line, unit),
      warning: !unit.checked && unit.flagged ? "No sandhi rule joins this word to the next." : "",
      choices: Array.from(readings.values(), (reading) => ({
        label: label(reading),
        probability: reading.probability,
        isOn: reading.text === unit.text && `${reading.replaces}` === `${unit.replaces}`,
        apply: () => apply(reading),
      })),
      keep: () => apply(unit),
      typed: {
        text: spelled(cell),
        apply: (text) => apply({ replaces: [cell[0].replaces[0], cell.at(-1).replaces[1]], text, after: cell.at(-1).after }),
      },
    };
  }

  lineText(number) {
    return this.lines[number].before + this.places(number).map((unit) => unit.text + unit.after).join("");
  }

  text() {
    return this.lines.map((_, number) => this.lineText(number)).join("\n");
  }

  // A correction is one line, also where a broken word has made one of several.
  gold(number) {
    const line = this.lines[number];
    const after = (unit) => unit.after.replace(LINE_END, line.words[unit.replaces[1] - 1].seam ? "-" : " ");
    return line.before.replace(LINE_END, "") + this.places(number).map((unit) => unit.text + after(unit)).join("");
  }

  rows() {
    return this.lines.flatMap((line, number) =>
      line.words.length ? [{ input: line.input, gold: this.gold(number), key: line.key }] : [],
    );
  }
}
