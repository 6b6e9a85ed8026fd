// Telling the visitor things: errors, announcements for screen readers, and dialogs.

import { button, byId, fill, h } from './dom.js';
import { t } from './session.js';

/** @import {Child} from './dom.js' */
/** @import {BoardView} from './types.js' */

const TOAST_MS = 5000;
const KEPT_ANNOUNCEMENTS = 6;
let toastTimer = 0;

/** Shows an error for a few seconds. Leaving a page aborts its requests, which is not one.
 * @param {unknown} error */
export function report(error) {
  if (error instanceof DOMException && error.name === 'AbortError') return;
  fill(byId('toast'), h('p', {}, error instanceof Error ? error.message : String(error)));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => fill(byId('toast')), TOAST_MS);
}

/** @param {string} text */
export function announce(text) {
  const log = byId('announcer');
  log.append(h('p', {}, text));
  if (log.childElementCount > KEPT_ANNOUNCEMENTS) log.firstElementChild?.remove();
}

/** @param {BoardView} board */
export function announceLastMove({ last, turn }) {
  if (!last) return;
  const [from, to] = last.split('-');
  const player = turn === 'X' ? 'O' : 'X';
  announce(to ? t('said-move', { player, from, to }) : t('said-place', { player, cell: from }));
}

/** Opens a modal dialog, which leaves the document when it closes.
 * @param {string} title @param {Child[]} children */
export function openDialog(title, ...children) {
  const close = button(t('close'), () => dialog.close(), { icon: 'close', style: 'quiet', bare: true });
  /** @type {HTMLDialogElement} */
  const dialog = h(
    'dialog',
    { 'aria-label': title, onclose: () => dialog.remove() },
    h('div', { class: 'dialog-title' }, h('h2', {}, title), close),
    ...children,
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Asks before something that cannot be taken back.
 * @param {string} question @param {string} yes @param {() => unknown} act */
export function confirmFirst(question, yes, act) {
  const agree = () => {
    dialog.close();
    act();
  };
  const choices = [button(t('cancel'), () => dialog.close()), button(yes, agree, { style: 'danger' })];
  const dialog = openDialog(question, h('div', { class: 'dialog-actions' }, ...choices));
}
