// Moves as the cells that they touch. The server tells them, so that nothing here reads notation.

/** @import {BoardView, MoveCells} from './types.js' */

/** @param {BoardView} view @param {string} move Legal in `view`, or one of the last two played. @returns {MoveCells} */
export function cellsOf(view, move) {
  const [from, to] = view.steps[move];
  return { move, from, to };
}
