/** What a transport throws when the host says no, or cannot be reached. Its message is in the reader's language. */
export class Refusal extends Error {
  /** @param {string} message @param {string} code @param {Api.FaultShown[]} faults those of a refused island */
  constructor(message, code, faults = []) {
    super(message);
    this.code = code;
    this.faults = faults;
  }
}
