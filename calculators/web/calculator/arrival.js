// Decides what a calculator opens: work that was left waiting, what the address names, or the usual.

import { onStorageChange } from "../storage/areas.js";
import { newId } from "../storage/ids.js";
import { readSaved } from "../storage/saved.js";
import { claimEntry, readAddress } from "./address.js";
import { lastInTab, usualOpening } from "./recent.js";

/**
 * @typedef {import("./session.js").Session} Session
 * @typedef {import("./subject.js").Opening} Opening
 * @typedef {(session: Session, signal: AbortSignal) => void} Listener
 */

/** Each calculator's latest. It finishes its jobs even if its page has been left. @type {Map<string, Session>} */
const sessions = new Map();
/** Those on this page, each with the signal of leaving it. @type {Map<Session, AbortSignal>} */
const signals = new Map();
/** @type {Set<Listener>} */
const listeners = new Set();

addEventListener("pagehide", ({ persisted }) => {
  for (const { calculator, queue } of sessions.values()) if (calculator.saves && !persisted) queue.handOver();
});

addEventListener("beforeunload", (event) => {
  if ([...sessions.values()].some(({ subject }) => subject.isUnsaved)) event.preventDefault();
});

/**
 * @param {Session} session
 * @param {import("./jobs.js").Edit[]} typed What was entered in the form before this script arrived.
 * @param {AbortSignal} signal Aborted when the page has been left.
 */
export function arrive(session, typed, signal) {
  const { calculator, queue } = session;
  sessions.get(calculator.key)?.retire();
  sessions.set(calculator.key, session);
  signals.set(session, signal);
  signal.addEventListener("abort", () => signals.delete(session));

  const named = namedOpening(session);
  const leftOver = queue.takeLeftOver();
  const resumed = leftOver.findLast((job) => job.kind === "open")?.opening;
  const isTyped = typed.length > 0;
  const wanted = named ?? resumed ?? (isTyped ? undefined : usualOpening(calculator)) ?? { id: newId() };
  for (const job of leftOver) session.add(job);
  // That was typed into a blank form, and must not land on a saved character.
  const isTypedApart = isTyped && readSaved(wanted.id) !== undefined;
  if (isTypedApart) session.open({ id: newId() });
  else if (wanted.id !== resumed?.id) session.open(wanted);
  for (const edit of typed) session.edit(edit);
  if (isTypedApart) session.open(wanted);
  claimEntry(calculator.ids, wanted);

  onStorageChange(() => session.screen.isOnShow() && session.catchUp(), signal);
  // Fired for a link within the page as well as for Back and Forward.
  addEventListener("popstate", () => session.screen.isOnShow() && followAddress(session), { signal });
  for (const listener of listeners) listener(session, signal);
}

/**
 * How other modules join in: the listener gets each calculator that is on the page, now or later.
 * @param {Listener} listener
 */
export function onSession(listener) {
  listeners.add(listener);
  for (const [session, signal] of signals) listener(session, signal);
}

/**
 * The session that has this saved document open, if there is one.
 * @param {string} id
 */
export function sessionWith(id) {
  return [...sessions.values()].find((session) => session.openId === id);
}

/** @param {Session} session */
function followAddress(session) {
  const opening = namedOpening(session);
  if (!opening) return session.remember(false);
  session.open(opening);
  claimEntry(session.calculator.ids, opening);
}

/**
 * @param {Session} session
 * @returns {Opening | undefined}
 */
function namedOpening({ calculator, notices, screen }) {
  const { link, saved, entry } = readAddress(calculator.ids);
  if (entry) {
    // Answers that came after the page was left are not in its history.
    const last = lastInTab(calculator);
    return last && last.id === entry.id ? last : entry;
  }
  if (saved && calculator.saves && readSaved(saved)) return { id: saved, link };
  if (link) {
    screen.revealWhenDrawn();
    return { id: newId(), link, pinned: true, isCopy: true };
  }
  if (!saved) return undefined;
  notices.notFound(calculator.saves);
  return { id: newId() };
}
