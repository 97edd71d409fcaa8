// Notices a tap on dice or on a table's Roll. Every page loads this file; the rest waits until then.

/** Milliseconds, so that the first digit of a longer number is not looked up. */
const TYPING_PAUSE = 400;
let typing = 0;

/** @param {(rolls: typeof import("./rolls.js")) => void} use */
function withRolls(use) {
  import("./rolls.js").then(use, () =>
    alert("The dice have not loaded. Check your connection, then reload the page."),
  );
}

/**
 * @param {EventTarget | null | undefined} box
 * @param {number} pause
 */
function lookUpTyped(box, pause) {
  if (!(box instanceof HTMLInputElement) || !box.closest("[data-table]")) return;
  clearTimeout(typing);
  typing = window.setTimeout(() => withRolls(({ lookUp }) => lookUp(box)), pause);
}

document.addEventListener("click", ({ target }) => {
  const button =
    target instanceof Element && target.closest(".rw-dice, [data-table] button, th[data-column] button");
  if (!(button instanceof HTMLElement)) return;
  clearTimeout(typing);
  withRolls(({ roll }) => roll(button));
});
document.addEventListener("input", ({ target }) =>
  // Picking another column looks the typed roll up in that one.
  lookUpTyped(
    target instanceof HTMLSelectElement ? target.parentElement?.querySelector("input") : target,
    TYPING_PAUSE,
  ),
);
document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (key === "Enter") lookUpTyped(target, 0);
  if (!(target instanceof HTMLElement) || !target.matches(".rw-dice") || !["Enter", " "].includes(key))
    return;
  event.preventDefault();
  target.click();
});

export {};
