// What a table needs to know of the site that it is on.

import { submitToSaved } from "../calculator/saved-commands.js";
import { tryOnSaved } from "../calculator/sharing.js";
import { RequestError } from "../runtime/client.js";
import { fetchFile, servedRelease } from "../runtime/release.js";
import { ROOT } from "../runtime/root.js";
import { readSaved } from "../storage/saved.js";

/** Of the page that fetched these scripts. A site that is being edited has none. */
export const RELEASE = document.querySelector("main")?.dataset.release ?? "";

const UNWORKABLE = "That could not be worked out.";

/** @type {Promise<string[]> | undefined} */
let rulesFiles;

/**
 * The relay that the site's host offers, if any, and the address at which players reach the site.
 * @returns {Promise<{relay: string, home: string}>}
 */
export async function hostsOffer() {
  const file = await fetchFile("assets/rulewright/live-table/relay.json", { cache: "no-store" });
  const { relay, port, site } = await file.json();
  return { relay: port ? `ws://${location.hostname}:${port}/` : (relay ?? ""), home: site ?? ROOT.href };
}

/**
 * Why this page cannot use that relay, if it cannot.
 * @param {string} relay
 */
export function whyUnusable(relay) {
  const { protocol, hostname } = new URL(relay);
  const isBlocked =
    location.protocol === "https:" && protocol === "ws:" && !["localhost", "127.0.0.1"].includes(hostname);
  return isBlocked ? "This site is on HTTPS, so the relay’s address must begin with wss://." : "";
}

/**
 * Python would stop if it were asked about a game that is not here, and another device may name any.
 * @param {unknown} game
 */
export async function hasGame(game) {
  rulesFiles ??= servedRelease().then(({ integrity }) => Object.keys(integrity));
  rulesFiles.catch(() => {
    rulesFiles = undefined;
  });
  return typeof game === "string" && (await rulesFiles).includes(`api/${game}.json`);
}

/**
 * Puts one of the requests of `rulecalc.players.operations` to Python. It rejects only if Python cannot start.
 * @param {string} op
 * @param {{document: import("../storage/saved.js").SavedDocument, pinned: boolean}} saved
 * @param {object} [more]
 */
export async function askAbout(op, saved, more) {
  try {
    return await tryOnSaved(saved, [], { op, ...more });
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    console.info(error);
    return { refused: UNWORKABLE };
  }
}

/**
 * Applies a command from another device, and resolves to why not if the rules refuse it. If it could not be
 * saved it rejects, so that the other device keeps it.
 * @param {string} id Of a saved character or fight.
 * @param {import("../calculator/jobs.js").Command} command
 */
export async function applyAndSave(id, command) {
  try {
    const [{ status, reason, lacksRoom }] = await submitToSaved(id, [command]);
    if (status === "refused" && !lacksRoom) return reason;
  } catch (error) {
    if (error instanceof RequestError) return UNWORKABLE;
    throw error;
  }
  const [sender, number] = command.id.split(":");
  if (!Reflect.get(readSaved(id)?.document ?? {}, "applied")?.[sender]?.includes(number))
    throw new Error("There is no room to save a command.");
  return undefined;
}

/**
 * @param {string} address Of a calculator, from the site's root.
 * @param {string} calculator
 * @param {string} id
 */
export const savedAddress = (address, calculator, id) => `${ROOT.href}${address}#${calculator}.saved=${id}`;
