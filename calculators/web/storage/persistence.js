// Asking the browser not to clear what is saved.

/** What came of it, for the reader. Call it only on request, since Firefox asks the reader's leave. */
export async function askToKeep() {
  if (await navigator.storage?.persist?.().catch(() => false))
    return "The browser has agreed to keep what is saved here.";
  // WebKit, which is every browser on an iPhone, agrees only for an installed site. That has storage of its own.
  return navigator.vendor.startsWith("Apple")
    ? "This browser keeps only what an installed site saves. Make a backup on the home page, choose Share and then Add to Home Screen (on a Mac, Add to Dock), and restore the backup there."
    : "The browser has not agreed. It may once you have bookmarked or installed this site. Meanwhile, make a backup on the home page.";
}
