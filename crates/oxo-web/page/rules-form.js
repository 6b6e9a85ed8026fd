// Choosing rules: a preset, or the form of custom rules.

import { api } from './api.js';
import { field, fill, h, select } from './dom.js';
import { thumbnail } from './drawing.js';
import { choice, formDialog, group } from './forms.js';
import { session, t } from './session.js';

/** @import {Replay, Rules} from './types.js' */

const SIDES = { min: 3, max: 11 };
const MOVEMENTS = ['jump', 'king', 'orthogonal', 'lines', 'none'];
const CENTRES = ['free', 'locked', 'late'];

/** @param {Rules} rules */
function customFields({ width, height, options }) {
  /** @param {string} name @param {unknown} value @param {object} more */
  const number = (name, value, more) =>
    field(t(`option-${name}`), h('input', { type: 'number', name, value: String(value), ...more }));
  /** @param {string} name @param {string[]} values */
  const list = (name, values) =>
    field(
      t(`option-${name}`),
      select(
        values.map((value) => [value, t(`${name}-${value}`)]),
        String(options[name]),
        { name },
      ),
    );
  /** @param {string} name */
  const flag = (name) =>
    h(
      'label',
      { class: 'check' },
      h('input', { type: 'checkbox', name, checked: options[name] === true }),
      t(`option-${name}`),
    );
  const automatic = { min: 1, placeholder: t('automatic') };
  return [
    number('columns', width, { ...SIDES, required: true }),
    number('rows', height, { ...SIDES, required: true }),
    number('stones', options.stones, automatic),
    number('line', options.line, automatic),
    list('movement', MOVEMENTS),
    list('centre', CENTRES),
    ...['misere', 'diagonals', 'squares', 'endless'].map(flag),
  ];
}

/** The form's rules as flags. Whether they make a game is for the server to say.
 * @param {FormData} form */
export function flagsOf(form) {
  if (form.get('game') !== 'custom') return String(form.get('game'));
  const valued = ['stones', 'line', 'movement', 'centre']
    .filter((name) => form.get(name))
    .map((name) => `--${name} ${form.get(name)}`);
  const switches = ['misere', 'squares', 'endless'].filter((name) => form.has(name)).map((name) => `--${name}`);
  return [
    `--size ${form.get('columns')}x${form.get('rows')}`,
    ...valued,
    ...switches,
    form.has('diagonals') ? '' : '--no-diagonals',
  ].join(' ');
}

/** @param {Rules} current */
export function rulesPicker(current) {
  const presets = session.presets.map((rules) =>
    choice('game', String(rules.preset), rules.preset === current.preset, thumbnail(rules, rules.sample), rules.title),
  );
  const other = choice(
    'game',
    'custom',
    !current.preset,
    h('span', { class: 'thumbnail blank', 'aria-hidden': true }, '…'),
    t('custom'),
  );
  const description = h('p', { class: 'description' });
  const custom = h('fieldset', { class: 'custom', 'aria-label': t('custom') }, ...customFields(current));
  const games = group(t('game'), 'presets', [...presets, other]);
  const update = () => {
    const chosen = games.querySelector('input:checked')?.getAttribute('value');
    custom.hidden = custom.disabled = chosen !== 'custom';
    const preset = session.presets.find((rules) => rules.preset === chosen);
    fill(description, preset?.description);
    // Custom rules start from the preset chosen last.
    if (preset) fill(custom, ...customFields(preset));
  };
  games.addEventListener('change', update);
  update();
  return [games, description, custom];
}

/** @param {Rules} current @param {(rules: Rules) => unknown} use */
export function chooseRules(current, use) {
  formDialog(t('change-rules'), t('apply'), rulesPicker(current), async (form) => {
    /** @type {Replay} */
    const { rules } = await api('position', { body: { rules: flagsOf(form) } });
    use(rules);
  });
}
