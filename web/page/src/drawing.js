// The board's SVG parts. A cell is 100 units wide.

import { svg } from './dom.js';
import { Layout, UNIT } from './layout.js';

/** @import {Point} from './layout.js' */
/** @import {ByPlayer, Geometry, Player, MoveCells} from './types.js' */

/** @type {Player[]} */
export const PLAYERS = ['X', 'O'];

/** @param {Player} player @returns {Player} */
export const other = (player) => (player === 'X' ? 'O' : 'X');

/** @template T @param {ByPlayer<T>} pair @param {Player} player */
export const of = (pair, player) => (player === 'X' ? pair.x : pair.o);

/** @param {SVGElement} element @param {Point} point */
export function moveTo(element, [x, y]) {
  element.style.transform = `translate(${x}px, ${y}px)`;
}

/** @param {Point} point @param {string} style @param {SVGElement[]} children */
export function at(point, style, ...children) {
  const group = svg('g', { class: style }, ...children);
  moveTo(group, point);
  return group;
}

/** @param {Layout} layout @param {string} cell @param {string} style */
export function tile(layout, cell, style) {
  const shape = layout.pointed ? svg('circle', { r: 44 }) : svg('rect', { x: -50, y: -50, width: UNIT, height: UNIT });
  return at(layout.centre(cell), style, shape);
}

/** Marks where the last move landed, for those who cannot tell by its colour.
 * @param {Layout} layout @param {string} cell */
export function outline(layout, cell) {
  const corners = 'M-44-33v-11h11M33-44h11v11M44 33v11h-11M-33 44h-11v-11';
  const shape = layout.pointed ? svg('circle', { r: 44, pathLength: 48 }) : svg('path', { d: corners });
  return at(layout.centre(cell), 'outline', shape);
}

/** A stone centred on the origin. The two differ by their sign as well as their colour.
 * @param {Player} player @param {number | null} number To show in place of the sign. */
export function stone(player, number = null) {
  const sign =
    player === 'X'
      ? svg('path', { class: 'sign', d: 'M-12-12 12 12M12-12-12 12' })
      : svg('circle', { class: 'sign', r: 14.5 });
  const parts = [
    svg('circle', { class: 'shade', r: 35.5, cy: 3.5 }),
    svg('circle', { class: 'edge', r: 35 }),
    svg('circle', { class: 'face', r: 29.5 }),
  ];
  return svg(
    'g',
    { class: `stone stone-${player}` },
    ...parts,
    number ? svg('text', { class: 'number' }, number) : sign,
  );
}

/** @param {Player} player */
export function stoneIcon(player) {
  return svg('svg', { class: 'stone-icon', viewBox: '-40 -39 80 80', 'aria-hidden': true }, stone(player));
}

/** @param {Point[]} points */
const through = (points) => `M${points.join('L')}`;

/** Each point's name, on the side where it is clearest of the tracks, and outside any mark that covers the point.
 * @param {Layout} layout @param {string[]} covered */
export function names(layout, covered) {
  const name = (/** @type {string} */ cell) => {
    const [x, y] = layout.centre(cell);
    const bearing = (/** @type {Point} */ to) => Math.atan2(to[1] - y, to[0] - x);
    const leaving = layout.tracks.flatMap(([from, to], index) => {
      const path = layout.paths[index];
      return from === cell ? [bearing(path[1])] : to === cell ? [bearing(path[path.length - 2])] : [];
    });
    const clearance = (/** @type {number} */ angle) => -Math.max(...leaving.map((way) => Math.cos(way - angle)), -1);
    const angles = Array.from({ length: 16 }, (_, turn) => ((turn - 6) * Math.PI) / 8);
    const angle = angles.reduce((best, next) => (clearance(next) > clearance(best) + 0.01 ? next : best));
    const away = covered.includes(cell) ? 49 : 27;
    return svg('text', { x: x + away * Math.cos(angle), y: y + away * Math.sin(angle) }, cell);
  };
  return layout.drawn ? layout.cells.map(name) : [];
}

/** Marks a point where no stone may be placed. @param {Layout} layout @param {string} cell */
export function barrier(layout, cell) {
  return at(layout.centre(cell), 'barrier', svg('circle', { r: 15 }), svg('path', { d: 'M-8 0H8' }));
}

/** Squares where stones jump; points joined by lines where they slide.
 * @param {Layout} layout */
export function surface(layout) {
  const { width, height, paths, rows, cells } = layout;
  const wood = svg('rect', { class: 'wood', width, height });
  if (!layout.pointed) {
    const dark = rows.flatMap((row, y) => row.filter((_, x) => (x + y) % 2 === 1));
    return svg('g', {}, wood, ...dark.map((cell) => tile(layout, cell, 'dark-square')));
  }
  const d = paths.map(through).join('');
  const points = cells.map((cell) => at(layout.centre(cell), 'point', svg('circle', { r: 6 })));
  return svg('g', { class: 'tracked' }, wood, svg('path', { class: 'tracks', d }), ...points);
}

/** The stroke through a finished line, or round a finished square. Any other shape has a disc for each stone, and
 * follows the tracks that join them.
 * @param {Layout} layout @param {string[]} cells In reading order. */
export function lineThrough(layout, cells) {
  const points = cells.map((cell) => layout.centre(cell));
  const [[x1, y1], [x2, y2]] = [points[0], points[points.length - 1]];
  const span = Math.hypot(x2 - x1, y2 - y1);
  const stroke = (/** @type {Point[]} */ way) => svg('path', { class: 'line', pathLength: 1, d: through(way) });
  if (!layout.drawn) {
    const apart = Math.max(Math.abs(x2 - x1), Math.abs(y2 - y1)) / UNIT;
    const straight = points.every(([x, y]) => Math.abs((x - x1) * (y2 - y1) - (y - y1) * (x2 - x1)) < span);
    if (straight && apart === points.length - 1) return stroke([points[0], [x2, y2]]);
    const block =
      points.length === 4 && x2 - x1 === UNIT && y2 - y1 === UNIT && points[2][0] === x1 && points[1][0] === x2;
    if (block) return stroke([0, 1, 3, 2, 0].map((index) => points[index]));
  }
  const joins = layout.paths.filter((_, index) => layout.tracks[index].every((cell) => cells.includes(cell)));
  const discs = points.map(([cx, cy]) => svg('circle', { cx, cy, r: 43.5 }));
  return svg('g', { class: 'shape' }, svg('path', { d: joins.map(through).join('') }), ...discs);
}

/** Points at a move: a ring for a placement, an arrow for a stone that moves.
 * @param {Layout} layout @param {MoveCells} step */
export function pointer(layout, { from, to }) {
  if (!from) return at(layout.centre(to), 'pointer', svg('circle', { r: 33 }));
  const [[x1, y1], [x2, y2]] = [layout.centre(from), layout.centre(to)];
  const tip = Math.hypot(x2 - x1, y2 - y1) - 8;
  const transform = `rotate(${(Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI})`;
  return at([x1, y1], 'pointer', svg('path', { transform, d: `M22-5H${tip - 24}v-11l24 16-24 16V5H22z` }));
}

/** A small picture of a board. There is no room beside a stone, so its place in the order replaces its sign.
 * @param {Geometry} geometry @param {ByPlayer<string[]>} stones @param {boolean} ordered */
export function thumbnail(geometry, stones, ordered = false) {
  const layout = new Layout(geometry);
  const placed = PLAYERS.flatMap((player) =>
    of(stones, player).map((cell, index) => at(layout.centre(cell), '', stone(player, ordered ? index + 1 : null))),
  );
  const viewBox = `0 0 ${layout.width} ${layout.height}`;
  return svg('svg', { class: 'thumbnail', viewBox, 'aria-hidden': true }, surface(layout), ...placed);
}
