// Moves as the cells that they touch.

/** @import {Step} from './types.js' */

/** @param {string} move @returns {Step} */
export function stepOf(move) {
  const [first, second] = move.split('-');
  return second ? { move, from: first, to: second } : { move, from: null, to: first };
}
