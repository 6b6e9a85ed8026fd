// Loading a board file into the choice of rules, and saving the choice as one.

import { Refusal, api } from './api.js';
import { button, fill, h } from './dom.js';
import { t } from './session.js';
import { download, fileButton } from './transfer.js';

/** @import {Rules} from './types.js' */

/** @param {(rules: Rules) => void} use @param {() => Promise<Rules>} chosen */
export function boardFileButtons(use, chosen) {
  const problem = h('p', { class: 'problem', role: 'alert' });
  /** @param {string} subject @param {() => Promise<unknown>} act */
  const attempt = async (subject, act) => {
    fill(problem);
    try {
      await act();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(problem, subject + error.message);
      problem.scrollIntoView({ block: 'nearest' });
    }
  };
  const load = (/** @type {File} */ file) =>
    attempt(`${file.name}: `, async () => use(await api('board', { body: file })));
  const save = () =>
    attempt('', async () => {
      const { flags, preset } = await chosen();
      const { file } = await api('board/export', { body: { rules: flags } });
      download(`${preset ?? 'board'}.toml`, file);
    });
  const buttons = [...fileButton(t('board-file'), load), button(t('save-board'), save, { icon: 'download' })];
  return h('div', { class: 'board-files' }, ...buttons, problem);
}
