// What the server holds now, as against what this page came with.
import { fetchFile, RELEASE } from "../runtime/release.js";

/** @returns {Promise<import("../runtime/release.js").Release>} */
export const latestRelease = async () => (await fetchFile(RELEASE, { cache: "no-store" })).json();

/**
 * Every address of the latest release with its size, and the folder whose addresses name their content.
 * @returns {Promise<{sizes: Record<string, number>, unchanging: string}>}
 */
export const contents = async () =>
  (await fetchFile("assets/rulewright/contents.json", { cache: "no-store" })).json();

/**
 * The release that a page belongs to. The pages of an exported site do not say.
 * @param {Document} page
 */
export const releaseStampOf = (page) => page.querySelector("main")?.getAttribute("data-release") ?? undefined;
