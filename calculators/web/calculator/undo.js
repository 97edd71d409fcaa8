// The documents that Undo goes back through.

const STEPS = 200;

export class UndoHistory {
  /** @type {string[]} */
  #documents = [];
  #typingIn = "";

  get isEmpty() {
    return this.#documents.length === 0;
  }

  /**
   * @param {string | undefined} document As it was before the action.
   * @param {string[]} [action] Keystrokes in one box are undone together.
   */
  push(document, [name, place] = []) {
    const typingIn = { set: `input ${place}`, rename: "name" }[name] ?? "";
    if (document && (!typingIn || typingIn !== this.#typingIn)) {
      this.#documents = [...this.#documents, document].slice(-STEPS);
    }
    this.#typingIn = typingIn;
  }

  pop() {
    this.#typingIn = "";
    return this.#documents.pop();
  }

  clear() {
    this.#typingIn = "";
    this.#documents = [];
  }
}
