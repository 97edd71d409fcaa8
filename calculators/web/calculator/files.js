// Hands the reader a file to keep, and reads those that they choose.

import { downloadFile } from "../download.js";
import { readRecord, readSaved } from "../storage/saved.js";

/** @param {import("../storage/saved.js").SavedDocument} saved */
export function downloadDocument(saved) {
  const name = String(saved.name ?? "").trim();
  download(name.slice(0, 60) || `${saved.game} ${saved.calculator}`, `${JSON.stringify(saved, null, 2)}\n`);
}

/**
 * As a file that can be imported if its document is whole, and otherwise just as it is stored.
 * @param {string} id
 */
export function downloadRecord(id) {
  const saved = readSaved(id);
  if (saved) downloadDocument(saved.document);
  else download("damaged record", readRecord(id) ?? "");
}

/**
 * @param {string} name The browser makes it safe for a file.
 * @param {string} text
 */
export function download(name, text) {
  downloadFile(`${name}.json`, new Blob([text], { type: "application/json" }));
}

/**
 * The chosen files in Base64, or none if one cannot be read.
 * @param {import("./session.js").Session} session
 * @param {HTMLInputElement} chooser
 */
export async function readChosen({ screen, notices }, chooser) {
  // One byte past the limit is enough for the engine to refuse it.
  const most = Number(screen.element.dataset.largestFile) + 1;
  const reading = [...(chooser.files ?? [])].map((file) => asBase64(file.slice(0, most)));
  chooser.value = "";
  try {
    return await Promise.all(reading);
  } catch {
    notices.refused("That file could not be read.");
    return [];
  }
}

/**
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
export function asBase64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(blob);
  });
}
