// A double tap on a button is one tap. The first may have redrawn the page, so the second is known by where it
// lands, whatever is there by then. Steppers are meant to be tapped quickly, and repeat.

const WITHIN_MS = 300;
const WITHIN_PX = 24;
const BUTTONS =
  ":is([data-calculator], [data-my-table], [data-house-editor], .rw-live) button:not([data-nudge])";

/** @type {{button: Element, click: MouseEvent, time: number} | undefined} */
let first;

/** @param {MouseEvent} click */
function isSecondTap(click) {
  if (!first || click.timeStamp - first.time > WITHIN_MS) return false;
  // A key or a script presses a button without a place on the screen.
  if (click.detail === 0 || first.click.detail === 0) return first.button.contains(targetOf(click));
  const distance = Math.hypot(click.clientX - first.click.clientX, click.clientY - first.click.clientY);
  return distance <= WITHIN_PX || first.button.contains(targetOf(click));
}

/** @param {MouseEvent} click */
function targetOf({ target }) {
  return target instanceof Element ? target : null;
}

addEventListener(
  "click",
  (click) => {
    if (isSecondTap(click)) {
      click.preventDefault();
      return click.stopImmediatePropagation();
    }
    const button = targetOf(click)?.closest(BUTTONS);
    if (button) first = { button, click, time: click.timeStamp };
  },
  { capture: true },
);
