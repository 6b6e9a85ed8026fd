// Showing what goes wrong in the workers.

import { byId, fill, h } from '../../page/src/dom.js';
import { report, showTrouble } from '../../page/src/notices.js';
import { t } from '../../page/src/session.js';

/** Stays above every page for as long as games are not being saved, and covers nothing. */
const banner = h('div', { class: 'unsaved', role: 'alert' });
/** @type {string | null} */
let trouble = null;

export const isSaving = () => trouble === null;

function draw() {
  fill(banner, trouble && h('p', { class: 'banner problem' }, t(`storage-${trouble}`)));
  if (trouble) byId('main').prepend(banner);
}

/** @param {{trouble?: string | null, stalled?: boolean, tableUnsaved?: boolean, engineMissing?: boolean}} alert */
export function showAlert(alert) {
  if (alert.stalled) report(t('engine-failed'));
  if (alert.tableUnsaved) report(t('table-unsaved'));
  if ('engineMissing' in alert) showTrouble(showAlert, alert.engineMissing ? t('engine-missing') : null);
  if (alert.trouble === undefined) return;
  trouble = alert.trouble;
  draw();
}

// The first trouble comes before the words for it do, and the language can change.
new MutationObserver(draw).observe(document.documentElement, { attributeFilter: ['lang'] });
