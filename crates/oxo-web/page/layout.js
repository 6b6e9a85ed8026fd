// Where the cells of a board are. Lengths are in the picture's units, of which a cell is `UNIT` wide.

/** @import {Geometry} from './types.js' */
/** @typedef {[number, number]} Point */

export const UNIT = 100;
const LETTERS = 'abcdefghijk';

export class Layout {
  /** @type {Map<string, Point>} */
  #centres = new Map();

  /** @param {Geometry} geometry */
  constructor({ width, height, tracks }) {
    /** Equal for equal layouts. */
    this.key = JSON.stringify([width, height, tracks]);
    this.width = width * UNIT;
    this.height = height * UNIT;
    this.tracks = tracks;
    this.columnLabels = [...LETTERS.slice(0, width)];
    this.rowLabels = Array.from({ length: height }, (_, row) => String(row + 1));
    /** The cells in reading order. */
    this.rows = this.rowLabels.map((row) => this.columnLabels.map((column) => column + row));
    this.cells = this.rows.flat();
    this.rows.forEach((row, y) =>
      row.forEach((cell, x) => this.#centres.set(cell, [(x + 0.5) * UNIT, (y + 0.5) * UNIT])),
    );
  }

  /** @param {string} cell */
  centre(cell) {
    return /** @type {Point} */ (this.#centres.get(cell));
  }

  /** The cell under a point, if any. @param {Point} point */
  cellAt(point) {
    return this.cells.find((cell) => this.centre(cell).every((at, axis) => Math.abs(at - point[axis]) <= UNIT / 2));
  }

  /** Where an arrow, Home or End leads from `cell`; nowhere for any other key. @param {string} cell @param {string} key */
  beside(cell, key) {
    const y = this.rows.findIndex((row) => row.includes(cell));
    const row = this.rows[y];
    const x = row.indexOf(cell);
    /** @type {Record<string, string | undefined>} */
    const reached = {
      ArrowLeft: row[x - 1] ?? cell,
      ArrowRight: row[x + 1] ?? cell,
      ArrowUp: this.rows[y - 1]?.[x] ?? cell,
      ArrowDown: this.rows[y + 1]?.[x] ?? cell,
      Home: row[0],
      End: row.at(-1),
    };
    return reached[key];
  }
}
