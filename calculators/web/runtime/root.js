/** The site's root, under whatever path it is hosted. */
export const ROOT = new URL("../../../", import.meta.url);
