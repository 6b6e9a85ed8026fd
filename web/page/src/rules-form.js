// Choosing rules: a preset, or the form of custom rules.

import { api } from './api.js';
import { boardFileButtons } from './board-files.js';
import { field, fill, h, select } from './dom.js';
import { thumbnail } from './drawing.js';
import { choice, formDialog, group } from './forms.js';
import { session, t } from './session.js';

/** @import {Attributes} from './dom.js' */
/** @import {RuleOption, Rules} from './types.js' */

/** @param {RuleOption} option @param {Rules} rules */
function fieldsFor(option, { fields, width, height }) {
  const { name, label, min, max } = option;
  /** @param {string} title @param {Attributes} more */
  const number = (title, more) => field(title, h('input', { type: 'number', name, min, max, ...more }));
  switch (option.kind) {
    case 'size':
      return [
        number(t('option-columns'), { value: width, required: true }),
        number(t('option-rows'), { value: height, required: true }),
      ];
    case 'number':
      return [number(label, { value: fields[name], placeholder: t('automatic') })];
    case 'choice':
      return [
        field(
          label,
          select(
            option.values.map((value) => [value, t(`${name}-${value}`)]),
            fields[name],
            { name },
          ),
        ),
      ];
    default:
      // A box that is not ticked sends nothing, so the hidden value after it is then the first.
      return [
        h(
          'label',
          { class: 'check' },
          h('input', { type: 'checkbox', name, value: 'true', checked: fields[name] === 'true' }),
          label,
        ),
        h('input', { type: 'hidden', name, value: 'false' }),
      ];
  }
}

/** A field for each option that applies to these rules, whose board the form keeps. @param {Rules} rules */
function customFields(rules) {
  const options = session.options.filter(({ name }) => name in rules.fields);
  const [flags, others] = [true, false].map((wanted) => options.filter(({ kind }) => (kind === 'flag') === wanted));
  const fixed = !('size' in rules.fields) && h('p', { class: 'remark' }, t('custom-own-board'));
  return [fixed, ...[...others, ...flags].flatMap((option) => fieldsFor(option, rules))];
}

/** The rules that a form with `rulesPicker` holds. Whether they make a game is for the server to say.
 * @param {FormData} form @returns {Promise<Rules>} */
export function rulesOf(form) {
  const game = form.get('game') ?? form.get('other-game');
  if (game !== 'custom') return api('rules', { body: { rules: game } });
  const given = session.options.map(({ name, kind }) => [
    name,
    kind === 'size' && form.has(name) ? form.getAll(name) : form.get(name),
  ]);
  return api('rules', {
    body: { rules: form.get('base'), options: Object.fromEntries(given.filter(([, value]) => value)) },
  });
}

/** The presets of one group. Tab stops at one radio button of each `field`, so those under "More games" have their own.
 * @param {string} name @param {string} field @param {Rules} current */
function presetChoices(name, field, current) {
  return session.presets
    .filter((rules) => rules.group === name)
    .map((rules) =>
      choice(field, String(rules.preset), rules.preset === current.preset, thumbnail(rules, rules.sample), rules.title),
    );
}

/** A short list first, and the other groups and board files under "More games". @param {Rules} current */
export function rulesPicker(current) {
  const [[first], ...others] = new Map(session.presets.map((rules) => [rules.group, rules.group_title]));
  const blank = h('span', { class: 'thumbnail blank', 'aria-hidden': true }, '…');
  const other = choice('game', 'custom', !current.preset, blank, t('custom'));
  const description = h('p', { class: 'description' });
  /** What custom rules can start from, by its flags. @type {Map<string, Rules>} */
  const bases = new Map(session.presets.map((rules) => [rules.flags, rules]));
  const [base, options] = [h('select', { name: 'base' }), h('div', { class: 'options' })];
  /** @type {HTMLFieldSetElement} */
  const custom = h('fieldset', { class: 'custom', 'aria-label': t('custom') }, field(t('custom-base'), base), options);
  /** @type {HTMLDetailsElement} */
  const more = h('details', { class: 'more-games' }, h('summary', {}, t('more-games')));
  const games = h('div', {}, group(t('game'), 'presets', [...presetChoices(first, 'game', current), other]), more);
  /** @param {Rules} rules */
  const startFrom = (rules) => {
    if (!bases.has(rules.flags)) bases.set(rules.flags, rules);
    base.append(
      ...[...bases.values()].slice(base.length).map(({ flags, title }) => h('option', { value: flags }, title)),
    );
    base.value = rules.flags;
    fill(options, ...customFields(rules));
    const ownBoard = !rules.preset && rules.options.board;
    fill(description, ownBoard && thumbnail(rules, { x: [], o: [] }), ownBoard && rules.title);
  };
  // The arrow keys tick every game on their way, and custom rules start from none of those.
  let arrowing = false;
  games.addEventListener('keydown', ({ key }) => (arrowing = key.startsWith('Arrow')));
  games.addEventListener('pointerdown', () => (arrowing = false));
  base.addEventListener('change', () => startFrom(bases.get(base.value) ?? current));
  const update = () => {
    const chosen = games.querySelector('input:checked')?.getAttribute('value');
    custom.hidden = custom.disabled = chosen !== 'custom';
    const preset = session.presets.find((rules) => rules.preset === chosen);
    if (preset && !arrowing) startFrom(preset);
    if (preset || !description.querySelector('svg')) fill(description, preset?.description);
  };
  /** @param {HTMLInputElement} radio */
  const tick = (radio) => games.querySelectorAll('input').forEach((input) => (input.checked = input === radio));
  /** @param {Rules} rules */
  const load = (rules) => {
    const radio = /** @type {HTMLInputElement} */ (games.querySelector(`[value="${rules.preset ?? 'custom'}"]`));
    tick(radio);
    startFrom(rules);
    update();
    description.scrollIntoView({ block: 'center' });
  };
  more.append(
    ...others.map(([name, title]) => group(title, 'presets', presetChoices(name, 'other-game', current))),
    boardFileButtons(load, () => rulesOf(new FormData(custom.form ?? undefined))),
  );
  more.open = more.querySelector('input:checked') !== null;
  games.addEventListener('change', ({ target }) => {
    if (!(target instanceof HTMLInputElement) || target.type !== 'radio') return;
    tick(target);
    update();
    if (!custom.hidden) custom.scrollIntoView({ block: 'nearest' });
  });
  startFrom(current);
  update();
  return [games, description, custom];
}

/** @param {Rules} current @param {(rules: Rules) => unknown} use */
export function chooseRules(current, use) {
  formDialog(t('change-rules'), t('apply'), rulesPicker(current), async (form) => use(await rulesOf(form)));
}
