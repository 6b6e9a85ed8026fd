// The table of exact values: the offer to build a long one, and the progress of any that is being built.

import { api, pause } from './api.js';
import { button, h, refill } from './dom.js';
import { report } from './notices.js';
import { load } from './requests.js';
import { t } from './session.js';

/** @import {Table} from './types.js' */

const POLL_MS = 400;

export class TableCard {
  element = h('section', { class: 'card table-card', hidden: true });
  #bar = h('progress', { max: 1, 'aria-label': t('table-building') });
  #percent = h('span', { class: 'percent' });
  #rules = '';
  /** @type {Table | null} */
  #shown = null;
  #waits = 0;
  #polling = false;
  #signal;
  #onBuilt;

  /** @param {AbortSignal} signal @param {() => unknown} onBuilt */
  constructor(signal, onBuilt = () => {}) {
    this.#signal = signal;
    this.#onBuilt = onBuilt;
  }

  /** @param {string} rules As flags. */
  watch(rules) {
    if (rules === this.#rules) return;
    this.#rules = rules;
    this.#ask('table');
  }

  /** Shows the progress of any table that `work` turns out to need.
   * @template T @param {Promise<T>} work */
  async during(work) {
    this.#waits += 1;
    this.#poll();
    try {
      return await work;
    } finally {
      this.#waits -= 1;
    }
  }

  async #poll() {
    if (this.#polling) return;
    this.#polling = true;
    const busy = () => !this.#signal.aborted && (this.#waits > 0 || this.#shown?.progress != null);
    try {
      while (busy()) {
        await pause(POLL_MS);
        if (busy() && this.#rules) await this.#ask('table');
      }
    } finally {
      this.#polling = false;
    }
  }

  /** @param {string} path @param {typeof api} send */
  async #ask(path, send = load) {
    /** @type {Table} */
    const table = await send(path, { body: { rules: this.#rules }, signal: this.#signal });
    const before = this.#shown;
    this.#shown = table;
    this.#bar.value = table.progress ?? 0;
    this.#percent.textContent = `${Math.floor(this.#bar.value * 100)}%`;
    const look = (/** @type {Table | null} */ shown) =>
      String([shown?.state, shown?.download, shown?.progress == null, shown?.error]);
    if (look(table) !== look(before)) this.#draw(table);
    if (before?.state === 'building' && table.state === 'ready') {
      report(t('table-built'));
      this.#onBuilt();
    }
    this.#poll();
  }

  /** @param {Table} table */
  #draw({ state, progress, memory, time, download, error }) {
    const act = (/** @type {string} */ path) => () => this.#ask(path, api);
    this.element.hidden = state === 'ready' && progress == null;
    this.element.classList.toggle('offered', state === 'offered' || state === 'building');
    if (progress != null) {
      const cancel = state === 'building' && button(t('cancel'), act('table/cancel'));
      refill(
        this.element,
        h('h2', {}, download && cancel ? t('table-downloading') : t('table-building')),
        h('div', { class: 'meter' }, this.#bar, this.#percent),
        cancel,
      );
    } else if (state === 'offered') {
      const problem = error && h('p', { class: 'problem', role: 'alert' }, error);
      refill(
        this.element,
        h('h2', {}, t('table-title')),
        h(
          'p',
          {},
          download
            ? t('table-download-offer', { memory: download })
            : t('table-offer', { memory: memory ?? '', time: time ?? '' }),
        ),
        problem,
        button(download ? t('table-download') : t('table-build'), act('table/build')),
      );
    } else {
      refill(this.element, h('p', {}, t('table-search')));
    }
  }
}
