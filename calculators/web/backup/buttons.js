// What Back up and Restore do, and what they say of it.

import { downloadFile } from "../download.js";
import { button, element } from "../element.js";
import { tab } from "../storage/areas.js";
import { allUnsaved } from "../storage/unsaved.js";
import { addStyleSheet } from "../styles.js";
import { makeBackup, Refusal, readBackup } from "./file.js";
import { GameWords } from "./game-words.js";
import { drawItems, titleOf } from "./report.js";
import { restoreBackup, swap, undoRestore } from "./restoring.js";

/**
 * @param {HTMLElement} status
 * @param {boolean} [withKeys]
 */
export async function backUp(status, withKeys) {
  const unsaved = await allUnsaved();
  const { text, count, damaged } = makeBackup(unsaved, withKeys);
  const today = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  if (count > 0) downloadFile(`My table ${today}.json`, new Blob([text], { type: "application/json" }));
  const sentences = [
    count > 0 ? `The backup is made. Things in it: ${count}.` : "There is nothing to back up yet.",
    withKeys && "It has your live tables’ keys, so keep it to yourself.",
    unsaved.length > 0 && "It has the edits that this browser had no room to save.",
    damaged > 0 && `Left out as damaged: ${damaged}. Saved, in a calculator, can download those.`,
  ];
  status.replaceChildren(element("p", "", sentences.filter(Boolean).join(" ")));
}

/**
 * @param {HTMLElement} status
 * @param {Blob} file
 * @param {number} largest In bytes.
 * @param {string[]} games Those that this page lists.
 */
export async function restore(status, file, largest, games) {
  try {
    tab.write("restored", restoreBackup(await readBackup(file, largest)));
  } catch (error) {
    return status.replaceChildren(refusal(error));
  }
  await showLastRestore(status, games);
}

/**
 * It stays on offer until the tab is closed, so that the reader can look at what came before undoing it.
 * @param {HTMLElement} status
 * @param {string[]} games
 */
export async function showLastRestore(status, games) {
  /** @type {import("./restoring.js").Restored | undefined} */
  const restored = tab.read("restored");
  if (!restored) return;
  const named = [...new Set(restored.items.map(({ game }) => game))];
  const [words] = await Promise.all([
    Promise.all(named.map((game) => (games.includes(game) ? GameWords.fetch(game) : new GameWords(game)))),
    addStyleSheet(new URL("report.css", import.meta.url)),
  ]);
  const wordsFor = (/** @type {string} */ game) => words[named.indexOf(game)];
  const failure = element("div", "");
  /** @param {() => void} change */
  const attempt = (change) => {
    try {
      change();
      failure.replaceChildren();
    } catch (error) {
      failure.replaceChildren(refusal(error));
      failure.scrollIntoView({ block: "nearest" });
    }
  };
  /** @param {string} words */
  const finish = (words) => {
    tab.write("restored", undefined);
    status.replaceChildren(words && element("p", "", words));
  };
  const undo = () => {
    const edited = undoRestore(restored).map((item) => titleOf(item, wordsFor));
    finish(
      edited.length > 0
        ? `The restore is undone, but for what you have changed since: ${edited.join(", ")}.`
        : "The restore is undone.",
    );
  };
  const take = (/** @type {import("./restoring.js").Item} */ item) =>
    attempt(() => {
      swap(restored, item);
      tab.write("restored", restored);
    });
  const unlisted = named.filter((game) => game && !games.includes(game));
  const tools = [
    button("", "Undo the restore", () => attempt(undo)),
    button("rw-quiet", "Close", () => finish("")),
  ];
  status.replaceChildren(
    element(
      "div",
      "rw-restored",
      element("p", "rw-restored-top", element("b", "", "Restored."), ...tools),
      failure,
      unlisted.length > 0
        ? element("p", "", `It has games that this page does not list: ${unlisted.join(", ")}.`)
        : "",
      ...drawItems(restored.items, wordsFor, take),
    ),
  );
}

/** @param {unknown} error */
function refusal(error) {
  if (!(error instanceof Refusal)) throw error;
  return element("p", "", `Nothing was changed. ${error.message}`);
}
