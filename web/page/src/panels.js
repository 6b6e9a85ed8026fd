// The parts that stand beside a board on several pages.

import { button, h, refill } from './dom.js';
import { PLAYERS, stoneIcon } from './drawing.js';
import { t } from './session.js';

/** @import {Child} from './dom.js' */
/** @import {BoardView, Mistake, Player, Rules} from './types.js' */

/** More stones in hand than this are shown as one stone and a count. */
const MOST_DRAWN_IN_HAND = 6;

/** @param {Player} player @param {number} count */
export function hand(player, count) {
  const stones =
    count > MOST_DRAWN_IN_HAND
      ? [stoneIcon(player), `×${count}`]
      : Array.from({ length: count }, () => stoneIcon(player));
  return h('span', { class: 'hand', role: 'img', 'aria-label': t('in-hand', { player, count }) }, ...stones);
}

/** @param {BoardView} board */
export function hands({ hand: { x, o } }) {
  return x + o > 0 && h('div', { class: 'hands' }, hand('X', x), hand('O', o));
}

/** @param {Rules} rules @param {Child[]} more */
export function rulesCard(rules, ...more) {
  return h('section', { class: 'card rules' }, h('h1', {}, rules.title), h('p', {}, rules.description), ...more);
}

/** @param {string} title @param {string | null} detail @param {Player | null} player @param {string} style */
export function status(title, detail, player, style = '') {
  return h(
    'div',
    { class: `status ${style}` },
    player && stoneIcon(player),
    h('div', {}, h('strong', {}, title), detail && h('span', {}, detail)),
  );
}

/** The moves in two columns, X's and O's. */
export class MoveList {
  element = h('div', { class: 'moves', role: 'group', 'aria-label': t('moves'), tabindex: 0 });

  /** @param {Player} first Who made the first move. @param {string[]} moves @param {number} current Plies played.
   * @param {{onPick?: (ply: number) => unknown, mistakes?: Mistake[], fork?: number}} options
   *   The moves after `fork` are a side line. */
  show(first, moves, current, { onPick, mistakes = [], fork = Infinity } = {}) {
    this.element.classList.toggle('steppable', Boolean(onPick));
    const marked = new Map(mistakes.filter(({ mark }) => mark).map((mistake) => [mistake.ply, mistake]));
    const cells = moves.map((move, index) => {
      const ply = index + 1;
      const mistake = marked.get(ply);
      const style = `move ${ply === current ? 'current' : ''} ${mistake?.mark ?? ''} ${ply > fork ? 'aside' : ''}`;
      const label = mistake ? `${move} ${mistake.proven ? '??' : '?!'}` : move;
      if (!onPick) return h('span', { class: style }, label);
      return h(
        'button',
        {
          type: 'button',
          class: style,
          'data-key': `ply-${ply}`,
          'aria-current': ply === current,
          onclick: () => onPick(ply),
        },
        label,
      );
    });
    if (first !== PLAYERS[0] && cells.length > 0) cells.unshift(h('span', { class: 'move' }, '…'));
    const numbered = cells.flatMap((cell, index) =>
      index % 2 ? [cell] : [h('span', { class: 'number' }, index / 2 + 1), cell],
    );
    refill(this.element, ...(numbered.length > 0 ? numbered : [h('p', { class: 'empty' }, t('no-moves'))]));
    const shown = this.element.querySelector('.current');
    const [left, top] = shown instanceof HTMLElement ? [shown.offsetLeft, shown.offsetTop] : [0, 0];
    this.element.scrollTo(left - this.element.clientWidth / 2, top - this.element.clientHeight / 2);
  }
}

/** @param {number} ply @param {number} plies @param {(plies: number) => unknown} step */
export function stepButtons(ply, plies, step) {
  return [
    button(t('step-first'), () => step(-Infinity), { icon: 'first', bare: true, enabled: ply > 0 }),
    button(t('step-back'), () => step(-1), { icon: 'previous', bare: true, repeats: true, enabled: ply > 0 }),
    button(t('step-on'), () => step(1), { icon: 'next', bare: true, repeats: true, enabled: ply < plies }),
    button(t('step-last'), () => step(Infinity), { icon: 'last', bare: true, enabled: ply < plies }),
  ];
}

/** The three columns of a page with a board.
 * @param {Child[]} middle @param {Child[]} right @param {Child[]} left */
export function stage(middle, right, left) {
  const columns = [h('div', { class: 'middle' }, ...middle), h('div', { class: 'right' }, ...right)];
  return h('div', { class: 'stage' }, ...columns, h('div', { class: 'left' }, ...left));
}
