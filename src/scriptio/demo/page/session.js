// The review on the screen, and its history. The page decides nothing itself: it asks the server what each choice gives.

let review; // It is stored as { id, name, text, settings, running, decisions }.
let shown; // The server made { key, parts, notes, downloads } of the review. A decision replaces a part, and changes none.
let details; // The server says this of the selected place. `part` is the number of its line or passage.
const histories = new Map(); // A review's id has its { undo, redo }, each a list of snapshots.

function historyOf({ id }) {
  return histories.get(id) ?? histories.set(id, { undo: [], redo: [] }).get(id);
}

function screenOf({ key, notes, downloads, parts }) {
  return { key, notes, downloads, parts: parts.map((part) => ({ ...part, characters: Array.from(part.source), places: part.places.map(placeOf) })) };
}

function decisionsOf({ parts }) {
  return parts.flatMap(({ start, decisions }) => decisions.map((decision) => ({ ...decision, start: start + decision.start, end: start + decision.end })));
}

function adopt(next, nextShown) {
  [shown, review] = [nextShown, { ...next, isDraft: undefined, decisions: decisionsOf(nextShown) }];
  keepReview(review);
}

function adoptAnswer(next, answer) {
  adopt({ ...next, settings: answer.settings, running: answer.running }, screenOf(answer));
}

// Takes a review through the server again, as after a change of its settings.
async function reopen(next) {
  adoptAnswer(next, await ask("open", next));
}

function selection() {
  return details && { part: details.part, ...details.place, letter: details.letter };
}

function snapshot() {
  return { review, shown, at: selection() };
}

function remember() {
  historyOf(review).undo.push(snapshot());
  historyOf(review).redo.length = 0;
}

// `action` is a step, a choice or typed words. False means that the step led out of the part.
async function visit({ part: number, kind, start, end, text, letter }, action = {}) {
  const request = () => ({ key: shown.key, part: number, decisions: shown.parts[number].decisions, at: { kind, start, end, text, letter }, ...action });
  let answer = await ask("show", request());
  if (answer.isForgotten) answer = await reopen(review).then(() => ask("show", request()));
  if (answer.isForgotten) throw new Error("The server is busy. Your decisions are still here; try again.");
  if (answer.isAtEdge) return false;
  const { decisions, places, covered, ...rest } = answer;
  if (decisions) {
    const part = shown.parts[number];
    const [before, after] = [part.places.filter((place) => place.start < covered[0]), part.places.filter((place) => place.end > covered[1])];
    remember();
    adopt(review, { ...shown, parts: shown.parts.with(number, { ...part, decisions, places: [...before, ...places.map(placeOf), ...after] }) });
  }
  details = { ...rest, part: number, place: placeOf(answer.place) };
  return true;
}

// Gives the place that was selected then.
async function travel(from, to) {
  const [target, now] = [historyOf(review)[from].at(-1), snapshot()];
  if (target.shown.key === shown.key) adopt(target.review, target.shown);
  else await reopen({ ...target.review, settings: review.settings });
  historyOf(review)[from].pop();
  historyOf(review)[to].push({ ...now, at: target.at });
  return target.at;
}
