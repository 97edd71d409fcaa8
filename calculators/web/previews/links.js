// Notices a link being pointed at or tabbed to. Every page loads this file; the rest waits until then.
// The listeners are on the document, since navigation and calculators keep replacing the links.

const PREVIEWED = ".md-content a[href]:not(.headerlink, [data-no-preview], [data-no-preview] *)";

/**
 * @param {Event} event
 * @param {":hover" | ":focus-visible"} state
 */
function notice({ target }, state) {
  const link = target instanceof Element && target.closest(PREVIEWED);
  if (!(link instanceof HTMLAnchorElement) || link.origin !== location.origin) return;
  // Without its preview a link still works, so a failed download is not worth a message.
  import("./preview.js").then(({ offer }) => offer(link, state)).catch(() => {});
}

document.addEventListener("pointerover", (event) => event.pointerType === "mouse" && notice(event, ":hover"));
document.addEventListener("focusin", (event) => {
  if (document.activeElement?.matches(":focus-visible")) notice(event, ":focus-visible");
});

export {};
