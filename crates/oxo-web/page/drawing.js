// The board's SVG parts. A cell is 100 units wide.

import { svg } from './dom.js';

/** @import {ByPlayer, Geometry, Player} from './types.js' */

export const UNIT = 100;
const LETTERS = 'abcdefghijk';

/** @type {Player[]} */
export const PLAYERS = ['X', 'O'];

/** @template T @param {ByPlayer<T>} pair @param {Player} player */
export const of = (pair, player) => (player === 'X' ? pair.x : pair.o);

/** @param {number} column @param {number} row */
export const cellName = (column, row) => `${LETTERS[column]}${row + 1}`;

/** @param {string} cell @returns {[number, number]} */
export const coordinates = (cell) => [LETTERS.indexOf(cell[0]), Number(cell.slice(1)) - 1];

/** @param {string} cell */
export const centre = (cell) => coordinates(cell).map((index) => (index + 0.5) * UNIT);

/** @param {Geometry} geometry */
export function rowsOfCells({ width, height }) {
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => cellName(column, row)),
  );
}

/** @param {SVGElement} element @param {number[]} point */
export function moveTo(element, [x, y]) {
  element.style.transform = `translate(${x}px, ${y}px)`;
}

/** @param {string} cell @param {string} style @param {SVGElement[]} children */
export function at(cell, style, ...children) {
  const group = svg('g', { class: style }, ...children);
  moveTo(group, centre(cell));
  return group;
}

/** @param {string} cell @param {string} style @param {boolean} round */
export function tile(cell, style, round = false) {
  return at(cell, style, round ? svg('circle', { r: 44 }) : svg('rect', { x: -50, y: -50, width: UNIT, height: UNIT }));
}

/** Marks where the last move landed, for those who cannot tell by its colour.
 * @param {string} cell @param {boolean} round */
export function outline(cell, round) {
  const corners = 'M-44-33v-11h11M33-44h11v11M44 33v11h-11M-33 44h-11v-11';
  return at(cell, 'outline', round ? svg('circle', { r: 44, pathLength: 48 }) : svg('path', { d: corners }));
}

/** A stone centred on the origin. The two differ by their sign as well as their colour.
 * @param {Player} player */
export function stone(player) {
  const sign =
    player === 'X'
      ? svg('path', { class: 'sign', d: 'M-12-12 12 12M12-12-12 12' })
      : svg('circle', { class: 'sign', r: 14.5 });
  const parts = [
    svg('circle', { class: 'shade', r: 35.5, cy: 3.5 }),
    svg('circle', { class: 'edge', r: 35 }),
    svg('circle', { class: 'face', r: 29.5 }),
  ];
  return svg('g', { class: `stone stone-${player}` }, ...parts, sign);
}

/** @param {Player} player */
export function stoneIcon(player) {
  return svg('svg', { class: 'stone-icon', viewBox: '-40 -39 80 80', 'aria-hidden': true }, stone(player));
}

/** Squares where stones jump; points joined by lines where they slide.
 * @param {Geometry} geometry */
export function surface(geometry) {
  const { width, height, tracks } = geometry;
  const cells = rowsOfCells(geometry).flat();
  const wood = svg('rect', { class: 'wood', width: width * UNIT, height: height * UNIT });
  if (tracks.length === 0) {
    const dark = cells.filter((cell) => coordinates(cell).reduce((a, b) => a + b) % 2 === 1);
    return svg('g', {}, wood, ...dark.map((cell) => tile(cell, 'dark-square')));
  }
  const lines = svg('path', {
    class: 'tracks',
    d: tracks.map(([from, to]) => `M${centre(from)}L${centre(to)}`).join(''),
  });
  return svg(
    'g',
    { class: 'tracked' },
    wood,
    lines,
    ...cells.map((cell) => at(cell, 'point', svg('circle', { r: 6 }))),
  );
}

/** The stroke through a finished line, or round a finished square.
 * @param {string[]} cells In reading order. */
export function lineThrough(cells) {
  const isSquare = cells.length === 4 && cells[0][0] === cells[2][0] && cells[0][0] !== cells[1][0];
  const corners = isSquare ? [0, 1, 3, 2, 0] : [0, cells.length - 1];
  return svg('path', { class: 'line', pathLength: 1, d: `M${corners.map((index) => centre(cells[index])).join('L')}` });
}

/** Points at a move: a ring for a placement, an arrow for a stone that moves.
 * @param {string} move */
export function pointer(move) {
  const [from, to] = move.split('-');
  if (!to) return at(from, 'pointer', svg('circle', { r: 33 }));
  const [[x1, y1], [x2, y2]] = [centre(from), centre(to)];
  const tip = Math.hypot(x2 - x1, y2 - y1) - 8;
  const transform = `rotate(${(Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI})`;
  return at(from, 'pointer', svg('path', { transform, d: `M22-5H${tip - 24}v-11l24 16-24 16V5H22z` }));
}

/** A small picture of a board.
 * @param {Geometry} geometry @param {ByPlayer<string[]>} stones */
export function thumbnail(geometry, stones) {
  const placed = PLAYERS.flatMap((player) => of(stones, player).map((cell) => at(cell, '', stone(player))));
  const viewBox = `0 0 ${geometry.width * UNIT} ${geometry.height * UNIT}`;
  return svg('svg', { class: 'thumbnail', viewBox, 'aria-hidden': true }, surface(geometry), ...placed);
}
