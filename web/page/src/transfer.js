// Export and Import: saved games as a game file, to move them between devices.

import { api } from './api.js';
import { button, h } from './dom.js';
import { openDialog, report } from './notices.js';
import { session, t } from './session.js';

/** Long enough for any browser to have begun the download. */
const KEEP_FILE_MS = 60_000;

/** @typedef {{text: string, rejected: number, reasons: {line: number, text: string}[]}} Imported */

/** @param {string} name @param {string} text @param {string} type */
export function download(name, text, type = 'text/plain') {
  const href = URL.createObjectURL(new Blob([text], { type: `${type};charset=utf-8` }));
  h('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}

/** A button that asks for a file, and the hidden field behind it.
 * @param {string} label @param {(file: File) => unknown} take */
export function fileButton(label, take) {
  const chooser = h('input', { type: 'file', hidden: true });
  chooser.addEventListener('change', () => {
    const [file] = chooser.files ?? [];
    // Otherwise the same file, once fixed, could not be chosen again.
    chooser.value = '';
    if (file) take(file);
  });
  return [button(label, () => chooser.click(), { icon: 'share' }), chooser];
}

async function exportGames() {
  /** @type {{file: string, unreadable: number[]}} */
  const { file, unreadable } = await api('export', { patient: true });
  download('oxo-games.txt', file);
  if (unreadable.length > 0) report(t('export-partial', { count: unreadable.length }));
}

/** @param {File} file @param {() => Promise<unknown>} refresh */
async function importGames(file, refresh) {
  if (file.size > session.limits.file) return report(t('import-large', { count: session.limits.file >> 20 }));
  /** @type {Imported} */
  const { text, rejected, reasons } = await api('import', { body: file, patient: true });
  await refresh();
  if (rejected === 0) return report(text);
  const items = reasons.map(({ line, text }) => h('li', {}, `${t('import-line', { count: line })} ${text}`));
  const more = rejected > reasons.length && h('p', {}, t('import-more', { count: rejected - reasons.length }));
  openDialog(t('import'), h('div', { class: 'form rejected' }, h('p', {}, text), h('ul', {}, ...items), more));
}

/** @param {() => Promise<unknown>} refresh Lists the games again. */
export function transferButtons(refresh) {
  return [
    button(t('export'), exportGames, { icon: 'download' }),
    ...fileButton(t('import'), (file) => importGames(file, refresh)),
  ];
}
