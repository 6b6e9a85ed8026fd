// The dialogs that choose rules and start a game.

import { api } from './api.js';
import { field, fill, h, select } from './dom.js';
import { stoneIcon, thumbnail } from './drawing.js';
import { openDialog } from './notices.js';
import { address, recall, remember, session, t } from './session.js';

/** @import {Child} from './dom.js' */
/** @import {Pass, Replay, Rules} from './types.js' */
/** @typedef {{rules: string, position?: string, moves?: string[]}} Start */

const SIDES = { min: 3, max: 11 };
const MOVEMENTS = ['jump', 'king', 'orthogonal', 'lines', 'none'];
const CENTRES = ['free', 'locked', 'late'];
export const LONGEST_NAME = 40;

/** @param {string} name @param {string} value @param {boolean} checked @param {Child[]} label */
function choice(name, value, checked, ...label) {
  return h('label', { class: 'choice' }, h('input', { type: 'radio', name, value, checked }), ...label);
}

/** @param {string} legend @param {string} style @param {Child[]} choices */
function group(legend, style, choices) {
  return h('fieldset', {}, h('legend', {}, legend), h('div', { class: style }, ...choices));
}

/** @param {Rules} rules */
function customFields({ width, height, options, preset }) {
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
    number('stones', preset ? '' : options.stones, automatic),
    number('line', preset ? '' : options.line, automatic),
    list('movement', MOVEMENTS),
    list('centre', CENTRES),
    ...['misere', 'diagonals', 'squares', 'endless'].map(flag),
  ];
}

/** The form's rules as flags. Whether they make a game is for the server to say.
 * @param {FormData} form */
function flagsOf(form) {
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
function rulesPicker(current) {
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
    fill(description, session.presets.find(({ preset }) => preset === chosen)?.description);
  };
  games.addEventListener('change', update);
  update();
  return [games, description, custom];
}

/** A dialog that stays open, with the reason, if `submit` fails.
 * @param {string} title @param {string} verb @param {Child[]} fields @param {(form: FormData) => Promise<void>} submit */
export function formDialog(title, verb, fields, submit) {
  const problem = h('p', { class: 'problem', role: 'alert' });
  const form = h(
    'form',
    {},
    ...fields,
    h('div', { class: 'dialog-actions' }, problem, h('button', { class: 'button primary' }, verb)),
  );
  const dialog = openDialog(title, form);
  const entry = form.querySelector('input:checked') ?? form.querySelector('input');
  if (entry instanceof HTMLElement) entry.focus();
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    submit(new FormData(form)).then(
      () => dialog.close(),
      (error) => fill(problem, error.message),
    );
  });
  return form;
}

/** @param {Rules} current @param {(rules: Rules) => void} use */
export function chooseRules(current, use) {
  formDialog(t('change-rules'), t('apply'), rulesPicker(current), async (form) => {
    /** @type {Replay} */
    const { rules } = await api('position', { body: { rules: flagsOf(form) } });
    use(rules);
  });
}

/** Opens a room against the opponent chosen last, and makes it the game that "Play" returns to.
 * @param {Start} start @param {string} side */
export async function openRoom(start, side) {
  const opponent = recall('opponent') ?? 'medium';
  const me = { name: recall('name') || undefined };
  const other = opponent === 'human' ? { name: recall('other-name') || undefined } : { level: opponent };
  return enter(
    await api('rooms', { body: { ...start, ...(side === 'X' ? { x: me, o: other } : { x: other, o: me }) } }),
  );
}

/** Keeps a pass, unless this browser already holds a seat in that room, and gives the room's address.
 * @param {Pass} pass */
export function enter({ room, token }) {
  if (!recall(`seat.${room}`)) remember(`seat.${room}`, token);
  remember('room', room);
  return address('play', { room });
}

/** @param {Rules} rules @param {{start: Start, side: string}} [from] A position to play on from, with its rules. */
export function newGame(rules, from) {
  const opponent = recall('opponent') ?? 'medium';
  const side = from?.side ?? recall('side') ?? 'X';
  const opponents = [...session.levels, { name: 'human', title: t('two-players') }];
  /** @param {string} name @param {string} label */
  const nameField = (name, label) =>
    field(label, h('input', { name, value: recall(name), maxlength: LONGEST_NAME, autocomplete: 'off' }));
  const otherName = nameField('other-name', t('other-name'));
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
      nameField('name', t('your-name')),
      otherName,
    ),
  ];
  const form = formDialog(from ? t('play-from-here') : t('new-game'), t('start'), fields, async (data) => {
    for (const key of ['opponent', 'name', 'other-name', ...(from ? [] : ['side'])])
      remember(key, String(data.get(key)).trim());
    location.hash = await openRoom(from?.start ?? { rules: flagsOf(data) }, String(data.get('side')));
  });
  const update = () => (otherName.hidden = new FormData(form).get('opponent') !== 'human');
  form.addEventListener('change', update);
  update();
}
