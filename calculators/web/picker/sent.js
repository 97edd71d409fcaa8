// An entry's page sends it into the fight by the address `?add=<collection>/<entry>&count=<n>`.

import { newId } from "../storage/ids.js";

/** @param {import("../calculator/session.js").Session} session */
export async function addWhatWasSent(session) {
  const asked = new URLSearchParams(location.search);
  const entry = asked.get("add");
  if (!entry || !session.calculator.saves || !(await session.settled())) return;
  const { has_ended } = await session.ask("has_ended");
  if (!session.screen.isOnShow()) return;
  // Or a reload, or Back, would add them again.
  history.replaceState(history.state, "", location.pathname + location.hash);
  if (has_ended) session.open({ id: newId() });
  session.edit(["send_entry", entry, asked.get("count") ?? "1"]);
}
