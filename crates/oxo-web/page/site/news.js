// What the worker says without being asked.

import { byId, fill, h } from '../dom.js';
import { report, showTrouble } from '../notices.js';
import { t } from '../session.js';

/** Stays above every page for as long as games are not being saved, and covers nothing. */
const banner = h('div', { class: 'unsaved', role: 'alert' });
/** @type {string | null} */
let trouble = null;

export const isSaving = () => trouble === null;

function draw() {
  fill(banner, trouble && h('p', { class: 'banner problem' }, t(`storage-${trouble}`)));
  if (trouble) byId('main').prepend(banner);
}

/** @param {{trouble?: string | null, stalled?: boolean, unkept?: boolean, engineMissing?: boolean}} news */
export function showNews(news) {
  if (news.stalled) report(t('engine-failed'));
  if (news.unkept) report(t('table-unkept'));
  if ('engineMissing' in news) showTrouble(showNews, news.engineMissing ? t('engine-missing') : null);
  if (news.trouble === undefined) return;
  trouble = news.trouble;
  draw();
}

// The first trouble comes before the words for it do, and the language can change.
new MutationObserver(draw).observe(document.documentElement, { attributeFilter: ['lang'] });
