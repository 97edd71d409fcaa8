/**
 * Adds a style sheet that only some pages need. Resolves once it has loaded, or has failed to.
 * @param {URL} address
 */
export function addStyleSheet({ href }) {
  if ([...document.styleSheets].some((sheet) => sheet.href === href)) return undefined;
  return new Promise((onload) => {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror: onload }));
  });
}
