// Saving a position or a whole game as a picture.

import { api } from './api.js';
import { h } from './dom.js';
import { choice, formDialog, group } from './forms.js';
import { t } from './session.js';
import { download } from './transfer.js';

/** @param {{rules: string, position?: string}} origin @param {import('./variation.js').Variation} place */
export function saveDiagram(origin, place) {
  const kinds = [
    choice('kind', 'position', true, t('diagram-position')),
    choice('kind', 'strip', false, t('diagram-strip')),
  ];
  const values = h('label', { class: 'check' }, h('input', { type: 'checkbox', name: 'values' }), t('diagram-values'));
  const fields = [place.moves.length > 0 && group(t('diagram-of'), 'segments', kinds), values];
  formDialog(t('diagram-save'), t('diagram-download'), [h('div', { class: 'form' }, ...fields)], async (form) => {
    const strip = form.get('kind') === 'strip';
    const body = {
      game: { ...origin, moves: strip ? place.moves : place.played() },
      strip,
      values: form.has('values'),
    };
    /** @type {{svg: string}} */
    const { svg } = await api('diagram', { body, patient: true });
    download(strip ? 'oxo-game.svg' : 'oxo-position.svg', svg, 'image/svg+xml');
  });
}
