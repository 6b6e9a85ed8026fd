// Handing a game to someone as a link, and pasting one that has come.

import { button, field, h } from './dom.js';
import { formDialog } from './forms.js';
import { iosRemark } from './ios.js';
import { linkField } from './link.js';
import { address, go } from './navigation.js';
import { openDialog } from './notices.js';
import { t } from './session.js';

/** @param {Promise<Record<string, string>>} link Its parameters. @param {boolean} byLink Whether the game is played so. */
export async function share(link, byLink = false) {
  const url = new URL(address('shared', await link), location.origin + location.pathname).href;
  // Closing the system's sheet without sending is a rejection too.
  const send = () => navigator.share({ url }).catch(() => {});
  const sender = 'share' in navigator && button(t('share-send'), send, { icon: 'share', style: 'primary' });
  const how = h('p', {}, t(byLink ? 'link-how' : 'share-how'));
  openDialog(
    t(byLink ? 'link-send' : 'share'),
    h('div', { class: 'form' }, how, sender, ...linkField(url), byLink && iosRemark()),
  );
}

/** An installed app has no address bar to paste a link into. */
export function pasteLink() {
  const input = h('input', { required: true, autocomplete: 'off', inputmode: 'url' });
  formDialog(t('link-open'), t('reopen'), [field(t('invite-link'), input)], async () => {
    const [hash] = input.value.match(/#\/shared\?\S+/) ?? [];
    if (!hash) throw new Error(t('link-unknown'));
    go(hash);
  });
}
