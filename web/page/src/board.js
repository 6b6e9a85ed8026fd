// The board: a picture under a grid of buttons, for the mouse, fingers, the keyboard and screen readers.
// It knows no rule. It offers the moves that the server listed, and passes on any other try for the server to explain.

import { fill, h, pointIn, update } from './dom.js';
import { drag } from './drag.js';
import { PLAYERS, of } from './drawing.js';
import { Layout, UNIT } from './layout.js';
import { announce } from './notices.js';
import { Picture } from './picture.js';
import { t } from './session.js';
import { cellsOf } from './moves.js';

/** @import {BoardView, Geometry, MoveCells, MoveValue} from './types.js' */
/**
 * @typedef {object} Extras
 * @property {boolean} [active] Whether the visitor may move.
 * @property {boolean} [showsUnconfirmed] Whether the visitor's move shows at once, faintly until it is answered.
 * @property {MoveValue[]} [values] Best first.
 * @property {string[]} [pointers] Moves to point at.
 * @property {string[]} [marked] The cells of an idea.
 */

/** More moves than this with one result would bury the stones under their badges. */
const MOST_ALIKE = 30;

/** Until a key is pressed, the board takes the focus without showing a ring. */
let usesKeyboard = false;
document.addEventListener('keydown', () => (usesKeyboard = true));
document.addEventListener('pointerdown', () => (usesKeyboard = false));

/** A letter and a distance, such as W5. @param {MoveValue} entry */
export function shortValue({ value, distance }) {
  return value ? `${t(`short-${value}`)}${distance ?? ''}` : '?';
}

/** The values to show as badges: the best move's, and those of the results that few moves have.
 * @param {MoveValue[]} values Best first. */
function badged(values) {
  const alike = (/** @type {MoveValue} */ { value }) => values.filter((other) => other.value === value).length;
  return values.filter((entry, rank) => rank === 0 || alike(entry) <= MOST_ALIKE);
}

/** @param {BoardView} view @param {MoveCells} step @returns {BoardView} Only its stones are as after the move. */
function withStoneMoved(view, { from, to }) {
  const own = [...of(view.stones, view.turn).filter((cell) => cell !== from), to];
  return { ...view, stones: { ...view.stones, [view.turn.toLowerCase()]: own } };
}

export class Board {
  element = h('div', { class: 'board', hidden: true });
  #layout = new Layout({ width: 0, height: 0, tracks: [] });
  #picture = new Picture(this.#layout);
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  /** @type {BoardView | null} */
  #view = null;
  /** @type {Extras} */
  #extras = {};
  /** @type {string | null} */
  #selected = null;
  /** The visitor's move, until it is answered. @type {MoveCells | null} */
  #unconfirmed = null;
  #onMove;

  /** @param {(move: string) => unknown} onMove Gets a move, or the cells of a try that is not one. */
  constructor(onMove) {
    this.#onMove = onMove;
  }

  /** @param {Geometry} geometry @param {BoardView} view @param {Extras} extras */
  show(geometry, view, extras = {}) {
    const layout = new Layout(geometry);
    if (layout.key !== this.#layout.key) this.#layOut(layout);
    if (view.position !== this.#view?.position || !extras.active) this.#selected = this.#unconfirmed = null;
    [this.#view, this.#extras] = [view, extras];
    this.element.hidden = false;
    this.element.dataset.position = view.position;
    this.#draw();
  }

  focus() {
    const options = { preventScroll: true, focusVisible: usesKeyboard };
    [...this.#buttons.values()].find((button) => button.tabIndex === 0)?.focus(options);
  }

  /** @param {Layout} layout */
  #layOut(layout) {
    [this.#layout, this.#picture] = [layout, new Picture(layout)];
    this.#buttons.clear();
    this.element.classList.toggle('drawn', layout.drawn);
    this.element.style.setProperty('--columns', String(layout.width / UNIT));
    this.element.style.setProperty('--rows', String(layout.height / UNIT));
    /** @param {string} style @param {string[]} labels */
    const edge = (style, labels) =>
      h('div', { class: style, 'aria-hidden': true }, ...labels.map((label) => h('span', {}, label)));
    const grid = h(
      'div',
      { class: 'cells', role: 'grid', 'aria-label': t('board'), 'aria-description': t('keys') },
      ...layout.rows.map((row) => h('div', { role: 'row' }, ...row.map((cell) => this.#makeCell(cell)))),
    );
    const field = h('div', { class: 'field-of-play' }, this.#picture.element, grid);
    fill(this.element, edge('columns', layout.columnLabels), edge('rows', layout.rowLabels), field);
  }

  /** @param {string} cell */
  #makeCell(cell) {
    /** @type {HTMLButtonElement} */
    const button = h('button', {
      type: 'button',
      class: 'cell',
      'data-cell': cell,
      'aria-description': this.#tracksFrom(cell),
      tabindex: this.#buttons.size === 0 ? 0 : -1,
      onclick: () => this.#choose(cell),
      onpointerdown: (/** @type {PointerEvent} */ event) => this.#grab(cell, button, event),
      onkeydown: (/** @type {KeyboardEvent} */ event) => this.#onKey(cell, event),
      onfocus: () => this.#buttons.forEach((other) => (other.tabIndex = other === button ? 0 : -1)),
    });
    this.#buttons.set(cell, button);
    const holder = h('div', { role: 'gridcell' }, button);
    const [x, y] = this.#layout.centre(cell);
    Object.assign(holder.style, {
      left: `${(100 * x) / this.#layout.width}%`,
      top: `${(100 * y) / this.#layout.height}%`,
    });
    return holder;
  }

  /** What the picture of a drawn board shows, and the names of its points do not tell. @param {string} cell */
  #tracksFrom(cell) {
    const cells = this.#layout.drawn ? this.#layout.joinedTo(cell) : [];
    return cells.length > 0 ? t('cell-joined', { cells: cells.join(', ') }) : null;
  }

  /** Whether the stone on `cell` is the only one that may move, so that it need not be chosen.
   * @param {string | null} cell */
  #isForced(cell) {
    return cell !== null && Boolean(this.#view?.oldest.includes(cell));
  }

  /** The visitor's moves of the stone on `cell`, or with null those that need no stone chosen. @param {string | null} cell */
  #stepsFrom(cell) {
    const view = this.#view;
    const steps = view && this.#extras.active ? view.legal.map((move) => cellsOf(view, move)) : [];
    return steps.filter(({ from }) => from === cell || (cell === null && this.#isForced(from)));
  }

  /** The value to show on each cell: a stone shows its best move until it is selected. @param {BoardView} view */
  #valuesByCell(view) {
    /** @type {Map<string, MoveValue>} */
    const values = new Map();
    for (const entry of this.#extras.values ?? []) {
      const { from, to } = cellsOf(view, entry.move);
      const cell = this.#selected ? from === this.#selected && to : from === null || this.#isForced(from) ? to : from;
      if (cell && entry.value && !values.has(cell)) values.set(cell, entry);
    }
    return values;
  }

  #draw() {
    const [view, selected] = [this.#view, this.#selected];
    if (!view) return;
    const last = view.last ? cellsOf(view, view.last) : null;
    const open = this.#stepsFrom(selected).map(({ to }) => to);
    const values = this.#valuesByCell(view);
    const aiming = selected !== null || this.#stepsFrom(null).some(({ from }) => from !== null);
    const targets = aiming ? open.filter((cell) => !values.has(cell)) : [];
    const pointers = this.#extras.pointers?.map((move) => cellsOf(view, move)) ?? [];
    const sent = this.#unconfirmed;
    if (sent)
      this.#picture.show(withStoneMoved(view, sent), {
        last: sent,
        selected: null,
        targets: [],
        pointers: [],
        faint: sent.to,
      });
    else this.#picture.show(view, { last, selected, targets, pointers });
    const badges = new Set(badged([...values.values()]));
    for (const [cell, button] of this.#buttons) {
      const holder = PLAYERS.find((player) => of(view.stones, player).includes(cell));
      const order = view.ordered && holder && of(view.stones, holder).indexOf(cell) + 1;
      const value = values.get(cell);
      const movable = Boolean(holder) && this.#stepsFrom(cell).length > 0;
      button.classList.toggle('movable', movable);
      const marked = Boolean(this.#extras.marked?.includes(cell));
      button.classList.toggle('marked', marked);
      button.classList.toggle('open', open.includes(cell));
      const facts = [
        holder ?? t('cell-empty'),
        order && t('cell-order', { count: order }),
        cell === selected ? t('cell-selected') : movable && t('cell-movable'),
        view.oldest.includes(cell) && t('cell-oldest'),
        view.closed.includes(cell) && t('cell-closed'),
        aiming && open.includes(cell) && t('cell-target'),
        cell === last?.to && t('cell-last'),
        view.lines.flat().includes(cell) && t('cell-line'),
        marked && t('cell-marked'),
        value && `${shortValue(value)}: ${value.text}`,
      ];
      button.setAttribute('aria-label', [cell, ...facts.filter(Boolean)].join(', '));
      update(
        button,
        order ? h('span', { class: `order order-${holder}` }, order) : null,
        value &&
          badges.has(value) &&
          h('span', { class: `badge ${value.value} ${holder ? 'aside' : ''}` }, shortValue(value)),
      );
    }
  }

  /** @param {string | null} cell */
  #select(cell) {
    this.#selected = cell;
    this.#draw();
    const cells = this.#stepsFrom(cell).map(({ to }) => to);
    if (cell) announce(t('said-selected', { cell, cells: cells.join(', ') }));
  }

  /** A click on a stone only selects it, even if it has one place to go: a click on that place may well follow.
   * @param {string} cell */
  #choose(cell) {
    if (!this.#extras.active) return;
    if (cell === this.#selected) this.#select(null);
    else if (this.#stepsFrom(cell).length > 0) this.#select(cell);
    else this.#attempt(this.#selected, cell);
  }

  /** @param {string | null} from @param {string} to */
  async #attempt(from, to) {
    if (this.#unconfirmed) return;
    const step = this.#stepsFrom(from).find((each) => each.to === to);
    if (step && this.#extras.showsUnconfirmed) this.#setUnconfirmed(step);
    try {
      await this.#onMove(step?.move ?? [from, to].join(' ').trim());
    } finally {
      if (this.#unconfirmed === step) this.#setUnconfirmed(null);
    }
  }

  /** @param {MoveCells | null} step */
  #setUnconfirmed(step) {
    this.#unconfirmed = step;
    this.#draw();
  }

  /** @param {string} cell @param {HTMLElement} button @param {PointerEvent} down */
  #grab(cell, button, down) {
    if (down.button !== 0 || this.#stepsFrom(cell).length === 0) return;
    /** @type {ReturnType<Picture['hold']>} */
    let held = null;
    drag(button, down, {
      lift: () => {
        this.#select(cell);
        held = this.#picture.hold(cell);
      },
      carry: (event) => held?.carry(pointIn(this.#picture.element, event)),
      drop: async (event) => {
        const target = (event && this.#layout.cellAt(pointIn(this.#picture.element, event))) ?? cell;
        held?.putOn(target);
        try {
          if (target !== cell) await this.#attempt(cell, target);
        } finally {
          this.#draw();
        }
      },
    });
  }

  /** @param {string} cell @param {KeyboardEvent} event */
  #onKey(cell, event) {
    if (event.key === 'Escape') this.#select(null);
    const next = this.#layout.beside(cell, event.key);
    if (!next || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.#buttons.get(next)?.focus();
  }
}
