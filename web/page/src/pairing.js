// Becoming the host: by a one-time code, a pairing link or the secret itself. And handing the secret to other devices.
//
// The secret is kept in local storage, which belongs to one port. A cookie would also be sent to a server that another
// account runs on another port of this computer.

import { Refusal, api } from './api.js';
import { button, field, fill, h } from './dom.js';
import { linkPanel } from './link.js';
import { here, untilLeft } from './navigation.js';
import { confirmFirst, openDialog } from './notices.js';
import { load } from './requests.js';
import { recall, remember, session, t } from './session.js';

/** @import {Link} from './link.js' */
/** @import {Hello} from './types.js' */

/** Why this browser's link or secret did not work, as a message's key. @type {string | null} */
let failure = null;

/** @param {Link} link @param {string} [notice] */
function showLink(link, notice) {
  const revoke = async () => {
    dialog.close();
    /** @type {Link} */
    const next = await api('pairing/revoke', { method: 'POST' });
    remember('pairing', next.link.slice(next.link.lastIndexOf('=') + 1));
    showLink(next, t('pair-revoked'));
  };
  const dialog = openDialog(
    t('pair'),
    linkPanel(
      link,
      t('pair-how'),
      t('pair-loopback'),
      notice && h('p', { class: 'copied', role: 'status' }, notice),
      button(t('pair-revoke'), () => confirmFirst(t('pair-revoke-question'), t('pair-revoke'), revoke)),
    ),
  );
}

export function pairButton() {
  const show = async () => showLink(await api('pairing', { signal: untilLeft() }));
  return button(t('pair'), show, { icon: 'phone', style: 'quiet', bare: true });
}

/** Keeps a secret if it works, and tells whether it does. @param {string} secret */
async function trySecret(secret) {
  const before = recall('pairing') ?? '';
  remember('pairing', secret);
  const { host } = /** @type {Hello} */ (await load('hello'));
  if (!host) remember('pairing', before);
  return host;
}

/** @param {string} code @returns {Promise<string | null>} The secret, if the code is still good. */
async function redeem(code) {
  try {
    return /** @type {{secret: string}} */ (await load('pairing/redeem', { body: { code } })).secret;
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

export const isPairingLink = () => here()[0] === 'pair';

/** Takes the code or the secret out of the address, and uses it. If it fails, a secret from before stays. */
export async function acceptPairing() {
  const [code, offered] = ['code', 'secret'].map((name) => here()[1].get(name));
  // Not through `rewrite`, since arriving with no address at all leads to the latest game.
  history.replaceState(null, '', location.pathname);
  const secret = code === null ? offered : await redeem(code);
  failure = secret && (await trySecret(secret)) ? null : code === null ? 'pair-refused' : 'pair-code-refused';
}

/** A device that has been unpaired no longer returns to the host's game. */
export function noticeUnpairing() {
  if (session.host) failure = null;
  if (session.host || !recall('pairing')) return;
  failure ??= 'pair-refused';
  remember('room', '');
}

/** Tells a browser that is neither the host nor invited how to get in. @param {() => unknown} onPaired */
export function noAccessCard(onPaired) {
  const input = h('input', { type: 'password', autocomplete: 'off', required: true });
  const problem = h('p', { class: 'problem', role: 'alert' });
  /** @param {Event} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    if (await trySecret(input.value.trim())) onPaired();
    else fill(problem, t('secret-wrong'));
  };
  const enter = h('button', { class: 'button primary' }, t('secret-enter'));
  return h(
    'section',
    { class: 'card message no-access' },
    h('h1', {}, t('no-access')),
    failure && h('p', { class: 'problem', role: 'alert' }, t(failure)),
    h('p', {}, t('no-access-friend')),
    h('p', {}, t('no-access-owner')),
    h('form', { class: 'link', onsubmit }, field(t('secret'), input), enter),
    problem,
  );
}
