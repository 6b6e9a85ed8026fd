// Dialogs with fields to fill in.

import { Refusal } from './api.js';
import { fill, h } from './dom.js';
import { openDialog } from './notices.js';
import { recall, session } from './session.js';

/** @import {Attributes, Child} from './dom.js' */

/** @param {string} name @param {string} value @param {boolean} checked @param {Child[]} label */
export function choice(name, value, checked, ...label) {
  const input = h('input', { type: 'radio', name, value, checked, 'data-key': `${name} ${value}` });
  return h('label', { class: 'choice' }, input, ...label);
}

/** @param {string} legend @param {string} style @param {Child[]} choices */
export function group(legend, style, choices) {
  return h('fieldset', {}, h('legend', {}, legend), h('div', { class: style }, ...choices));
}

/** A person's name, starting from the one remembered as `name`. @param {string} name @param {Attributes} more */
export function nameInput(name, more = {}) {
  return h('input', { name, value: recall(name), maxlength: session.limits.name, autocomplete: 'off', ...more });
}

/** Marks a field as the cause of the problem, until the form is changed.
 * @param {HTMLElement} control @param {HTMLElement} problem */
function markInvalid(control, problem) {
  control.setAttribute('aria-invalid', 'true');
  control.setAttribute('aria-describedby', problem.id);
  control.focus({ preventScroll: true });
  (control.closest('label') ?? control).scrollIntoView({ block: 'center' });
}

/** A dialog that stays open, with the reason, if `submit` fails.
 * @param {string} title @param {string} verb @param {Child[]} fields @param {(form: FormData) => Promise<unknown>} submit */
export function formDialog(title, verb, fields, submit) {
  const problem = h('p', { id: 'form-problem', class: 'problem', role: 'alert' });
  const actions = h('div', { class: 'dialog-actions' }, problem, h('button', { class: 'button primary' }, verb));
  const form = h('form', {}, ...fields, actions);
  const dialog = openDialog(title, form);
  const entry = form.querySelector('input:checked') ?? form.querySelector('input');
  if (entry instanceof HTMLElement) entry.focus();
  const clearProblem = () => {
    fill(problem);
    for (const control of form.querySelectorAll('[aria-invalid]'))
      ['aria-invalid', 'aria-describedby'].forEach((name) => control.removeAttribute(name));
  };
  let sending = false;
  form.addEventListener('input', clearProblem);
  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    if (sending) return;
    sending = true;
    clearProblem();
    try {
      await submit(new FormData(form));
      dialog.close();
    } catch (error) {
      fill(problem, error instanceof Error ? error.message : String(error));
      const control =
        error instanceof Refusal && error.option && form.querySelector(`[name="${CSS.escape(error.option)}"]`);
      if (control instanceof HTMLElement) markInvalid(control, problem);
    } finally {
      sending = false;
    }
  });
  return form;
}
