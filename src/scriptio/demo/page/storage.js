// What the browser keeps: each text with its decisions, and the state of the form.
// Every text has a key of its own, so that two windows don't write over each other's work.

const PREFIX = "scriptio:";
const REVIEW_PREFIX = `${PREFIX}${LANGUAGE}:review:`;
const FORM_KEY = `${PREFIX}${LANGUAGE}:form`;
const TAB_KEY = `${PREFIX}tab`;
const MOST_UNDECIDED = 10; // So many texts are kept although nothing was decided or typed in them.
const unsaved = new Map(); // what the browser refused to store, by key

function attempt(action) {
  try {
    return action();
  } catch {
    return undefined; // storage is off or full
  }
}

function keep(key, value) {
  const isKept = attempt(() => localStorage.setItem(key, JSON.stringify(value)) ?? true);
  if (isKept) unsaved.delete(key);
  else unsaved.set(key, value);
  find(".unsaved").textContent = unsaved.size
    ? "This browser's storage is full or turned off, so your work ends with this page. Download the corrections before you leave."
    : "";
}

function kept(key) {
  return unsaved.get(key) ?? attempt(() => JSON.parse(localStorage.getItem(key)));
}

function keptKeys(prefix) {
  const keys = new Set([...(attempt(() => Object.keys(localStorage)) ?? []), ...unsaved.keys()]);
  return [...keys].filter((key) => key.startsWith(prefix));
}

function drop(key) {
  unsaved.delete(key);
  attempt(() => localStorage.removeItem(key));
}

// The latest first.
function keptReviews() {
  return keptKeys(REVIEW_PREFIX).map(kept).filter(Boolean).sort((first, second) => second.changed - first.changed);
}

function keepReview(review) {
  keep(REVIEW_PREFIX + review.id, { ...review, changed: Date.now() });
}

function dropUndecidedReviews() {
  const undecided = keptReviews().filter((stored) => !stored.decisions.length && !stored.isDraft);
  for (const { id } of undecided.slice(MOST_UNDECIDED)) drop(REVIEW_PREFIX + id);
}
