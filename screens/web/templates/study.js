// The pages work without this. It keeps half-written answers, times them, rides out a dropped connection,
// and swaps in each new page without a reload.
"use strict";

const one = (selector) => document.querySelector(selector);
const pause = (seconds) => new Promise((done) => setTimeout(done, seconds * 1000 * (1 + Math.random() / 2)));
const CONTROLS = "main textarea, main input:not([type=hidden])";
const RECONNECTING = "Reconnecting. Nothing is lost; please keep this page open.";
let draft, sending = false, watching, lastActive = Date.now();

// What was typed at one step of the study, and when. It lasts until that step is over or the tab is closed.
function loadDraft() {
  const state = one("main").dataset.state;
  try {
    draft ??= JSON.parse(sessionStorage.getItem(location.pathname));
  } catch {
    // The browser allows no storage, so the draft lasts only until a reload.
  }
  if (draft?.state !== state) draft = { state, shown: Date.now(), firstKey: null, pasted: false, values: {} };
  saveDraft();
}

function saveDraft() {
  try {
    sessionStorage.setItem(location.pathname, JSON.stringify(draft));
  } catch {
    // As above.
  }
}

const ticks = (control) => control.type === "radio" || control.type === "checkbox";

function remember({ target }) {
  const form = new FormData(target.form);
  draft.values[target.name] = form.getAll(target.name);
  if (target.name === "speech") draft.firstKey ??= Date.now();
  saveDraft();
}

function restore() {
  for (const control of document.querySelectorAll(CONTROLS)) {
    const kept = draft.values[control.name];
    if (kept && ticks(control)) control.checked = kept.includes(control.value);
    else if (kept) control.value = kept[0];
  }
}

// Sending again is safe, since the server acts on a step only once.
async function patiently(url, options = {}) {
  for (;;) {
    try {
      const response = await fetch(url, { ...options, signal: AbortSignal.timeout(45000) });
      if (response.status < 500 && response.status !== 429) {
        const text = await response.text();
        one("#trouble").hidden = true;
        return { text, ok: response.ok };
      }
    } catch {
      // The server is away, or the network is.
    }
    one("#trouble").textContent = RECONNECTING;
    one("#trouble").hidden = false;
    await pause(2 + 6 * Math.random()); // spread out, so that a restarted server is not met by everyone at once
  }
}

function swap({ text }) {
  const page = new DOMParser().parseFromString(text, "text/html"), main = page.querySelector("main");
  if (!main?.dataset.state) return location.reload();
  const lines = (within) => [...within.querySelectorAll("#talk > div:not(.first)")];
  const news = main.querySelector("h1").textContent === one("h1").textContent;
  const heard = news ? lines(main).slice(lines(document).length) : [];
  document.title = page.title;
  one("main").replaceWith(main);
  one("#spoken").textContent = heard.map((line) => line.textContent).join(" ");
  begin(true);
}

// The server answers when the page is out of date, or after a while. Asking also keeps the person's place.
async function watch() {
  const main = watching = one("main");
  while (watching === main) {
    const waiting = "waiting" in main.dataset;
    if (waiting || Date.now() - lastActive < 600000) {
      const { text, ok } = await patiently(`state?seen=${encodeURIComponent(main.dataset.state)}`);
      if (watching === main && !sending && (!ok || text !== main.dataset.state)) {
        const page = await patiently(location.pathname);
        if (watching === main && !sending) return swap(page);
      }
    }
    await pause(waiting ? 1 : 20);
  }
}

async function send(event) {
  event.preventDefault();
  if (sending) return;
  sending = true;
  const body = new URLSearchParams(new FormData(event.target)), now = Date.now();
  const firstKey = draft.firstKey ?? now;
  body.set("press", (event.submitter ?? event.target.querySelector("button")).value);
  body.set("thinking_seconds", (firstKey - draft.shown) / 1000);
  body.set("typing_seconds", (now - firstKey) / 1000);
  body.set("pasted", draft.pasted);
  event.target.setAttribute("aria-busy", "true");
  const page = await patiently(location.pathname, { method: "POST", body });
  sending = false;
  swap(page);
}

function begin(swapped) {
  loadDraft();
  restore();
  if (one("#copy")) one("#copy").hidden = false;
  const brief = one("#brief"), underWay = brief && "read" in brief.dataset;
  if (underWay && matchMedia("(max-width: 799px)").matches) {
    brief.open = false;
    brief.classList.add("tucked");
  }
  const marked = one("[data-focus]") ?? (underWay || one(".problems") ? one("[name=speech]:not([type=hidden])") : null);
  if (marked) {
    // On a touch screen, the focus would raise a keyboard over the reply.
    const typing = marked.name === "speech";
    const target = typing && matchMedia("(pointer: coarse)").matches ? one("#talk > :last-child") : marked;
    if (target !== marked) target.tabIndex = -1;
    target.focus({ preventScroll: true });
    if (typing) marked.form.scrollIntoView({ block: "end" });
    else marked.scrollIntoView({ block: "center" });
  } else if (swapped) {
    one("h1").focus({ preventScroll: true });
    scrollTo(0, 0);
  }
  watch();
}

document.addEventListener("submit", send);
document.addEventListener("input", remember);
for (const kind of ["paste", "drop"]) {
  document.addEventListener(kind, ({ target }) => {
    draft.pasted ||= target.name === "speech";
    saveDraft();
  });
}
document.addEventListener("keydown", ({ key, ctrlKey, metaKey, target }) => {
  if (key === "Enter" && (ctrlKey || metaKey)) target.form?.requestSubmit();
});
document.addEventListener("click", ({ target }) => {
  if (target.id !== "copy") return;
  getSelection().selectAllChildren(one("#code"));
  if (document.execCommand("copy")) target.textContent = "Copied";
});
for (const kind of ["keydown", "pointerdown"]) document.addEventListener(kind, () => (lastActive = Date.now()));
history.scrollRestoration = "manual";
begin(false);
