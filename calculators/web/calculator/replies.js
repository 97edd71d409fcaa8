// Python remembers its last replies, so a request need not carry the document, and a reply carries only what changed.

import { newId } from "../storage/ids.js";

/**
 * @typedef {import("./session.js").Drawing} Drawing
 * @typedef {{is: unknown} | {keys: Record<string, Delta>, gone?: string[], skip?: number, length?: number}} Delta As `rulecalc.view.deltas` makes it.
 */

export class Replies {
  /** The last one, made whole. @type {Drawing | undefined} */
  #last;

  /**
   * @param {(request: object) => Promise<any>} ask
   * @param {import("./jobs.js").Request} request
   * @param {{shows?: string, is_ahead: boolean}} shown The reply that is on the screen.
   * @returns {Promise<Drawing | {refused: string}>}
   */
  async to(ask, request, shown) {
    const [last, token] = [this.#last, newId()];
    const source = last && request.source.document === last.document ? undefined : request.source;
    const reply = await ask({ ...request, source, tokens: { ...shown, has: last?.token, next: token } });
    if ("refused" in reply) return reply;
    if (reply.is_forgotten) {
      this.#last = undefined; // Python has been started afresh.
      return this.to(ask, request, shown);
    }
    const { delta, html, patches, headlines, ...rest } = reply;
    const facts = delta ? changed(last, delta) : { document: JSON.parse(reply.document) };
    this.#last = {
      ...rest,
      ...facts,
      reports: rest.reports,
      focus: rest.focus,
      html,
      patches,
      headlines,
      token,
    };
    return /** @type {Drawing} */ (this.#last);
  }
}

/**
 * What did not change is shared with the old value, so that comparing the two is quick.
 * @param {any} old
 * @param {Delta} delta
 * @returns {any}
 */
function changed(old, delta) {
  if ("is" in delta) return delta.is;
  const { keys, gone = [], skip = 0, length } = delta;
  if (length !== undefined)
    return Array.from({ length }, (_, at) => (keys[at] ? changed(old[at + skip], keys[at]) : old[at + skip]));
  const fresh = Object.entries(keys).map(([key, inner]) => [key, changed(old[key], inner)]);
  return Object.fromEntries([...Object.entries(old).filter(([key]) => !gone.includes(key)), ...fresh]);
}
