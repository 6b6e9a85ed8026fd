// What a review adds to the analysis board: the graph and the mistakes.

import { valueGraph } from './charts.js';
import { button, fill, h, refill } from './dom.js';
import { PLAYERS } from './drawing.js';
import { address } from './navigation.js';
import { currentRules, t } from './session.js';
import { Variation } from './variation.js';

/** @import {BoardView, ByPlayer, Mistake, Refutation, Review, Rules, SeatSpec} from './types.js' */

/** @param {{rules: Rules, start: string, moves: string[], board?: BoardView, seats?: ByPlayer<SeatSpec>}} game */
export function reviewAddress({ rules, start, moves, board, seats }) {
  const { reason, result } = board?.outcome ?? {};
  return address('review', {
    rules: rules.flags,
    position: start,
    moves: moves.join(' '),
    resigned: reason === 'resignation' ? PLAYERS.find((player) => player !== result) : null,
    agreed: reason === 'agreement' ? 1 : null,
    ...(seats && {
      x: seats.x.level ?? 'human',
      o: seats.o.level ?? 'human',
      xname: seats.x.name,
      oname: seats.o.name,
    }),
  });
}

/** What a review's address says of its game beside the moves. */
export class GameDetails {
  /** @param {URLSearchParams} params */
  constructor(params) {
    /** To keep in the address. */
    this.params = Object.fromEntries(
      ['resigned', 'agreed', 'x', 'o', 'xname', 'oname'].map((name) => [name, params.get(name)]),
    );
    this.ending = { resigned: params.get('resigned'), agreed: params.has('agreed') };
    /** @param {string} side @returns {SeatSpec} */
    const seat = (side) => ({
      name: params.get(`${side}name`) ?? '',
      level: params.get(side) === 'human' ? null : params.get(side),
    });
    /** Null for moves that nobody played, such as those of an analysis. */
    this.seats = params.has('x') ? { x: seat('x'), o: seat('o') } : null;
  }
}

/** With the move's number in the list, where each row starts with X's move. @param {Mistake} mistake */
export function describeMistake({ ply, player, move, text }) {
  return `${Math.floor(ply / 2) + (player === 'X' ? 1 : ply % 2)}. ${player} ${move} · ${text}`;
}

export class ReviewCard {
  element = h('section', { class: 'card review' }, h('h2', {}, t('review')), h('p', {}, t('analysing')));
  /** @type {Review | null} */
  review = null;
  #graph = h('div');
  /** The button of each mistake, by its ply. @type {Map<number, HTMLElement>} */
  #entries = new Map();
  /** The refutation that was last asked for, and the moves that lead to it.
   * @type {{refutation: Refutation, before: string[]} | null} */
  #opened = null;
  #onPick;

  /** @param {(ply: number, move: number) => unknown} onPick Gets the place to show, and the move that was meant. */
  constructor(onPick) {
    this.#onPick = onPick;
  }

  /** Those that lie on the line followed, or where it leaves the game. @param {Variation} place */
  mistakes({ fork }) {
    return this.#all().filter(({ ply }) => ply <= fork + 1);
  }

  /** The mistakes, and the missed wins that cost nothing. */
  #all() {
    return [...(this.review?.mistakes ?? []), ...(this.review?.notes ?? [])].sort((a, b) => a.ply - b.ply);
  }

  /** The place in a mistake's refutation where its idea shows. @param {Variation} place @param {Mistake} mistake */
  refute({ game }, { ply, refutation }) {
    const before = game.slice(0, ply - 1);
    this.#opened = { refutation, before };
    return new Variation(game, before.length + refutation.key, [...before, ...refutation.line]);
  }

  /** The words and the marks of the refutation that is being stepped through. @param {Variation} place */
  refutationAt({ moves, ply }) {
    if (!this.#opened) return null;
    const { refutation, before } = this.#opened;
    const [step, { line, idea, text }] = [ply - before.length, refutation];
    const follows = step > 0 && step <= line.length && [...before, ...line].every((move, at) => move === moves[at]);
    return follows ? { text, marked: idea?.plies === step ? idea.cells : [] } : null;
  }

  /** The mistake about to be made or just made. If there are both, `meant` tells which.
   * @param {Variation} place @param {number | null} meant */
  mistakeAt(place, meant) {
    if (place.ply > place.fork) return undefined;
    const near = this.mistakes(place).filter(({ ply }) => ply === place.ply || ply === place.ply + 1);
    return near.find(({ ply }) => ply === meant) ?? near.at(-1);
  }

  /** The moves to keep in order to try again. A refutation stands for the mistake that it refutes.
   * @param {Variation} place @param {number | null} meant */
  movesToKeep(place, meant) {
    const refuted = this.#opened && this.refutationAt(place) ? this.#opened.before.length + 1 : null;
    if (refuted === null && place.ply > place.fork) return place.played();
    const ply = refuted ?? this.mistakeAt(place, meant)?.ply ?? place.ply;
    return place.game.slice(0, this.review?.retry[ply] ?? ply);
  }

  /** @param {string} reason */
  fail(reason) {
    refill(this.element, h('h2', {}, t('review')), h('p', { class: 'problem', role: 'alert' }, reason));
  }

  /** The list is made once, so that it keeps its place. @param {Review} review */
  show(review) {
    this.review = review;
    const entry = (/** @type {Mistake} */ mistake) =>
      button(describeMistake(mistake), () => this.#onPick(mistake.ply - 1, mistake.ply), {
        style: `review-entry ${mistake.mark ?? ''}`,
      });
    this.#entries = new Map(this.#all().map((mistake) => [mistake.ply, entry(mistake)]));
    const items = [...this.#entries.values()].map((each) => h('li', {}, each));
    refill(
      this.element,
      h('h2', {}, t('review')),
      this.#graph,
      items.length > 0 ? h('ul', {}, ...items) : h('p', {}, review.exact ? t('no-mistakes') : t('no-mistakes-found')),
      ...review.remarks.map(({ text }) => h('p', {}, text)),
      review.learn &&
        h(
          'a',
          { class: 'button', href: address('learn', { rules: currentRules(), side: review.learn }) },
          t('learn-this'),
        ),
    );
  }

  /** @param {Variation} place @param {number | null} meant */
  draw(place, meant) {
    if (!this.review) return;
    fill(
      this.#graph,
      valueGraph(this.review, place.inGame().ply, (ply) => this.#onPick(ply, ply)),
    );
    const current = this.mistakeAt(place, meant)?.ply;
    this.#entries.forEach((entry, ply) => entry.setAttribute('aria-current', String(ply === current)));
  }
}
