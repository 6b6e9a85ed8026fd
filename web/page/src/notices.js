// Telling the visitor things: errors, announcements for screen readers, and dialogs.

import { button, byId, fill, h, update } from './dom.js';
import { other } from './drawing.js';
import { t } from './session.js';
import { cellsOf } from './moves.js';

/** @import {Child} from './dom.js' */
/** @import {BoardView, Player, MoveCells} from './types.js' */

const TOAST_MS = 3000;
const MORE_MS = 2000;
const KEPT_ANNOUNCEMENTS = 6;

/** Shows an error or a piece of news for a few seconds, and to screen readers, in place of any other.
 * @param {unknown} news */
export function report(news) {
  fill(byId('toast'));
  reportAlso(news instanceof Error ? news.message : String(news));
}

/** Shows news under what is showing already, for longer the more there is to read. @param {string} news */
export function reportAlso(news) {
  const line = byId('toast').appendChild(h('p', {}, news));
  setTimeout(() => line.remove(), TOAST_MS + MORE_MS * byId('toast').childElementCount);
}

/** Takes away what belonged to the page that is being left. */
export function clearNotices() {
  fill(byId('toast'));
  document.querySelectorAll('dialog').forEach((dialog) => dialog.close());
}

/** The banner for as long as something is wrong. */
export const troubleBanner = h('div', { id: 'trouble', role: 'alert' });
/** @type {Map<object, string>} */
const troubles = new Map();

/** @param {object} cause @param {string | null} text Null once `cause` is well again. */
export function showTrouble(cause, text) {
  if (text) troubles.set(cause, text);
  else troubles.delete(cause);
  const [oldest] = troubles.values();
  update(troubleBanner, oldest && h('p', {}, oldest));
}

/** Says some phrases to screen readers, each as a sentence. @param {(string | null | undefined)[]} phrases */
export function announce(...phrases) {
  const log = byId('announcer');
  const sentences = phrases.filter(Boolean).map((phrase) => String(phrase).replace(/[^.!?…]$/u, '$&.'));
  log.append(h('p', {}, sentences.join(' ')));
  if (log.childElementCount > KEPT_ANNOUNCEMENTS) log.firstElementChild?.remove();
}

/** @param {Player} player @param {MoveCells} step */
export function announceMove(player, { from, to }) {
  announce(from ? t('said-move', { player, from, to }) : t('said-place', { player, cell: to }));
}

/** @param {BoardView} board */
export function announceLastMove(board) {
  if (board.last) announceMove(other(board.turn), cellsOf(board, board.last));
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
    return act();
  };
  const choices = [button(t('cancel'), () => dialog.close()), button(yes, agree, { style: 'danger' })];
  const dialog = openDialog(question, h('div', { class: 'dialog-actions' }, ...choices));
}
