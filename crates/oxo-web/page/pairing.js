// Giving the host's rights to their other devices, and arriving by that link.

import { STANDALONE, api } from './api.js';
import { button, h } from './dom.js';
import { linkPanel } from './link.js';
import { here, untilLeft } from './navigation.js';
import { confirmFirst, openDialog } from './notices.js';
import { load } from './requests.js';
import { recall, remember, session, t } from './session.js';

/** @import {Link} from './link.js' */
/** @import {Hello} from './types.js' */

let refused = false;

/** @param {Link} link @param {string} [news] */
function showLink(link, news) {
  const revoke = async () => {
    dialog.close();
    /** @type {Link} */
    const next = await api('pairing/revoke', { method: 'POST' });
    if (recall('pairing')) remember('pairing', next.link.slice(next.link.lastIndexOf('=') + 1));
    showLink(next, t('pair-revoked'));
  };
  const dialog = openDialog(
    t('pair'),
    linkPanel(
      link,
      t('pair-how'),
      t('pair-loopback'),
      news && h('p', { class: 'copied', role: 'status' }, news),
      button(t('pair-revoke'), () => confirmFirst(t('pair-revoke-question'), t('pair-revoke'), revoke)),
    ),
  );
}

export function pairButton() {
  const show = async () => showLink(await api('pairing', { signal: untilLeft() }));
  return button(t('pair'), show, { icon: 'phone', style: 'quiet', bare: true });
}

export const isPairingLink = () => here()[0] === 'pair';

/** Takes the secret out of the address, and keeps it if it works. */
export async function acceptPairing() {
  const before = recall('pairing') ?? '';
  remember('pairing', here()[1].get('secret') ?? '');
  // Not through `rewrite`, since arriving with no address at all leads to the latest game.
  history.replaceState(null, '', location.pathname);
  refused = !(/** @type {Hello} */ (await load('hello')).host);
  if (refused) remember('pairing', before);
}

/** A device that has been unpaired no longer returns to the host's game. */
export function noticeUnpairing() {
  if (session.host || !recall('pairing')) return;
  refused = true;
  ['pairing', 'room'].forEach((key) => remember(key, ''));
}

/** What to tell a device that has no pass to the game that it asks for. */
export function howToGetIn() {
  if (STANDALONE) return t('other-browser');
  return refused ? t('pair-refused') : t('stranger');
}
