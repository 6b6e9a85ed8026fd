// What both transports have in common.

/** The server said no, or (with status 0) could not be reached. */
export class Refusal extends Error {
  /** @param {number} status @param {string} code @param {string} message
   * @param {string} [option] The rule option at fault. */
  constructor(status, code, message, option) {
    super(message);
    this.status = status;
    this.code = code;
    this.option = option;
  }
}

/**
 * @typedef {object} Call
 * @property {string} [method]
 * @property {object} [body]
 * @property {string} [token]
 * @property {AbortSignal} [signal]
 * @property {boolean} [patient] For the engine's work, which may take as long as the server shows signs of life.
 */

/** A file goes as it is, and anything else as JSON. @param {object | undefined} body */
export const encode = (body) => (body instanceof Blob ? body : body && JSON.stringify(body));

/** @param {number} ms @returns {Promise<void>} */
export function pause(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
