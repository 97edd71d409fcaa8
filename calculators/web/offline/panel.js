// The "Save for offline" panel.
import { servedRelease } from "../runtime/release.js";
import { CAN_SAVE, megabytes, render, whySavingFailed } from "./parts.js";
import { removeCopy, saveCopy, savedRelease } from "./saved-copy.js";

const MARKUP = `
  <div class="rw-offline">
    <p role="status"></p>
    <button type="button" hidden></button>
    <progress aria-label="Saved so far" hidden></progress>
    <span data-amount></span>
  </div>`;

/** @param {Element} container */
export async function mountPanel(container) {
  const part = await render(container, MARKUP);
  const [status, button, amount] = ["[role=status]", "button", "[data-amount]"].map(part);
  const progress = /** @type {HTMLProgressElement} */ (part("progress"));

  /**
   * The one button keeps the focus from state to state.
   * @param {"unavailable" | "unsaved" | "saving" | "saved"} state
   * @param {string} text
   * @param {string} [label]
   * @param {() => unknown} [action]
   */
  function show(state, text, label = "", action = undefined) {
    container.setAttribute("data-offline", state);
    status.textContent = text;
    Object.assign(button, { textContent: label, hidden: !label, onclick: action ?? null });
    button.ariaDisabled = String(!action);
    progress.hidden = state !== "saving";
    amount.textContent = "";
  }

  /** @returns {Promise<void>} */
  async function showCurrent(problem = "") {
    const saved = await savedRelease();
    if (saved) {
      const text = `Saved (${megabytes(saved.bytes)}). Every page, search and the calculators work without a connection.`;
      return show("saved", text, "Remove offline copy", () => removeCopy().then(() => showCurrent()));
    }
    const { live, bytes } = release ?? (await servedRelease());
    if (live)
      return show("unavailable", "This is a live preview, which is never saved. The built site can be.");
    const text = problem || "Keep every page, search and the calculators on this device.";
    show("unsaved", text, `Save for offline (${megabytes(bytes)})`, save);
  }

  async function save() {
    show("saving", "Saving for offline. Keep this page open.", "Saving…");
    // Asks the browser not to clear the copy when space runs short. It may say no.
    navigator.storage?.persist?.();
    try {
      await saveCopy((done, total) => {
        Object.assign(progress, { max: total, value: done });
        amount.textContent = `${megabytes(done)} of ${megabytes(total)}`;
      });
      await showCurrent();
    } catch (error) {
      await showCurrent(whySavingFailed(error));
    }
  }

  const release = await servedRelease().catch(() => undefined);
  if (!CAN_SAVE) show("unavailable", "Saving for offline needs HTTPS, and a window that is not private.");
  else await showCurrent().catch(() => show("unavailable", "This browser cannot save the site just now."));
}
