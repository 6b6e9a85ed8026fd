// A line of play whose boards came with it, to step through: a puzzle's refutation, or its solution.

import { h, update } from './dom.js';
import { announceLastMove } from './notices.js';
import { MoveList, stepButtons } from './panels.js';

/** @import {Board} from './board.js' */
/** @import {BoardView, Idea, Rules} from './types.js' */
/** @typedef {{line: string[], boards: BoardView[], key?: number, idea?: Idea | null}} Shown */

export class LineOfPlay {
  #list = new MoveList();
  #steps = h('div', { class: 'tools steps' });
  elements = [this.#list.element, this.#steps];
  #ply = 0;
  #board;
  #rules;
  #shown;

  /** @param {Board} board @param {Rules} rules @param {Shown} shown */
  constructor(board, rules, shown) {
    this.#board = board;
    this.#rules = rules;
    this.#shown = shown;
    this.#visit(shown.key ?? 0);
  }

  /** @param {number} plies */
  step(plies) {
    this.#visit(this.#ply + plies);
  }

  /** @param {number} ply */
  #visit(ply) {
    const { line, boards, idea } = this.#shown;
    this.#ply = Math.max(0, Math.min(ply, boards.length - 1));
    const [first, view] = [boards[0], boards[this.#ply]];
    if (!first || !view) return;
    this.#board.show(this.#rules, view, { marked: idea?.plies === this.#ply ? idea.cells : [] });
    this.#list.show(first.turn, line, this.#ply, { onPick: (picked) => this.#visit(picked) });
    update(this.#steps, ...stepButtons(this.#ply, line.length, (plies) => this.step(plies)));
    announceLastMove(view);
  }
}

/** Lets ← and → step, unless something else has a use for them.
 * @param {AbortSignal} signal @param {(plies: number) => unknown} step */
export function stepWithArrows(signal, step) {
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const taken = event.defaultPrevented || event.altKey || event.metaKey;
    if (taken || (event.target instanceof Element && event.target.closest('dialog, select'))) return;
    if (event.key === 'ArrowLeft') step(-1);
    if (event.key === 'ArrowRight') step(1);
  };
  document.addEventListener('keydown', onKey, { signal });
}
