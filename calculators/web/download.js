/** The most that Discord takes in one message. */
export const MESSAGE_LENGTH = 2000;

/**
 * Hands the reader a file.
 * @param {string} name The browser makes it safe for a file.
 * @param {Blob} content
 */
export function downloadFile(name, content) {
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download: name }).click();
}
