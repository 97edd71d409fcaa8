// A button that is pressed by keyboard may go, as Close does. The focus then moves to what held it, and not to
// the top of the page.

/** The button, and all that it is within. @type {HTMLElement[]} */
let holders = [];

const watcher = new MutationObserver(() => {
  const focused = document.activeElement;
  if (focused !== document.body && focused?.getClientRects().length && !focused.matches(":disabled")) return;
  const left = holders.filter((it) => it.getClientRects().length && it.matches("body :not(:disabled)"));
  const holder = left.find((it) => it.matches("button, form[tabindex]")) ?? left[0];
  if (!holder) return;
  if (!holder.matches("button, [tabindex]")) holder.tabIndex = -1;
  holder.focus({ preventScroll: true });
});

addEventListener("click", watchIfByKeyboard, { capture: true });
for (const event of ["pointerdown", "keydown"])
  addEventListener(event, () => watcher.disconnect(), { capture: true });

/** @param {MouseEvent} click */
function watchIfByKeyboard(click) {
  if (click.detail > 0 || !document.activeElement?.matches("button")) return;
  holders = click.composedPath().filter((it) => it instanceof HTMLElement);
  watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
}
