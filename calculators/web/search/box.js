// The search box in the header. It is made here, not in a template, so that it outlives the theme.
// Every page loads this file; the index and the rest of search wait until the box is used.

const box = document.createElement("div");
box.className = "rw-search";
box.role = "search";
box.innerHTML = `
  <div class="rw-search-bar">
    <input type="search" role="combobox" aria-label="Search" placeholder="Search" maxlength="100"
      aria-controls="rw-hits" aria-expanded="false" aria-autocomplete="list" aria-keyshortcuts="/"
      autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" enterkeyhint="go">
    <button type="button" aria-label="Close search"></button>
  </div>
  <div class="rw-search-output">
    <p role="status"></p>
    <div id="rw-hits" role="listbox" aria-label="Search results" tabindex="-1" hidden></div>
  </div>`;
document.querySelector(".rw-header-tools")?.prepend(box);

const input = /** @type {HTMLInputElement} */ (box.querySelector("input"));
const list = /** @type {HTMLElement} */ (box.querySelector("[role=listbox]"));
const status = /** @type {HTMLElement} */ (box.querySelector("[role=status]"));

/** @type {Promise<import("./results.js").Results | undefined> | undefined} */
let results;
/** @type {Element | null} Where the focus was when "/" was pressed. */
let cameFrom = null;

async function load() {
  status.textContent = "Loading…";
  try {
    const { Results } = await import("./results.js");
    return await Results.load(input, list, status);
  } catch {
    status.textContent = "Search could not load. Check your connection, then type again or reload the page.";
    results = undefined;
    return undefined;
  }
}

const isOpen = () => box.hasAttribute("data-open");

async function open() {
  box.toggleAttribute("data-open", true);
  results ??= load();
  const loaded = await results;
  if (isOpen()) loaded?.update();
}

function close() {
  if (!isOpen()) return;
  box.removeAttribute("data-open");
  input.ariaExpanded = "false";
  input.removeAttribute("aria-activedescendant");
  input.blur();
  cameFrom = null;
}

function cancel() {
  if (cameFrom instanceof HTMLElement) cameFrom.focus({ preventScroll: true });
  close();
}

input.addEventListener("focus", () => {
  input.select();
  open();
});
input.addEventListener("input", open);
input.addEventListener("keydown", async ({ key, isComposing }) => {
  if (isComposing) return;
  if (key === "ArrowDown") (await results)?.move(1);
  if (key === "ArrowUp") (await results)?.move(-1);
  if (key === "Enter") (await results)?.follow();
});
box.addEventListener("keydown", (event) => {
  if (event.isComposing) return;
  if (["ArrowDown", "ArrowUp", "Escape"].includes(event.key)) event.preventDefault();
  if (event.key === "Escape") cancel();
});
box.addEventListener("click", ({ target }) => {
  // The box itself is hit only through the shade that it lays over the page.
  if (target === box || target instanceof HTMLButtonElement) cancel();
});
list.addEventListener("click", (event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  close();
  input.value = "";
});

// Not on blur: putting a phone's keyboard away must leave the hits in view.
for (const type of ["pointerdown", "focusin"]) {
  document.addEventListener(type, (event) => event.composedPath().includes(box) || close());
}
addEventListener("popstate", close);
addEventListener("rulewright:rules-changed", () => {
  results = undefined;
});

document.addEventListener("keydown", (event) => {
  const typing = document.activeElement?.matches(":read-write, select");
  if (event.key !== "/" || typing || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  cameFrom = document.activeElement;
  input.focus();
});

export {};
