// An analysis beside its board: each move with its value, and the best line.

import { shortValue } from './board.js';
import { h, refill, update } from './dom.js';
import { t } from './session.js';

/** @import {Analysis, MoveValue} from './types.js' */

export class MoveValues {
  #moves = h('div', { class: 'values', role: 'group', 'aria-label': t('move-values') });
  #line = h('div');
  elements = [this.#moves, this.#line];
  #onMove;
  #onLine;

  /** @param {(move: string) => unknown} onMove @param {() => unknown} onLine */
  constructor(onMove, onLine) {
    this.#onMove = onMove;
    this.#onLine = onLine;
  }

  /** @param {Partial<Analysis>} analysis @param {boolean} over */
  show({ moves = [], line = [] }, over) {
    this.#moves.hidden = over;
    refill(this.#moves, ...moves.map((entry) => this.#button(entry)));
    const follow = { type: 'button', class: 'best-line', 'data-key': 'best-line', onclick: this.#onLine };
    update(this.#line, line.length > 0 && h('button', follow, t('best-line', { move: line.join(' ') })));
  }

  /** @param {MoveValue} entry */
  #button(entry) {
    const { move, text, value } = entry;
    const attributes = { type: 'button', 'data-key': move, title: text, onclick: () => this.#onMove(move) };
    return h('button', attributes, move, ' ', h('b', { class: `chip ${value ?? ''}` }, shortValue(entry)));
  }
}
