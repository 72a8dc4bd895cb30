/** What a transport throws when the host says no, or cannot be reached. Its message is in the reader's language. */
export class Refusal extends Error {
  /** @param {string} message @param {string} code */
  constructor(message, code) {
    super(message);
    this.code = code;
  }
}
