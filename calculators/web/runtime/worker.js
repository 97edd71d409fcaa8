// Answers the page's questions with rulecalc. All it loads comes from one release of the site.
// A calculator's page preloads this and all that it imports: see the theme's main.html.
import { fetchArchive } from "./downloads.js";
import { startPython } from "./python.js";
import { fetchFile, servedRelease } from "./release.js";
import { discardSnapshot, readSnapshot, saveSnapshot } from "./snapshot.js";

/** How long Python must be idle before its memory is saved, so that no answer waits for that. */
const IDLE_MS = 1500;
/** Browsers optimise WebAssembly only once it has run for a while, so it is run before the reader types. */
const REHEARSAL_MS = 500;
const PAUSE_MS = 200;

let restored = false;
let snapshotDue = false;
let rehearsalLeft = REHEARSAL_MS;
let rehearsals = 0;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let idleTimer;
/** @type {Promise<(request: string) => string> | undefined} */
let editing;

/** The games that Python has loaded. @type {Set<string>} */
const loaded = new Set();
/** @type {Map<string, Promise<string>>} */
const downloads = new Map();

const release = servedRelease();
const python = release.then((release) =>
  startPython(release.python, findMemory(release), (progress) => self.postMessage({ progress })),
);
python.catch(die);
// Pyodide leaves some of its failures unhandled.
self.onunhandledrejection = (event) => {
  event.preventDefault();
  die(event.reason);
};

/** @param {MessageEvent<import("./client.js").Question>} event */
self.onmessage = async ({ data: { id, game, request, isForEditor } }) => {
  try {
    const [engine, editor] = await Promise.all([engineWith(game), isForEditor && editorFor(game)]);
    if (editor) return self.postMessage(answer(id, () => editor(request)));
    const handle = () => {
      const ahead = engine.begin(request);
      if (ahead) self.postMessage({ id, ahead });
      return engine.finish();
    };
    self.postMessage(answer(id, handle));
    clearTimeout(idleTimer);
    const rehearse = () => answer(id, () => engine.rehearse(request, rehearsals++) ?? "");
    idleTimer = setTimeout(() => useIdleTime(rehearse), PAUSE_MS);
  } catch (error) {
    die(error);
  }
};

/** @param {string} game */
async function engineWith(game) {
  const [engine, rules] = await Promise.all([python, rulesOf(game)]);
  if (!loaded.has(game)) engine.load(rules);
  loaded.add(game);
  return engine;
}

/**
 * Pages are marked against the book, so a folder of house rules needs that too.
 * @param {string} game
 */
async function editorFor(game) {
  editing ??= startEditor();
  const book = rulesOf(game).then((rules) => engineWith(JSON.parse(rules).book ?? game));
  return (await Promise.all([editing, book]))[0];
}

async function startEditor() {
  const archive = fetchArchive(fetchFile((await release).python.editor));
  const [engine, content] = await Promise.all([python, archive]);
  snapshotDue = false; // A snapshot holds no files, and every later start would carry the editor.
  return engine.addEditor(content);
}

/**
 * One short turn at a time, so that a question never waits long.
 * @param {() => void} rehearse
 */
function useIdleTime(rehearse) {
  if (rehearsalLeft > 0) {
    const start = performance.now();
    rehearse();
    rehearsalLeft -= Math.max(1, performance.now() - start);
    idleTimer = setTimeout(() => useIdleTime(rehearse));
  } else if (snapshotDue) idleTimer = setTimeout(takeSnapshot, IDLE_MS);
}

/** @param {import("./release.js").Release} release */
async function findMemory(release) {
  if (release.live || self.name !== "python") return undefined;
  const snapshot = await readSnapshot(release.id);
  restored = snapshot !== undefined;
  snapshotDue = !restored && isSecureContext; // Over plain HTTP there is nowhere to keep one.
  for (const game of snapshot?.games ?? []) loaded.add(game);
  return snapshot?.memory;
}

/**
 * @param {number} id
 * @param {() => string} work
 * @returns {import("./client.js").Reply}
 */
function answer(id, work) {
  try {
    return { id, answer: work() };
  } catch (error) {
    // Python outlives an exception of its own, but nothing else.
    if (restored || !(error instanceof Error) || error.name !== "PythonError") throw error;
    snapshotDue = false;
    return { id, error: error.message };
  }
}

/** @param {string} game */
function rulesOf(game) {
  const download = downloads.get(game) ?? downloadRules(`api/${game}.json`);
  downloads.set(game, download);
  return download;
}

/**
 * Rules from another release than the engine's fail their integrity check.
 * @param {string} address
 */
async function downloadRules(address) {
  const integrity = (await release).integrity[address];
  if (!integrity) throw new Error(`${address} is not part of this release.`);
  return (await fetchFile(address, { cache: "no-cache", integrity })).text();
}

async function takeSnapshot() {
  if (!snapshotDue) return;
  snapshotDue = false;
  try {
    await saveSnapshot((await release).id, { memory: (await python).memory(), games: [...loaded] });
  } catch (error) {
    // Storage may be full or blocked, which costs only a slower start next time.
    console.info("Python's memory was not saved.", error);
  }
}

/** @param {unknown} error */
async function die(error) {
  if (restored) await discardSnapshot();
  self.postMessage({ fatal: String(error), restored });
}
