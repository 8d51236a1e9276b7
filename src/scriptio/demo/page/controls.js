// The form, the buttons and the keys. `SETUP` is what the server says of this language's page.

const SETUP = JSON.parse(props.value);
const KEYS = { n: "next", p: "previous", k: "keep", u: "undo", r: "redo" };
let fileName = ""; // of the upload that the text box holds
let queue = Promise.resolve();
let waiting = 0;

function settingField({ name, label, choices, value }) {
  const input = choices
    ? make("select", { name }, choices.map(([text, option]) => make("option", { value: option }, [text])))
    : make("input", typeof value === "boolean" ? { name, type: "checkbox" } : { name, type: "number", min: 0.01, max: 1, step: 0.01, required: true });
  input.setAttribute("aria-label", label);
  input.addEventListener("change", () => input.reportValidity() && perform(actions.applySettings));
  return make("label", {}, [label, input]);
}

function currentSettings() {
  const valueOf = (input) => ({ checkbox: input.checked, number: input.valueAsNumber })[input.type] ?? input.value;
  return Object.fromEntries(SETUP.settings.map(({ name, value }) => [name, field(name).checkValidity() ? valueOf(field(name)) : value]));
}

function showSettings(settings = {}) {
  for (const { name, choices, value } of SETUP.settings) {
    const isOffered = name in settings && (!choices || choices.some(([, option]) => option === settings[name]));
    field(name)[typeof value === "boolean" ? "checked" : "value"] = isOffered ? settings[name] : value;
  }
}

function showEarlierTexts() {
  const title = ({ name, text, decisions }) => `${name || Array.from(text.trim()).slice(0, 24).join("")} (${decisions.length} decided)`;
  const earlier = keptReviews().filter((one) => one.id !== review?.id);
  field("earlier").replaceChildren(make("option", { value: "" }, [earlier.length ? "Choose one" : "None"]), ...earlier.map((one) => make("option", { value: one.id }, [title(one)])));
}

function keepForm() {
  const text = boxText() === review?.text ? undefined : boxText();
  const view = { doubt: field("doubt").value, vertical: field("vertical").checked, reviewed: field("reviewed").checked };
  if (text || review) keep(FORM_KEY, { text, fileName, settings: currentSettings(), review: review?.id, ...view });
}

// The box turns every line end into LF. A text that was not edited in it keeps its own.
function boxText() {
  return review?.text.replace(/\r\n?/g, "\n") === field("text").value ? review.text : field("text").value;
}

// Actions run one after another, and each first takes in any words that were typed.
function perform(action) {
  root.ariaBusy = ++waiting > 0;
  queue = queue.then(async () => {
    find(".problem").textContent = "";
    try {
      const typed = review && draft();
      if (typed) await rework(review, { typed }).then(reselect);
      await action();
    } catch (error) {
      find(".problem").textContent = error.message;
      find(".problem").scrollIntoView({ block: "nearest" });
    }
    showEarlierTexts();
    keepForm();
    root.ariaBusy = --waiting > 0;
  });
}

function showText(text, name) {
  [field("text").value, fileName] = [text, name];
}

// A refused text leaves the review on screen as it was.
async function start(text, name, extra) {
  await openText(text, name, currentSettings(), extra);
  showText(text, name);
  select(leastSure());
  find(".workbench").scrollIntoView({ block: "nearest" });
  find(".workbench").focus({ preventScroll: true });
}

async function resume(stored) {
  showSettings(stored.settings);
  await rework({ ...stored, settings: currentSettings() });
  showText(stored.text, stored.name);
}

async function fileOf(input) {
  const [file] = input.files;
  if (file.size > SETUP.mostBytes) throw new Error(SETUP.tooLarge);
  const content = btoa(Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""));
  return { name: file.name, content };
}

async function decide(changed) {
  replacePart(selected.part, changed);
  reselect();
  const whole = await completed(changed, review.settings);
  if (whole === changed) return;
  adopt(review, { ...shown, parts: shown.parts.map((part) => (part === changed ? whole : part)) });
  reselect();
}

async function download(format) {
  const file = await ask("download", { ...review, format, onlyReviewed: field("reviewed").checked });
  const address = URL.createObjectURL(new Blob([file.content], { type: "text/plain;charset=utf-8" }));
  make("a", { href: address, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

const actions = {
  run: () => start(boxText(), fileName),
  applySettings: () => review && rework({ ...review, settings: currentSettings() }).then(reselect),
  next: () => step(1),
  previous: () => step(-1),
  async pick(list, isWanted) {
    const choice = details?.[list].find(isWanted);
    if (choice?.apply) await decide(choice.apply());
  },
  async keep() {
    if (!details) return;
    await decide(details.keep());
    select(leastSure());
  },
  undo: async () => historyOf(review).undo.length && select(placeNear(await travel("undo", "redo"))),
  redo: async () => historyOf(review).redo.length && select(placeNear(await travel("redo", "undo"))),
  forget() {
    if (!confirm("Delete every text and decision that this browser keeps, in both languages?")) return;
    keptKeys(PREFIX).forEach(drop);
    window.dispatchEvent(new Event("scriptio-forgotten"));
  },
};

function startAfresh() {
  [review, shown, selected, details, drawn] = [undefined, undefined, undefined, undefined, []];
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

root.addEventListener("click", (event) => {
  const { do: action, download: format } = event.target.closest("button")?.dataset ?? {};
  const part = drawn.find((one) => one.node.contains(event.target))?.part;
  const place = part && getSelection().isCollapsed && placeAt(part, event);
  // A file dialog opens only straight from a click.
  if (action?.startsWith("choose")) field(action === "chooseText" ? "textFile" : "correctionsFile").click();
  else if (action) perform(actions[action]);
  else if (format) perform(() => download(format));
  else if (place) perform(() => select(placeNear(place.at, place.id)));
});
document.addEventListener("keydown", (event) => {
  const isTyping = event.target.matches?.("textarea, select, input[type=text], input[type=number]");
  if (!review || !root.offsetParent || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key in KEYS) perform(actions[KEYS[event.key]]);
  else if (/^[1-9]$/.test(event.key)) perform(() => actions.pick("choices", (_, index) => index === event.key - 1));
});
field("text").addEventListener("input", () => {
  if (!field("text").value) fileName = "";
  keepForm();
});
field("text").addEventListener("paste", ({ target }) => {
  if (target.selectionEnd - target.selectionStart === target.value.length) fileName = "";
});
field("text").addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.shiftKey) return;
  event.preventDefault();
  perform(actions.run);
});
listenForFile("textFile", async (file) => start((await ask("read", file)).text, file.name));
listenForFile("correctionsFile", async (file) => {
  const { text, corrections } = await ask("locate", { file, review });
  await start(text, text === review?.text ? review.name : "", { corrections });
});
field("earlier").addEventListener("change", ({ target: { value } }) => value && perform(() => resume(kept(REVIEW_PREFIX + value)).then(() => select(leastSure()))));
for (const name of ["doubt", "reviewed", "vertical"]) {
  field(name).addEventListener("input", () => perform(render));
}
window.addEventListener("scriptio-forgotten", startAfresh);
// The same text in another window.
window.addEventListener("storage", ({ key, newValue }) => {
  const other = key === REVIEW_PREFIX + review?.id && newValue && JSON.parse(newValue);
  const essence = ({ decisions }) => JSON.stringify(decisions.map(({ before, after, ...own }) => own));
  if (!other || essence(other) === essence(review)) return;
  perform(async () => {
    shown = await ask("work", { ...review, decisions: other.decisions });
    review = { ...review, decisions: other.decisions };
    histories.delete(review.id);
    reselect();
  });
});
window.addEventListener("beforeunload", (event) => (unsaved.size || (review && draft())) && event.preventDefault());

find(".title").textContent = SETUP.title;
find("[data-do=run]").textContent = SETUP.action;
find(".view").lang = field("text").lang = LANGUAGE;
find(".settings").append(...SETUP.settings.map(settingField));
for (const [title, text] of Object.entries(SETUP.examples)) {
  find(".starters").append(make("button", { onclick: () => perform(() => start(text, "")) }, [`Try ${title}`]));
}
showSettings();
perform(async () => {
  const form = kept(FORM_KEY);
  if (!form) return;
  const stored = kept(REVIEW_PREFIX + form.review);
  [field("doubt").value, field("vertical").checked, field("reviewed").checked] = [form.doubt, form.vertical, form.reviewed];
  showText(form.text ?? stored?.text ?? "", form.fileName);
  try {
    if (stored) await rework(stored).then(() => select(leastSure()));
  } finally {
    showSettings(form.settings);
  }
});
