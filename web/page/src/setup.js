// The dialog that starts a game.

import { STANDALONE } from './api.js';
import { field, h } from './dom.js';
import { stoneIcon } from './drawing.js';
import { choice, formDialog, group, nameInput } from './forms.js';
import { go } from './navigation.js';
import { enter, openRoom } from './passes.js';
import { rulesOf, rulesPicker } from './rules-form.js';
import { lastOpponent, recall, remember, session, t } from './session.js';

/** @import {Rules, Start} from './types.js' */

/** @param {Rules} rules @param {{start: Start, side: string}} [from] A position to play on from, with its rules. */
export function newGame(rules, from) {
  const opponent = lastOpponent();
  const side = from?.side ?? recall('side') ?? 'X';
  const opponents = [...session.levels, { name: 'human', title: t('two-players') }];
  // Only the site's links open for a friend who has no access to this computer.
  if (STANDALONE) opponents.push({ name: 'link', title: t('by-link') });
  const otherName = field(t('other-name'), nameInput('other-name'));
  const fields = [
    ...(from ? [] : rulesPicker(rules)),
    group(
      t('opponent'),
      'segments',
      opponents.map(({ name, title }) => choice('opponent', name, name === opponent, title)),
    ),
    h(
      'div',
      { class: 'pair' },
      group(t('your-side'), 'segments', [
        choice('side', 'X', side === 'X', stoneIcon('X'), t('side-first')),
        choice('side', 'O', side === 'O', stoneIcon('O'), t('side-second')),
      ]),
      field(t('your-name'), nameInput('name')),
      otherName,
    ),
  ];
  const form = formDialog(from ? t('play-from-here') : t('new-game'), t('start'), fields, async (data) => {
    const chosen = String(data.get('opponent'));
    // The opponent that is remembered plays the first board of the next visit.
    if (chosen !== 'link') remember('opponent', chosen);
    for (const key of ['name', 'other-name', ...(from ? [] : ['side'])]) remember(key, String(data.get(key)).trim());
    go(
      enter(
        await openRoom(from?.start ?? { rules: (await rulesOf(data)).flags }, String(data.get('side')), {
          opponent: chosen,
        }),
      ),
    );
  });
  const update = () => (otherName.hidden = new FormData(form).get('opponent') !== 'human');
  form.addEventListener('change', update);
  update();
}
