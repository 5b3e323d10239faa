/** Why something cannot be opened or done: the id of a message, and what goes in it. */
export class Refusal extends Error {
  /**
   * @param {string} id
   * @param {number[]} values
   */
  constructor(id, ...values) {
    super(id);
    this.values = values;
  }
}
