// The link that leads a player to a table. All of it is in the fragment, which no server is sent.

import { isKey } from "../storage/tables.js";
import { FORMAT } from "./boxes.js";

/**
 * @typedef {object} Invitation
 * @property {string} gm The GM's public key.
 * @property {string} door The random topic on which newcomers ask to join.
 * @property {string} relay Empty, for the one that the site names.
 */

/**
 * @param {Invitation} invitation
 * @param {string} site The address of its home page.
 */
export function invitationLink({ gm, door, relay }, site) {
  const fields = new URLSearchParams({ table: [FORMAT, gm, door].join("."), ...(relay && { relay }) });
  return `${site}#${fields}`;
}

/**
 * @param {string} fragment
 * @returns {Invitation | {refused: string}}
 */
export function readInvitation(fragment) {
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  const [format, gm, door = ""] = (fields.get("table") ?? "").split(".");
  const relay = fields.get("relay") ?? "";
  if (Number(format) > FORMAT)
    return { refused: "This invitation is from a newer version of the site. Reload the page to get it." };
  if (Number(format) !== FORMAT || !isKey(gm) || !/^[\w-]{16}$/.test(door) || (relay && !isRelay(relay)))
    return { refused: "This invitation is damaged or cut short. Ask the GM for it again." };
  return { gm, door, relay };
}

/** @param {string} address */
export const isRelay = (address) => /^wss?:\/\/\S+$/i.test(address) && URL.canParse(address);
