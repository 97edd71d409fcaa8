// What the frame round a page does by itself: marking the reader's place in the contents, and printing whole.

/** @type {IntersectionObserver | undefined} */
let watching;

/** Marks the last heading that has reached the top third of the window. */
export function followInContents() {
  watching?.disconnect();
  const links = [...document.querySelectorAll(".rw-contents li > a")];
  const headings = links.map((link) => document.getElementById(link.getAttribute("href")?.slice(1) ?? ""));
  const mark = () => {
    const at = headings.findLastIndex((it) => it && it.getBoundingClientRect().top <= innerHeight / 3);
    for (const link of links) link.ariaCurrent = link === links[at] ? "location" : null;
  };
  watching = new IntersectionObserver(mark, { rootMargin: "1000000px 0px -66.7% 0px" });
  for (const heading of headings) if (heading) watching.observe(heading);
}

/** @type {Element[]} */
let openedToPrint = [];
addEventListener("beforeprint", () => {
  openedToPrint = [...document.querySelectorAll(".md-content details:not([open])")];
  for (const fold of openedToPrint) fold.toggleAttribute("open", true);
});
addEventListener("afterprint", () => {
  for (const fold of openedToPrint) fold.removeAttribute("open");
});
