// What a review adds to the analysis board: the graph and the mistakes.

import { valueGraph } from './charts.js';
import { button, h, refill } from './dom.js';
import { address } from './navigation.js';
import { t } from './session.js';

/** @import {Mistake, Review, Rules} from './types.js' */
/** @import {Variation} from './variation.js' */

/** @param {{rules: Rules, start: string, moves: string[]}} game */
export function reviewAddress({ rules, start, moves }) {
  return address('review', { rules: rules.flags, position: start, moves: moves.join(' ') });
}

/** @param {Mistake} mistake */
export const finding = ({ player, move, text }) => `${player} ${move} · ${text}`;

export class Findings {
  element = h('section', { class: 'card findings' }, h('h2', {}, t('review')), h('p', {}, t('analysing')));
  /** @type {Review | null} */
  review = null;
  #onPick;

  /** @param {(ply: number, move: number) => unknown} onPick Gets the place to show, and the move that was meant. */
  constructor(onPick) {
    this.#onPick = onPick;
  }

  /** Those that lie on the line followed, or where it leaves the game. @param {Variation} place */
  mistakes({ fork }) {
    return this.review?.mistakes.filter(({ ply }) => ply <= fork + 1) ?? [];
  }

  /** The mistake about to be made or just made. If there are both, `meant` tells which.
   * @param {Variation} place @param {number | null} meant */
  mistakeAt(place, meant) {
    if (place.ply > place.fork) return undefined;
    const near = this.mistakes(place).filter(({ ply }) => ply === place.ply || ply === place.ply + 1);
    return near.find(({ ply }) => ply === meant) ?? near.at(-1);
  }

  /** @param {string} reason */
  fail(reason) {
    refill(this.element, h('h2', {}, t('review')), h('p', { class: 'problem', role: 'alert' }, reason));
  }

  /** @param {Variation} place */
  draw(place) {
    if (!this.review) return;
    const { exact, mistakes } = this.review;
    const entries = mistakes.map((mistake) =>
      h(
        'li',
        {},
        button(finding(mistake), () => this.#onPick(mistake.ply - 1, mistake.ply), { style: 'finding' }),
      ),
    );
    refill(
      this.element,
      h('h2', {}, t('review')),
      valueGraph(this.review, place.inGame().ply, (ply) => this.#onPick(ply, ply)),
      entries.length > 0 ? h('ul', {}, ...entries) : h('p', {}, exact ? t('no-mistakes') : t('no-mistakes-found')),
    );
  }
}
