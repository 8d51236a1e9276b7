// The box for the text, its settings, and the way from one text to another. No step here may lose a text or a decision.

// `name` is that of the file that the box holds. `isEdit` says that its text comes from the review's by edits in place.
let box = { name: "", isEdit: false, needsScheme: false };
let couldFollow; // This earlier review has decisions that would fit the text on the screen.

const newId = () => `${Date.now()}-${Math.random()}`;

function currentSettings() {
  const valueOf = (input) => ({ checkbox: input.checked, number: input.valueAsNumber })[input.type] ?? input.value;
  const inUse = (name, value) => review?.settings[name] ?? value;
  return Object.fromEntries(SETUP.settings.map(({ name, value }) => [name, field(name).checkValidity() ? valueOf(field(name)) : inUse(name, value)]));
}

// A stored review may name a model that is no longer on offer.
function offeredSettings(settings = {}) {
  const isOffered = ({ name, choices }) => name in settings && (!choices || choices.some(([, option]) => option === settings[name]));
  return Object.fromEntries(SETUP.settings.map((setting) => [setting.name, isOffered(setting) ? settings[setting.name] : setting.value]));
}

function showSettings(settings) {
  for (const [name, value] of Object.entries(offeredSettings(settings))) field(name)[typeof value === "boolean" ? "checked" : "value"] = value;
}

// The box turns every line end into LF. A text that was not edited in it keeps its own.
function boxText() {
  return review?.text.replace(/\r\n?/g, "\n") === field("text").value ? review.text : field("text").value;
}

function hasUnusedText() {
  return Boolean(boxText().trim()) && boxText() !== review?.text;
}

function showText(text, name, isEdit = true) {
  [field("text").value, box] = [text, { name, isEdit, needsScheme: false }];
}

// What is in the box, and has not been worked on yet, goes under "Earlier texts" before anything takes its place.
function keepUnusedText() {
  if (!hasUnusedText() || keptReviews().some((stored) => stored.text === boxText())) return;
  const inherited = box.isEdit && review ? { decisions: review.decisions, running: review.running ?? review.text } : { decisions: [] };
  keepReview({ id: newId(), text: boxText(), name: box.name, settings: currentSettings(), isDraft: true, ...inherited });
}

function showEarlierTexts() {
  const opening = (text) => Array.from(text.trim().slice(0, 48)).slice(0, 24).join("");
  const title = ({ name, text, decisions, isDraft }) => `${name || opening(text)} (${isDraft ? "as left in the box" : `${decisions.length} decided`})`;
  const options = keptReviews().filter(({ id }) => id !== review?.id).map((stored) => make("option", { value: stored.id }, [title(stored)]));
  field("earlier").replaceChildren(make("option", { value: "" }, [options.length ? "Choose one" : "None"]), ...options);
}

// The server has answered for a text, so it takes the place of the one on the screen.
async function enter(next, answer, at) {
  if (boxText() !== next.text) keepUnusedText();
  if (next.id !== review?.id) histories.delete(next.id);
  adoptAnswer(next, answer);
  [details, couldFollow] = [undefined, undefined];
  showText(review.text, review.name);
  showSettings(review.settings);
  dropUndecidedReviews();
  showEarlierTexts();
  await select(at ?? leastSure());
  find(".workbench").scrollIntoView({ block: "nearest" });
  focusText();
}

// Decisions follow from the review on the screen only if this may be an edit of its text: `mayFollow`.
async function openText(text, name, settings, { mayFollow = false, isEdit = false } = {}) {
  const known = review?.text === text && review.name === name ? review : keptReviews().find((stored) => stored.text === text && stored.name === name);
  const earlier = mayFollow && review && known?.id !== review.id && !known?.decisions.length ? review : undefined;
  const next = { id: newId(), decisions: [], ...known, name, text, settings };
  const answer = await ask("open", { ...next, earlier, isEdit });
  await enter(next, answer);
  if (answer.replacesEarlier && !unsaved.size) drop(REVIEW_PREFIX + earlier.id);
  if (answer.couldFollow) couldFollow = { earlier, count: answer.couldFollow };
  showEarlierTexts();
}

async function openBox() {
  box.needsScheme = false;
  await openText(boxText(), box.name, currentSettings(), { mayFollow: true, isEdit: box.isEdit }).catch((error) => {
    box.needsScheme = Boolean(error.needsScheme);
    throw error;
  });
}

// A file in another scheme waits in the box until that is chosen.
async function openFile(file) {
  const { text } = await ask("read", file);
  await openText(text, file.name, currentSettings(), { mayFollow: file.name === review?.name }).catch((error) => {
    if (error.needsScheme) {
      keepUnusedText();
      showText(text, file.name, false);
      box.needsScheme = true;
    }
    throw error;
  });
}

// A text that the server refuses still comes into the box, so that it can be mended or copied.
async function resume(stored, at) {
  const next = { ...stored, settings: offeredSettings(stored.settings) };
  const answer = await ask("open", next).catch((error) => {
    keepUnusedText();
    showText(stored.text, stored.name, false);
    throw error;
  });
  await enter(next, answer, at);
}

// The review on the screen stays under "Earlier texts", unless the file's has all its decisions.
async function loadCorrections(file) {
  const answer = await ask("load", { file, review, settings: currentSettings() });
  const loaded = new Set(decisionsOf(answer).map((decision) => JSON.stringify(decision)));
  const goesOn = answer.text === review?.text && review.decisions.every((decision) => loaded.has(JSON.stringify(decision)));
  if (goesOn) remember();
  await enter({ id: goesOn ? review.id : newId(), text: answer.text, name: answer.name }, answer);
}

async function letDecisionsFollow() {
  const { earlier } = couldFollow;
  const answer = await ask("open", { ...review, earlier, isEdit: true });
  remember();
  await enter(review, answer);
}

// New settings are for the text that waits for them in the box, or else for the review. Refused ones are taken back.
async function applySettings() {
  const settings = currentSettings();
  const isNew = (name) => settings[name] !== review?.settings[name];
  if (hasUnusedText() && (box.needsScheme || (review && isNew("scheme")))) return openBox();
  if (review && Object.keys(settings).some(isNew)) await reopen({ ...review, settings }).then(() => select(selection()));
}
