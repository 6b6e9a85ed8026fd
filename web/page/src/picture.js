// The picture of a board in play: its stones, which slide from cell to cell, and the marks under and over them.

import { fill, svg } from './dom.js';
import {
  PLAYERS,
  at,
  barrier,
  lineThrough,
  moveTo,
  names,
  of,
  outline,
  pointer,
  stone,
  surface,
  tile,
} from './drawing.js';

/** @import {Layout, Point} from './layout.js' */
/** @import {BoardView, Player, MoveCells} from './types.js' */
/** @typedef {{last: MoveCells | null, selected: string | null, targets: string[], pointers: MoveCells[], faint?: string}} Marks */

export class Picture {
  #under = svg('g');
  #lines = svg('g', { class: 'lines' });
  #names = svg('g', { class: 'names' });
  #stones = svg('g');
  #over = svg('g');
  /** @type {Map<string, {player: Player, element: SVGElement}>} */
  #placed = new Map();
  #drawnLines = '';
  #layout;

  /** @param {Layout} layout */
  constructor(layout) {
    this.#layout = layout;
    const attributes = { 'aria-hidden': true, viewBox: `0 0 ${layout.width} ${layout.height}` };
    this.element = svg(
      'svg',
      attributes,
      surface(layout),
      this.#under,
      this.#lines,
      this.#names,
      this.#stones,
      this.#over,
    );
  }

  /** @param {BoardView} view @param {Marks} marks */
  show(view, { last, selected, targets, pointers, faint }) {
    const layout = this.#layout;
    this.#moveStones(view);
    for (const [cell, { element }] of this.#placed) {
      element.classList.toggle('raised', cell === selected);
      element.classList.toggle('unconfirmed', cell === faint);
      element.classList.toggle('oldest', view.oldest.includes(cell));
    }
    // Drawing a line again would replay its animation.
    if (String(view.lines) !== this.#drawnLines)
      fill(this.#lines, ...view.lines.map((cells) => lineThrough(layout, cells)));
    this.#drawnLines = String(view.lines);
    this.#lines.classList.toggle('losing', view.outcome?.reason === 'misere');
    const trail = view.lines.length === 0 ? last : null;
    fill(
      this.#under,
      trail?.from && tile(layout, trail.from, 'last'),
      trail && tile(layout, trail.to, 'last'),
      selected && tile(layout, selected, 'selected'),
      trail && outline(layout, trail.to),
      ...view.closed.map((cell) => barrier(layout, cell)),
      ...view.oldest.map((cell) => at(layout.centre(cell), 'next-to-move', svg('circle', { r: 35, pathLength: 32 }))),
      ...targets.map((cell) => at(layout.centre(cell), 'target', svg('circle', { r: 12 }))),
    );
    fill(this.#names, ...names(layout, [...this.#placed.keys(), ...view.closed]));
    fill(this.#over, ...pointers.map((step) => pointer(layout, step)));
  }

  /** A stone that left one cell while another filled is the same element, so that it slides.
   * @param {BoardView} view */
  #moveStones(view) {
    const before = this.#placed;
    this.#placed = new Map();
    for (const player of PLAYERS) {
      const cells = of(view.stones, player);
      const lifted = [...before]
        .filter(([cell, old]) => old.player === player && !cells.includes(cell))
        .map(([, old]) => old.element);
      for (const cell of cells) {
        const [old, centre] = [before.get(cell), this.#layout.centre(cell)];
        const element =
          old?.player === player
            ? old.element
            : (lifted.pop() ?? this.#stones.appendChild(at(centre, 'piece', stone(player))));
        if (!element.classList.contains('dragged')) moveTo(element, centre);
        this.#placed.set(cell, { player, element });
      }
      lifted.forEach((element) => element.remove());
    }
  }

  /** Takes up the stone on `cell`, to follow the pointer. Once put down, it stays there until the next `show`.
   * @param {string} cell */
  hold(cell) {
    const piece = this.#placed.get(cell)?.element;
    if (!piece) return null;
    this.#stones.appendChild(piece).classList.add('dragged', 'settled');
    return {
      carry: (/** @type {Point} */ point) => moveTo(piece, point),
      putOn: (/** @type {string} */ target) => {
        piece.classList.remove('dragged');
        moveTo(piece, this.#layout.centre(target));
      },
    };
  }
}
