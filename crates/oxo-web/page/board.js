// The board: an SVG picture under a grid of buttons, for the mouse, fingers, the keyboard and screen readers.
// It knows no rule. It offers the moves that the server listed, and passes on any other try for the server to explain.

import { fill, h, svg } from './dom.js';
import {
  PLAYERS,
  UNIT,
  at,
  cellName,
  centre,
  coordinates,
  lineThrough,
  moveTo,
  of,
  outline,
  pointer,
  rowsOfCells,
  stone,
  surface,
  tile,
} from './drawing.js';
import { announce } from './notices.js';
import { t } from './session.js';

/** @import {BoardView, Geometry, MoveValue, Player} from './types.js' */
/**
 * @typedef {object} Extras
 * @property {boolean} [active] Whether the visitor may move.
 * @property {MoveValue[]} [values] Best first.
 * @property {string[]} [pointers] Moves to point at.
 */

const DRAG_THRESHOLD_PX = 6;
/** @type {Record<string, [number, number] | undefined>} */
const STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-99, 0],
  End: [99, 0],
};

/** Until a key is pressed, the board takes the focus without showing a ring. */
let usesKeyboard = false;
document.addEventListener('keydown', () => (usesKeyboard = true));
document.addEventListener('pointerdown', () => (usesKeyboard = false));

/** A letter and a distance, such as W5. @param {MoveValue} entry */
export function shortValue({ value, plies }) {
  return value ? `${t(`short-${value}`)}${plies ?? ''}` : '?';
}

export class Board {
  #surface = svg('g');
  #under = svg('g');
  #lines = svg('g', { class: 'lines' });
  #stones = svg('g');
  #over = svg('g');
  #picture = svg('svg', { 'aria-hidden': true }, this.#surface, this.#under, this.#lines, this.#stones, this.#over);
  #grid = h('div', { class: 'cells', role: 'grid', 'aria-label': t('board'), 'aria-description': t('keys') });
  #columns = h('div', { class: 'columns', 'aria-hidden': true });
  #rows = h('div', { class: 'rows', 'aria-hidden': true });
  element = h(
    'div',
    { class: 'board', hidden: true },
    this.#columns,
    this.#rows,
    h('div', { class: 'field-of-play' }, this.#picture, this.#grid),
  );

  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  /** @type {Map<string, {player: Player, element: SVGElement}>} */
  #placed = new Map();
  /** @type {Geometry} */
  #geometry = { width: 0, height: 0, tracks: [] };
  /** @type {BoardView | null} */
  #view = null;
  /** @type {Extras} */
  #extras = {};
  /** @type {string | null} */
  #selected = null;
  #dragged = false;
  #onMove;

  /** @param {(move: string) => Promise<unknown> | void} onMove Gets a move in notation, or a lone cell. */
  constructor(onMove) {
    this.#onMove = onMove;
    this.#grid.addEventListener('keydown', (event) => this.#onKey(event));
  }

  /** @param {Geometry} geometry @param {BoardView} view @param {Extras} extras */
  show({ width, height, tracks }, view, extras = {}) {
    if (JSON.stringify({ width, height, tracks }) !== JSON.stringify(this.#geometry))
      this.#layOut({ width, height, tracks });
    if (view.position !== this.#view?.position || !extras.active) this.#selected = null;
    if (String(view.lines) !== String(this.#view?.lines)) fill(this.#lines, ...view.lines.map(lineThrough));
    this.#lines.classList.toggle('losing', view.outcome?.reason === 'misere');
    this.#view = view;
    this.#extras = extras;
    this.element.hidden = false;
    this.element.dataset.position = view.position;
    this.#moveStones(view);
    this.#decorate();
  }

  focus() {
    const options = { preventScroll: true, focusVisible: usesKeyboard };
    [...this.#buttons.values()].find((button) => button.tabIndex === 0)?.focus(options);
  }

  /** @param {Geometry} geometry */
  #layOut(geometry) {
    this.#geometry = geometry;
    this.#buttons.clear();
    this.#placed.clear();
    fill(this.#stones);
    this.element.style.setProperty('--columns', String(geometry.width));
    this.element.style.setProperty('--rows', String(geometry.height));
    this.#picture.setAttribute('viewBox', `0 0 ${geometry.width * UNIT} ${geometry.height * UNIT}`);
    fill(this.#surface, surface(geometry));
    const rows = rowsOfCells(geometry);
    fill(this.#columns, ...rows[0].map((cell) => h('span', {}, cell[0])));
    fill(this.#rows, ...rows.map((_, index) => h('span', {}, index + 1)));
    fill(
      this.#grid,
      ...rows.map((row) =>
        h('div', { role: 'row' }, ...row.map((cell) => h('div', { role: 'gridcell' }, this.#makeButton(cell)))),
      ),
    );
  }

  /** @param {string} cell */
  #makeButton(cell) {
    const button = h('button', { type: 'button', class: 'cell', 'data-cell': cell, tabindex: cell === 'a1' ? 0 : -1 });
    button.addEventListener('click', (event) => (this.#dragged && event.detail > 0) || this.#choose(cell));
    button.addEventListener('pointerdown', (event) => this.#grab(cell, button, event));
    button.addEventListener('focus', () =>
      this.#buttons.forEach((other) => (other.tabIndex = other === button ? 0 : -1)),
    );
    this.#buttons.set(cell, button);
    return button;
  }

  /** A stone that left one cell while another filled is the same element, so that it slides.
   * @param {BoardView} view */
  #moveStones(view) {
    const before = this.#placed;
    this.#placed = new Map();
    for (const player of PLAYERS) {
      const cells = of(view.stones, player);
      const lifted = [...before]
        .filter(([cell, old]) => old.player === player && !cells.includes(cell))
        .map(([, old]) => old.element);
      for (const cell of cells) {
        const old = before.get(cell);
        const element =
          old?.player === player
            ? old.element
            : (lifted.pop() ?? this.#stones.appendChild(at(cell, 'piece', stone(player))));
        if (!element.classList.contains('dragged')) moveTo(element, centre(cell));
        this.#placed.set(cell, { player, element });
      }
      lifted.forEach((element) => element.remove());
    }
  }

  /** Where the stone on `cell` may go. @param {string} cell */
  #destinations(cell) {
    const legal = this.#extras.active ? (this.#view?.legal ?? []) : [];
    return legal.filter((move) => move.startsWith(`${cell}-`)).map((move) => move.split('-')[1]);
  }

  /** The value to show on each cell: a stone shows its best move until it is selected. */
  #valuesByCell() {
    /** @type {Map<string, MoveValue>} */
    const values = new Map();
    for (const entry of this.#extras.values ?? []) {
      const [from, to] = entry.move.split('-');
      const cell = this.#selected ? from === this.#selected && to : from;
      if (cell && entry.value && !values.has(cell)) values.set(cell, entry);
    }
    return values;
  }

  #decorate() {
    const view = this.#view;
    if (!view) return;
    const round = this.#geometry.tracks.length > 0;
    const last = view.last?.split('-') ?? [];
    const inLine = view.lines.flat();
    const targets = this.#selected ? this.#destinations(this.#selected) : [];
    const values = this.#valuesByCell();
    const under = inLine.length > 0 ? [] : last.map((cell) => tile(cell, 'last', round));
    const over = (this.#extras.pointers ?? []).map(pointer);
    for (const [cell, button] of this.#buttons) {
      const placed = this.#placed.get(cell);
      const value = values.get(cell);
      const selected = cell === this.#selected;
      const movable = this.#destinations(cell).length > 0;
      const open = Boolean(this.#extras.active && view.legal.includes(cell)) || targets.includes(cell);
      if (selected) under.push(tile(cell, 'selected', round));
      if (cell === last.at(-1) && inLine.length === 0) under.push(outline(cell, round));
      if (targets.includes(cell) && !value) under.push(at(cell, 'target', svg('circle', { r: 12 })));
      if (value) over.push(badge(cell, value, Boolean(placed)));
      placed?.element.classList.toggle('raised', selected);
      button.classList.toggle('movable', movable);
      button.classList.toggle('open', open);
      const facts = [
        placed?.player ?? t('cell-empty'),
        selected && t('cell-selected'),
        movable && !selected && t('cell-movable'),
        targets.includes(cell) && t('cell-target'),
        cell === last.at(-1) && t('cell-last'),
        inLine.includes(cell) && t('cell-line'),
        value?.text,
      ];
      button.setAttribute('aria-label', [cell, ...facts.filter(Boolean)].join(', '));
    }
    fill(this.#under, ...under);
    fill(this.#over, ...over);
  }

  /** @param {string | null} cell */
  #select(cell) {
    this.#selected = cell;
    this.#decorate();
    if (cell) announce(t('said-selected', { cell, cells: this.#destinations(cell).join(', ') }));
  }

  /** @param {string} cell */
  #choose(cell) {
    if (!this.#extras.active) return;
    const shortcut = this.#view?.shortcuts[cell];
    if (shortcut) this.#onMove(shortcut);
    else if (cell === this.#selected) this.#select(null);
    else if (this.#destinations(cell).length > 0) this.#select(cell);
    else this.#onMove(this.#selected ? `${this.#selected}-${cell}` : cell);
  }

  /** @param {string} cell @param {HTMLElement} button @param {PointerEvent} down */
  #grab(cell, button, down) {
    this.#dragged = false;
    const piece = this.#placed.get(cell)?.element;
    if (!piece || down.button !== 0 || this.#destinations(cell).length === 0) return;
    const gesture = new AbortController();
    const { signal } = gesture;
    /** @param {PointerEvent} event */
    const point = ({ clientX, clientY }) => {
      const box = this.#grid.getBoundingClientRect();
      return [clientX - box.left, clientY - box.top].map((px) => (px * this.#geometry.width * UNIT) / box.width);
    };
    /** @param {PointerEvent} event */
    const drag = (event) => {
      if (!this.#dragged) {
        if (Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < DRAG_THRESHOLD_PX) return;
        this.#dragged = true;
        this.#select(cell);
        this.#stones.appendChild(piece).classList.add('dragged', 'settled');
      }
      moveTo(piece, point(event));
    };
    /** @param {PointerEvent} event */
    const drop = async (event) => {
      gesture.abort();
      if (!this.#dragged) return;
      const [column, row] = point(event).map((units) => Math.floor(units / UNIT));
      const target = cellName(column, row);
      piece.classList.remove('dragged');
      if (event.type === 'pointerup' && target === cell) {
        // A finger that wobbles on a stone meant to tap it.
        if (this.#view?.shortcuts[cell]) await this.#onMove(this.#view.shortcuts[cell]);
      } else if (event.type === 'pointerup' && this.#buttons.has(target)) {
        moveTo(piece, centre(target));
        await this.#onMove(`${cell}-${target}`);
      }
      if (this.#view) this.#moveStones(this.#view);
    };
    button.setPointerCapture(down.pointerId);
    button.addEventListener('pointermove', drag, { signal });
    button.addEventListener('pointerup', drop, { signal });
    button.addEventListener('pointercancel', drop, { signal });
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.key === 'Escape') this.#select(null);
    const step = STEPS[event.key];
    const cell = event.target instanceof HTMLElement && event.target.dataset.cell;
    if (!step || !cell || event.altKey || event.metaKey) return;
    event.preventDefault();
    const sides = [this.#geometry.width, this.#geometry.height];
    const [column, row] = coordinates(cell).map((index, axis) =>
      Math.max(0, Math.min(sides[axis] - 1, index + step[axis])),
    );
    this.#buttons.get(cellName(column, row))?.focus();
  }
}

/** @param {string} cell @param {MoveValue} entry @param {boolean} onStone */
function badge(cell, entry, onStone) {
  const text = shortValue(entry);
  const width = 15 + 10 * text.length;
  const pill = svg('rect', { x: -width / 2, y: -12.5, width, height: 25, rx: 12.5 });
  return at(
    cell,
    `badge ${entry.value}`,
    svg('g', { transform: onStone ? 'translate(22 -31) scale(.85)' : null }, pill, svg('text', { y: 5 }, text)),
  );
}
