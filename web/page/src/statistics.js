// Statistics over the saved games.

import { barChart } from './charts.js';
import { fill, h } from './dom.js';
import { load } from './requests.js';
import { session, t } from './session.js';

/** @import {Page, Statistics} from './types.js' */

/** @type {Page} */
export async function statisticsPage(root, _params, signal) {
  /** @type {Statistics} */
  const statistics = await load('statistics', { signal });
  const bySide = [t('x-wins'), t('drawn'), t('o-wins')];
  /** @param {string} label @param {number} value */
  const figure = (label, value) =>
    h(
      'div',
      { class: 'card' },
      h('dt', {}, label),
      h('dd', {}, value.toLocaleString(session.language, { maximumFractionDigits: 1 })),
    );
  const figures = h(
    'dl',
    { class: 'figures' },
    figure(t('menu-games'), statistics.games),
    ...statistics.results.map((count, index) => figure(bySide[index], count)),
    statistics.mean_moves != null && figure(t('mean-moves'), statistics.mean_moves),
    statistics.mean_seconds != null && figure(t('mean-seconds'), statistics.mean_seconds),
  );
  const games = statistics.by_game;
  const opponents = statistics.by_opponent.filter(({ level }) => level);
  const pairs = statistics.head_to_head.map(({ name, against, counts }) => ({
    name: t('versus', { from: name || t('no-name'), to: against || t('no-name') }),
    counts,
  }));
  const record = [t('won'), t('drawn'), t('lost')];
  const values = ['win', 'draw', 'loss'];
  fill(
    root,
    h(
      'div',
      { class: 'sheet' },
      h('h1', {}, t('menu-statistics')),
      h('p', { class: 'remark' }, t('finished-only', { count: statistics.unfinished })),
      statistics.warning && h('p', { class: 'card problem' }, statistics.warning),
      statistics.games > 0 ? figures : statistics.unfinished === 0 && h('p', { class: 'card' }, t('no-games')),
      opponents.length > 0 && barChart(t('by-opponent'), record, values, opponents),
      pairs.length > 0 && barChart(t('head-to-head'), record, values, pairs),
      games.length > 0 && barChart(t('by-game'), bySide, ['side-x', 'draw', 'side-o'], games),
    ),
  );
}
