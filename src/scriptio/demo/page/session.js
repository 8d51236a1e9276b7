// The text on screen, its decisions and their history. The server is told all of it each time, and keeps nothing.

let review; // { id, name, text, settings, running, decisions }, as it is stored
let shown; // { parts, hidden, notes, analyzed }, as the server made it of the review, with the decisions since
const histories = new Map(); // by the review's id: { undo, redo }, each a list of snapshots

function historyOf({ id }) {
  return histories.get(id) ?? histories.set(id, { undo: [], redo: [] }).get(id);
}

function adopt(next, nextShown) {
  shown = nextShown;
  review = { ...next, running: shown.running, decisions: [...shown.hidden, ...shown.parts.flatMap(decisionsOf)] };
  keepReview(review);
}

function snapshot() {
  return { review, shown, at: selected?.place.at };
}

function remember() {
  historyOf(review).undo.push(snapshot());
  historyOf(review).redo.length = 0;
}

// Work on the text on screen again. `extra` is typed words, or a file of corrections.
async function rework(next, extra) {
  const answer = await ask("work", { ...next, ...extra });
  if (extra) remember();
  adopt(next, answer);
}

// A text that was changed takes along every decision that still has its place. The text before it stays under
// "Earlier texts", unless this is a revision of it that lost nothing.
async function openText(text, name, settings, extra) {
  if (review?.text === text && review.name === name) return rework({ ...review, settings }, extra);
  const known = keptReviews().find((one) => one.text === text && one.name === name);
  const next = { id: `${Date.now()}-${Math.random()}`, decisions: [], ...known, name, text, settings };
  const [earlier, answer] = [review, await ask("work", { ...next, ...extra, earlier: review })];
  histories.delete(next.id);
  adopt(next, answer);
  if (answer.replacesEarlier && !unsaved.size) drop(REVIEW_PREFIX + earlier.id);
  dropUndecidedReviews();
}

function replacePart(old, changed) {
  remember();
  adopt(review, { ...shown, parts: shown.parts.map((part) => (part === old ? changed : part)) });
}

// Gives the offset of the place that was selected then.
async function travel(from, to) {
  const [target, now] = [historyOf(review)[from].at(-1), snapshot()];
  const isSameView = JSON.stringify(target.review.settings) === JSON.stringify(review.settings);
  if (isSameView) adopt(target.review, target.shown);
  else await rework({ ...review, decisions: target.review.decisions });
  historyOf(review)[from].pop();
  historyOf(review)[to].push(now);
  return target.at;
}
