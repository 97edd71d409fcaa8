// A rule keeps its id when it moves to another chapter, so links to its old place can still find it.

import { ROOT } from "./runtime/root.js";
import { gameCards } from "./search/cards.js";

export async function followMovedRule() {
  const { href, hash } = location;
  const rule = (await gameCards(href)).find(
    ({ address }) => address.includes("/rules/") && address.endsWith(hash),
  );
  if (rule && location.href === href) location.replace(new URL(rule.address, ROOT));
}
