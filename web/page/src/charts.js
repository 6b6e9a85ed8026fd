// The review's graph and the bars of the statistics.

import { h, pointIn, svg } from './dom.js';
import { t } from './session.js';

/** @import {Review, Tally} from './types.js' */

const GRAPH = { left: 24, right: 252, width: 260, height: 120 };
const HEIGHTS = { win: 14, draw: 60, loss: 106 };
/** Half the width of a mistake's mark. */
const MARK = 6;

/** Who was winning after each move: X above the middle, O below.
 * @param {Review} review @param {number} current @param {(ply: number) => unknown} onPick */
export function valueGraph({ points, exact, mistakes }, current, onPick) {
  const step = (GRAPH.right - GRAPH.left) / Math.max(1, points.length - 1);
  const x = (/** @type {number} */ ply) => GRAPH.left + ply * step;
  const y = (/** @type {number} */ ply) => HEIGHTS.draw + points[ply] * (HEIGHTS.win - HEIGHTS.draw);
  const path = points.map((_, ply) => `${x(ply)},${y(ply)}`).join('L');
  const erred = new Map(mistakes.map(({ ply, proven }) => [ply, proven]));
  const dot = (/** @type {number} */ ply) => {
    if (erred.has(ply))
      return svg('path', {
        class: erred.get(ply) ? 'erred' : 'erred doubtful',
        d: `M${x(ply)} ${y(ply) - MARK}l${[MARK, MARK, -MARK, MARK, -MARK, -MARK]}z`,
      });
    return svg('circle', { class: exact ? 'known' : 'unknown', cx: x(ply), cy: y(ply), r: Math.min(2.5, step / 2) });
  };
  const graph = svg(
    'svg',
    { class: 'graph', viewBox: `0 0 ${GRAPH.width} ${GRAPH.height}`, role: 'img', 'aria-label': t('graph') },
    ...[
      ['X', HEIGHTS.win],
      ['=', HEIGHTS.draw],
      ['O', HEIGHTS.loss],
    ].flatMap(([label, height]) => [
      svg('text', { x: 8, y: Number(height) + 4 }, label),
      svg('path', { class: 'rule', d: `M${GRAPH.left} ${height}H${GRAPH.right}` }),
    ]),
    svg('path', { class: 'area', d: `M${x(0)},${HEIGHTS.draw}L${path}V${HEIGHTS.draw}z` }),
    svg('path', { class: 'cursor', d: `M${x(current)} 2V${GRAPH.height - 2}` }),
    svg('path', { class: 'curve', d: `M${path}` }),
    ...points.map((_, ply) => dot(ply)),
  );
  graph.addEventListener('click', (event) => {
    const [picked] = pointIn(graph, event);
    const distance = (/** @type {number} */ ply) => Math.abs(x(ply) - picked);
    // In a long game a mark is wider than a move.
    const marks = [...erred.keys()].filter((ply) => distance(ply) <= MARK);
    onPick((marks.length > 0 ? marks : [...points.keys()]).reduce((a, b) => (distance(b) < distance(a) ? b : a)));
  });
  return graph;
}

/** A table of three counts a row, each row with its stacked bar.
 * @param {string} title @param {string[]} labels @param {string[]} styles @param {Tally[]} tallies */
export function barChart(title, labels, styles, tallies) {
  const rows = tallies.map(({ name, counts }) => {
    const parts = counts.map((count, index) => {
      const part = h('span', { class: styles[index], hidden: count === 0 });
      part.style.flexGrow = String(count);
      return part;
    });
    const heading = h('th', { scope: 'row' }, h('bdi', {}, name), h('div', { class: 'bar' }, ...parts));
    return h('tr', {}, heading, ...counts.map((count) => h('td', {}, count)));
  });
  const headings = labels.map((label, index) =>
    h('th', { scope: 'col' }, h('i', { class: `swatch ${styles[index]}` }), label),
  );
  return h(
    'section',
    { class: 'card chart' },
    h('h2', {}, title),
    h('table', {}, h('thead', {}, h('tr', {}, h('td'), ...headings)), h('tbody', {}, ...rows)),
  );
}
