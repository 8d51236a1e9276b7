// The buttons and the keys, and what the page does when it opens.

const KEYS = { n: "next", p: "previous", k: "keep", u: "undo", r: "redo", ArrowRight: "forward", ArrowLeft: "back" };
const VERTICAL_KEYS = { ArrowDown: "forward", ArrowUp: "back" };
const SETTLING = 250; // A setting must stay for so many milliseconds before it is used.
const PATIENCE = 400; // A longer wait than this is shown.
let queue = Promise.resolve();
let waiting = 0;
let settingsChanged; // It is the time of the last change that has not been applied.

function settingField({ name, label, choices, value }) {
  const input = choices
    ? make("select", { name }, choices.map(([text, option]) => make("option", { value: option }, [text])))
    : make("input", typeof value === "boolean" ? { name, type: "checkbox" } : { name, type: "number", min: 0.01, max: 1, step: 0.01, required: true });
  input.setAttribute("aria-label", label);
  input.addEventListener("change", changeSettings);
  return make("label", {}, [label, input]);
}

// However many changes come while one is waiting, only the last is worked on.
function changeSettings() {
  const isWaiting = settingsChanged !== undefined;
  settingsChanged = Date.now();
  if (isWaiting) return;
  perform(async () => {
    while (Date.now() < settingsChanged + SETTLING) await new Promise((done) => setTimeout(done, 50));
    settingsChanged = undefined;
    await applySettings();
  });
}

function keepForm() {
  const text = boxText() === review?.text ? undefined : boxText();
  const view = { doubt: field("doubt").value, vertical: field("vertical").checked, reviewed: field("reviewed").checked };
  if (text || review) keep(FORM_KEY, { text, fileName: box.name, isEdit: box.isEdit, settings: currentSettings(), review: review?.id, at: selection(), ...view });
}

function showingWait(work) {
  const started = Date.now();
  const timer = setInterval(() => {
    find(".wait").hidden = false;
    find(".wait span").textContent = `Working: ${Math.round((Date.now() - started) / 1000)} s`;
  }, PATIENCE);
  return work().finally(() => {
    clearInterval(timer);
    find(".wait").hidden = true;
  });
}

// Actions run one after another, and each first takes in any words that were typed.
function perform(action) {
  root.ariaBusy = ++waiting > 0;
  queue = queue.then(async () => {
    find(".problem").textContent = "";
    await showingWait(async () => {
      if (typedWords()) await applyTypedWords();
      await action();
    }).catch((error) => {
      find(".problem").textContent = error.message;
      find(".problem").scrollIntoView({ block: "nearest" });
    });
    // The settings shown are those in use, unless the user is still changing them.
    const isTyping = document.activeElement.type === "number" && root.contains(document.activeElement);
    if (review && settingsChanged === undefined && (!isTyping || find(".problem").textContent)) showSettings(review.settings);
    find(".offer").hidden = !couldFollow || review.decisions.length > 0;
    find(".offer span").textContent = `This is taken for another text. Of the decisions in the one before, ${couldFollow?.count} would fit it.`;
    keepForm();
    root.ariaBusy = --waiting > 0;
  });
}

// Words that are refused stay in their box, and are not tried again until they change.
async function applyTypedWords() {
  const typed = typedWords();
  if (field("typed").refused === typed) return;
  field("typed").refused = typed;
  await select(selection(), { typed }).catch((error) => {
    settingsChanged = undefined; // The action that was to follow won't run.
    throw error;
  });
}

async function fileOf(input) {
  const [[file], limit] = [input.files, SETUP.limits[input.name]];
  if (file.size > limit.bytes) throw new Error(limit.problem);
  const content = btoa(Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""));
  return { name: file.name, content };
}

async function download(format) {
  const file = await ask("download", { ...review, format, onlyReviewed: field("reviewed").checked });
  const address = URL.createObjectURL(new Blob([file.content], { type: "application/octet-stream" }));
  make("a", { href: address, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

async function choose(isWanted) {
  const choice = details && [...details.choices, ...details.analyses].find(isWanted);
  if (choice?.isOffered) await select(selection(), { choice: choice.id });
}

const actions = {
  run: openBox,
  follow: letDecisionsFollow,
  next: () => stepInRound(1),
  previous: () => stepInRound(-1),
  forward: () => stepInText(1),
  back: () => stepInText(-1),
  async keep() {
    if (!details) return;
    await visit(selection(), { choice: "keep" });
    await select(leastSure());
  },
  undo: async () => historyOf(review).undo.length && select(await travel("undo", "redo")),
  redo: async () => historyOf(review).redo.length && select(await travel("redo", "undo")),
  forget() {
    if (!confirm("Delete every text and decision that this browser keeps, in both languages?")) return;
    keptKeys(PREFIX).forEach(drop);
    window.dispatchEvent(new Event("scriptio-forgotten"));
  },
};

function startAfresh() {
  [review, shown, details, couldFollow, drawnKey, drawn] = [undefined, undefined, undefined, undefined, undefined, []];
  histories.clear();
  unsaved.clear();
  for (const selector of [".view", ".panel", ".unsaved"]) find(selector).replaceChildren();
  showText("", "");
  showSettings();
  showEarlierTexts();
  render();
}

function listenForFile(name, use) {
  field(name).addEventListener("change", () => perform(() => fileOf(field(name)).finally(() => (field(name).value = "")).then(use)));
}

function onClick(event) {
  const { do: action, download: format, choice } = event.target.closest("button")?.dataset ?? {};
  // The first click of two has moved on, so the second would decide a place that the user has not seen.
  if (event.detail > 1 && (choice || format || action === "keep")) return;
  const part = drawn.findIndex((frame) => frame.node.contains(event.target));
  const at = part >= 0 && getSelection().isCollapsed && selectionAt(shown.parts[part], event);
  // A file dialog opens only straight from a click.
  if (action?.startsWith("choose")) field(action === "chooseText" ? "textFile" : "correctionsFile").click();
  else if (action) perform(actions[action]);
  else if (format) perform(() => download(format));
  else if (choice) perform(() => choose(({ id }) => id === choice));
  else if (at) perform(() => select({ part, ...at }));
}

function onKey(event) {
  const { target, key } = event;
  if (!review || !root.offsetParent || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (key === "Escape" && field("typed")) {
    field("typed").value = details.typed;
    return focusText();
  }
  const isDigit = /^[1-9]$/.test(key);
  const isControlsKey = key.startsWith("Arrow") ? target.matches?.("select, input, [role=tab]") : isDigit && target.type === "number";
  if (isControlsKey || target.matches?.("textarea, input[type=text]")) return;
  const action = (field("vertical").checked && VERTICAL_KEYS[key]) || KEYS[key];
  if (!action && !isDigit && !(key === "t" && field("typed"))) return;
  event.preventDefault();
  if (event.repeat && (waiting || isDigit || action === "keep")) return;
  if (key === "t") field("typed").select();
  else perform(action ? actions[action] : () => choose((choice) => choice === details.choices[key - 1]));
}

// Another window has decided something in the same text.
function onStorage({ key, newValue }) {
  if (!key?.startsWith(REVIEW_PREFIX)) return;
  showEarlierTexts();
  const other = key === REVIEW_PREFIX + review?.id && newValue && JSON.parse(newValue);
  if (!other || JSON.stringify(other.decisions) === JSON.stringify(review.decisions)) return;
  perform(async () => {
    const { decisions, running } = kept(key) ?? other;
    const answer = await ask("open", { ...review, decisions, running });
    [shown, review] = [screenOf(answer), { ...review, running: answer.running, decisions: decisionsOf(answer) }];
    histories.delete(review.id);
    await select(selection());
  });
}

// Gradio draws a tab only when it is first shown, so the first one has to bring back the other.
function keepTab() {
  if (!window.scriptioHasOpened) {
    window.scriptioHasOpened = true;
    document.addEventListener("click", ({ target }) => target.matches("[role=tab]") && attempt(() => localStorage.setItem(TAB_KEY, JSON.stringify(target.textContent))));
    [...document.querySelectorAll("[role=tab]")].find((tab) => tab.textContent === kept(TAB_KEY))?.click();
  }
}

async function restore() {
  const form = kept(FORM_KEY);
  showEarlierTexts();
  if (!form) return;
  const stored = kept(REVIEW_PREFIX + form.review);
  [field("doubt").value, field("vertical").checked, field("reviewed").checked] = [form.doubt, form.vertical, form.reviewed];
  showSettings(form.settings);
  try {
    if (stored) await resume(stored, form.at);
  } finally {
    if (form.text !== undefined) showText(form.text, form.fileName, Boolean(form.isEdit));
  }
}

root.addEventListener("click", onClick);
root.addEventListener("change", ({ target }) => review && target.matches("select, [type=checkbox]") && focusText());
document.addEventListener("keydown", onKey);
field("text").addEventListener("beforeinput", ({ target }) => {
  if (target.selectionEnd - target.selectionStart === target.value.length) box = { ...box, name: "", isEdit: false };
});
field("text").addEventListener("input", keepForm);
field("text").addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.shiftKey) return;
  event.preventDefault();
  perform(openBox);
});
listenForFile("textFile", openFile);
listenForFile("correctionsFile", loadCorrections);
field("earlier").addEventListener("change", ({ target: { value } }) => value && perform(() => resume(kept(REVIEW_PREFIX + value)).finally(showEarlierTexts)));
for (const name of ["doubt", "reviewed", "vertical"]) field(name).addEventListener("input", () => perform(render));
window.addEventListener("scriptio-forgotten", startAfresh);
window.addEventListener("storage", onStorage);
window.addEventListener("beforeunload", (event) => (unsaved.size || typedWords()) && event.preventDefault());

find(".title").textContent = SETUP.title;
find("[data-do=run]").textContent = SETUP.action;
find(".view").lang = field("text").lang = LANGUAGE;
find(".settings").append(...SETUP.settings.map(settingField));
for (const [title, text] of Object.entries(SETUP.examples)) {
  const settings = () => ({ ...currentSettings(), ...(LANGUAGE === "sa" && { scheme: "" }) });
  find(".starters").append(make("button", { onclick: () => perform(() => openText(text, "", settings())) }, [`Try ${title}`]));
}
showSettings();
keepTab();
perform(restore);
