// The page's side of the one Python worker, which lives as long as the document does.

/**
 * @typedef {{id: number, game: string, request: string, isForEditor: boolean}} Question
 * @typedef {{id: number, answer: string} | {id: number, error: string}} Reply
 * @typedef {{fatal: string, restored: boolean}} Failure
 * @typedef {{question: Question, resolve: (answer: any) => void, reject: (error: Error) => void, onAhead?: (part: any) => void}} Waiting
 */

/** @type {Map<number, Waiting>} */
const waiting = new Map();
/** @type {Worker | undefined} */
let worker;
let lastId = 0;
let useSnapshot = true;

/** How much of Python has arrived, from 0 to 1. The window hears `PROGRESS` when it changes. */
export let downloaded = 0;
export const PROGRESS = "rulewright:progress";

/** Python is running, and raised an exception over this one request. */
export class RequestError extends Error {}

/**
 * Gives a request to `rulecalc.bridge`, starting Python and loading the game if need be.
 * If that fails it rejects, and the next call starts afresh.
 * @param {string} gameId
 * @param {object} request
 * @param {boolean} [isForEditor] It goes to `rulewright.house_editor.bridge` instead.
 * @param {(part: any) => void} [onAhead] Gets the part of the reply that is sent first, if one is.
 * @returns {Promise<any>}
 */
export function ask(gameId, request, isForEditor = false, onAhead = undefined) {
  return new Promise((resolve, reject) => {
    const question = { id: ++lastId, game: gameId, request: JSON.stringify(request), isForEditor };
    send(question);
    waiting.set(question.id, { question, resolve, reject, onAhead });
  });
}

/** Starts Python ahead of the first question. A page with a calculator calls it before anything else loads. */
export function wake() {
  worker ??= start();
  return worker;
}

/** Starts Python afresh, as after a download that has stalled, and asks again all that it has not answered. */
export function restart() {
  stop();
  for (const { question } of waiting.values()) send(question);
}

function stop() {
  worker?.terminate();
  worker = undefined;
}

/** @param {Question} question */
function send(question) {
  wake().postMessage(question);
}

function start() {
  const started = new Worker(new URL("worker.js", import.meta.url), {
    type: "module",
    name: useSnapshot ? "python" : "python without snapshot",
  });
  report(0);
  started.onmessage = ({ data }) => {
    if ("progress" in data) report(data.progress);
    else if ("fatal" in data) fail(data);
    else if ("ahead" in data) waiting.get(data.id)?.onAhead?.(JSON.parse(data.ahead));
    else settle(data);
  };
  started.onerror = (event) => {
    event.preventDefault();
    fail({ fatal: event.message ?? "Python's worker could not be loaded.", restored: false });
  };
  return started;
}

/** @param {number} share */
function report(share) {
  downloaded = share;
  dispatchEvent(new Event(PROGRESS));
}

/** @param {Reply} reply */
function settle(reply) {
  const asker = waiting.get(reply.id);
  waiting.delete(reply.id);
  if ("answer" in reply) asker?.resolve(JSON.parse(reply.answer));
  else asker?.reject(new RequestError(reply.error));
}

/** @param {Failure} failure */
function fail({ fatal, restored }) {
  if (restored) {
    // The snapshot may be to blame, so the reader hears nothing until a start without it has failed too.
    useSnapshot = false;
    return restart();
  }
  stop();
  for (const { reject } of waiting.values()) reject(new Error(fatal));
  waiting.clear();
  // A deploy under an open page is one cause, and the offer to reload listens for this.
  dispatchEvent(new Event("rulewright:runtime-failed"));
}
