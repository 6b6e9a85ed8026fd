// Where the cells of a board are. Lengths are in the picture's units, of which a cell is `UNIT` wide.

/** @import {Drawing, DrawnPoint, Geometry} from './types.js' */
/** @typedef {[number, number]} Point */

export const UNIT = 100;
const LETTERS = 'abcdefghijk';

/** A grid, described as the server describes a drawn board. @param {Geometry} geometry @returns {Drawing} */
function gridDrawing({ width, height, tracks }) {
  const name = (/** @type {number} */ x, /** @type {number} */ y) =>
    y >= 0 && y < height ? LETTERS[x] + (y + 1) : null;
  /** @param {number} x @param {number} y @returns {DrawnPoint} */
  const point = (x, y) => ({ cell: String(name(x, y)), place: [x, y], up: name(x, y - 1), down: name(x, y + 1) });
  const rows = Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => point(x, y)));
  const places = Object.fromEntries(rows.flat().map(({ cell, place }) => [cell, place]));
  return { extent: [width - 1, height - 1], rows, courses: tracks.map((ends) => ends.map((cell) => places[cell])) };
}

export class Layout {
  #points;
  #margin;

  /** @param {Geometry} geometry */
  constructor(geometry) {
    const { width, height, tracks, drawing } = geometry;
    const { extent, rows, courses } = drawing ?? gridDrawing(geometry);
    /** Equal for equal layouts. */
    this.key = JSON.stringify([width, height, tracks, drawing]);
    /** Whether each point carries its own name, there being no rows and columns to label. */
    this.drawn = Boolean(drawing);
    /** Whether cells are points, not squares. */
    this.pointed = this.drawn || tracks.length > 0;
    this.#margin = this.drawn ? 0.62 : 0.5;
    const [wide, tall] = extent.map((length) => Math.round((length + 2 * this.#margin) * UNIT));
    this.width = wide;
    this.height = tall;
    this.tracks = tracks;
    /** The way that each track takes. */
    this.paths = courses.map((path) => path.map((place) => this.#scaled(place)));
    this.columnLabels = this.drawn ? [] : [...LETTERS.slice(0, width)];
    this.rowLabels = this.drawn ? [] : rows.map((_, row) => String(row + 1));
    /** The cells in reading order. */
    this.rows = rows.map((row) => row.map(({ cell }) => cell));
    this.cells = this.rows.flat();
    this.#points = Object.fromEntries(rows.flat().map((point) => [point.cell, point]));
  }

  /** @param {Point} place @returns {Point} */
  #scaled([x, y]) {
    return [Math.round((x + this.#margin) * UNIT), Math.round((y + this.#margin) * UNIT)];
  }

  /** @param {string} cell */
  centre(cell) {
    return this.#scaled(this.#points[cell].place);
  }

  /** The cell under a point, if any. @param {Point} point */
  cellAt(point) {
    const away = (/** @type {string} */ cell) => this.centre(cell).map((at, axis) => Math.abs(at - point[axis]));
    const near = this.cells.filter((cell) => Math.max(...away(cell)) <= UNIT / 2);
    return near.sort((a, b) => Math.hypot(...away(a)) - Math.hypot(...away(b)))[0];
  }

  /** The cells that are one step along a track from `cell`. @param {string} cell */
  joinedTo(cell) {
    return this.tracks.filter((ends) => ends.includes(cell)).map(([from, to]) => (from === cell ? to : from));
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
      ArrowUp: this.#points[cell].up ?? cell,
      ArrowDown: this.#points[cell].down ?? cell,
      Home: row[0],
      End: row.at(-1),
    };
    return reached[key];
  }
}
