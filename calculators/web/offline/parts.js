// What the offline panel and the offer to reload are both made of.

/** Service workers, and with them offline copies, exist only over HTTPS and on localhost. */
export const CAN_SAVE = "serviceWorker" in navigator;

/**
 * Shows markup once its styles are there. They are linked beside it, since instant navigation prunes the head.
 * @param {Element} container
 * @param {string} markup
 */
export async function render(container, markup) {
  const href = new URL("offline.css", import.meta.url).href;
  const styles = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  await new Promise((resolve) => {
    styles.onload = styles.onerror = resolve;
    container.replaceChildren(styles);
  });
  styles.insertAdjacentHTML("afterend", markup);
  /** @param {string} selector */
  return (selector) => /** @type {HTMLElement} */ (container.querySelector(selector));
}

/** @param {number} bytes */
export const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;

/** @param {unknown} error */
export const whySavingFailed = (error) =>
  error instanceof DOMException && error.name === "QuotaExceededError"
    ? "There is not enough room in this browser's storage."
    : "The download did not finish. Check your connection and try again.";
