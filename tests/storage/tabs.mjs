// Runs the site's own session and storage modules in imitation tabs. Each line read is a script to run in a tab.

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import vm from "node:vm";

const WEB = new URL("../../calculators/web/", import.meta.url);
const MODULES = [
  "calculator/arrival",
  "calculator/session",
  "calculator/difference",
  "calculator/undo",
  "calculator/saved-commands",
];
const STORAGE = [
  "areas",
  "deleted",
  "house-rules",
  "inherited",
  "kept",
  "neighbours",
  "parties",
  "readings",
  "saved",
  "unsaved",
];
const BACKUP = ["comparing", "file", "game-words", "kinds", "restoring"].map((name) => `backup/${name}`);

let browser;
let clock = 0;

function newStorage(isFull) {
  return Object.create({
    getItem(key) {
      return Object.hasOwn(this, key) ? this[key] : null;
    },
    setItem(key, text) {
      if (isFull({ ...this, [key]: text })) throw new Error("QuotaExceededError");
      this[key] = text;
    },
    removeItem(key) {
      delete this[key];
    },
  });
}

/** What outlasts a reload. */
function newTab(site) {
  const location = new URL(`http://127.0.0.1${site}game/calculators/hero/`);
  const history = {
    state: null,
    replaceState(state, _, url) {
      this.state = structuredClone(state);
      location.href = url;
    },
  };
  return { site, location, history, sessionStorage: newStorage(() => false) };
}

async function loadPage(tab) {
  const events = new EventTarget();
  const page = vm.createContext({
    ...tab,
    browser,
    localStorage: browser.localStorage,
    questions: [],
    said: [],
    timers: [],
    URL,
    Blob,
    TextDecoder,
    Event,
    queueMicrotask,
    AbortController,
    BroadcastChannel: class {},
    crypto,
    Date: Object.assign(class extends Date {}, { now: () => ++clock }),
    console: { info: (error) => (browser.error = error) },
    addEventListener: events.addEventListener.bind(events),
    dispatchEvent: events.dispatchEvent.bind(events),
    setTimeout: (action) => page.timers.push(action),
    clearTimeout() {},
    setInterval() {},
    clearInterval() {},
    Worker: class {
      postMessage(question) {
        page.questions.push(question);
        page.answer = (reply) => this.onmessage({ data: reply });
      }
    },
  });
  const paths = [...MODULES, ...BACKUP, ...STORAGE.map((name) => `storage/${name}`)];
  const base = `http://127.0.0.1${tab.site}assets/rulewright/`;
  const modules = new Map();
  const moduleAt = (url, source) => {
    const initializeImportMeta = (meta) => Object.assign(meta, { url });
    const options = { context: page, identifier: url, initializeImportMeta };
    const read = () => source ?? readFileSync(new URL(url.slice(base.length), WEB), "utf8");
    if (!modules.has(url)) modules.set(url, new vm.SourceTextModule(read(), options));
    return modules.get(url);
  };
  const all = moduleAt(base, paths.map((path) => `export * from "./${path}.js";`).join(""));
  await all.link((path, { identifier }) => moduleAt(new URL(path, identifier).href));
  await all.evaluate();
  Object.assign(page, all.namespace);
  page.mount = (game = "game", id = "hero") => {
    page.leaving?.abort();
    page.leaving = new AbortController();
    const calculator = { key: `${game}/${id}`, game, ids: [id], saves: "hero", root: "" };
    const screen = new Proxy({}, { get: (_, name) => (name === "shown" ? {} : () => true) });
    const notices = new Proxy({}, { get: (_, notice) => () => page.said.push(notice) });
    page.session = new page.Session(calculator, screen, notices);
    page.arrive(page.session, [], page.leaving.signal);
  };
  return page;
}

async function run({ name, site, reload, script }) {
  if (!name) {
    const isFull = (stored) =>
      browser.isFull || (browser.room && JSON.stringify(stored).length > browser.room);
    browser = { isFull: false, localStorage: newStorage(isFull), tabs: {}, pages: {} };
    return { questions: [] };
  }
  browser.tabs[name] ??= newTab(site);
  if (reload) browser.pages[name]?.dispatchEvent(new Event("pagehide"));
  if (reload || !browser.pages[name]) browser.pages[name] = await loadPage(browser.tabs[name]);
  const page = browser.pages[name];
  const value = await vm.runInContext(script, page);
  do {
    for (const action of page.timers.splice(0)) action();
    await new Promise(setImmediate);
  } while (page.timers.length > 0);
  if (browser.error) throw browser.error;
  return { value, questions: page.questions.splice(0) };
}

for await (const line of createInterface({ input: process.stdin })) {
  const reply = await run(JSON.parse(line)).catch((error) => ({ error: error.stack }));
  console.log(JSON.stringify(reply));
}
