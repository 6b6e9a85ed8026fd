// The position editor. It holds any stones at all; the server says whether they are a position.

import { Refusal } from './api.js';
import { Board } from './board.js';
import { button, field, fill, h, update } from './dom.js';
import { PLAYERS, stoneIcon } from './drawing.js';
import { Layout } from './layout.js';
import { address, go, rewrite } from './navigation.js';
import { rulesCard, stage } from './panels.js';
import { load } from './requests.js';
import { chooseRules } from './rules-form.js';
import { rulesInHand, t, takeInHand } from './session.js';

/** @import {Page, Player, Replay} from './types.js' */

/** @type {Page} */
export async function editorPage(root, params, signal) {
  /** @type {Replay} */
  const { rules, board: empty } = await load('position', {
    body: { rules: params.get('rules') ?? rulesInHand() },
    signal,
  });
  const cells = new Layout(rules).rows;
  takeInHand(rules);
  /** @type {Map<string, Player>} */
  const stones = new Map();
  /** @type {Player} */
  let turn = 'X';
  /** @type {Player} */
  let brush = 'X';
  let valid = false;
  let checks = 0;

  const board = new Board(async (cell) => {
    if (stones.get(cell) === brush) stones.delete(cell);
    else stones.set(cell, brush);
    const edited = written();
    await check(edited, true);
    if (valid || written() !== edited) return;
    // If only the turn is wrong, put it right.
    const other = turn === 'X' ? 'O' : 'X';
    const body = { rules: rules.flags, position: edited.slice(0, -1) + other };
    const fits = await load('position', { body, signal }).then(Boolean, () => false);
    if (fits && written() === edited) await setTurn(other);
  });
  /** @type {HTMLInputElement} */
  const text = h('input', {
    class: 'notation',
    spellcheck: 'false',
    autocomplete: 'off',
    oninput: () => check(text.value, false),
  });
  const controls = h('div', { class: 'form' });
  const problem = h('p', { class: 'problem', role: 'status' });
  const next = h('div', { class: 'next' });

  const written = () => `${cells.map((row) => row.map((cell) => stones.get(cell) ?? '.').join('')).join('/')} ${turn}`;

  /** Shows a position in the form that the server and this page write. @param {string} position */
  function read(position) {
    const [rows, mover] = position.split(' ');
    stones.clear();
    rows.split('/', rules.height).forEach((row, y) =>
      [...row.slice(0, rules.width)].forEach((sign, x) => {
        if (sign === 'X' || sign === 'O') stones.set(cells[y][x], sign);
      }),
    );
    turn = mover === 'O' ? 'O' : 'X';
  }

  /** @param {string} label @param {Player} chosen @param {(player: Player) => unknown} choose */
  function sides(label, chosen, choose) {
    const choices = PLAYERS.map((player) => {
      const input = h('input', {
        type: 'radio',
        name: label,
        'data-key': `${label} ${player}`,
        checked: player === chosen,
        onchange: () => choose(player),
      });
      return h('label', { class: 'choice' }, input, stoneIcon(player), player);
    });
    return h('fieldset', {}, h('legend', {}, label), h('div', { class: 'segments' }, ...choices));
  }

  /** @param {Player} player */
  function setTurn(player) {
    turn = player;
    return check(written(), true);
  }

  function draw() {
    const held = (/** @type {Player} */ player) => [...stones.keys()].filter((cell) => stones.get(cell) === player);
    board.show(
      rules,
      { ...empty, position: written(), stones: { x: held('X'), o: held('O') }, legal: cells.flat() },
      { active: true },
    );
    const clear = () => {
      read(empty.position);
      return check(written(), true);
    };
    const analyse = () => go(address('analysis', { rules: rules.flags, position: written() }));
    update(
      controls,
      sides(t('brush'), brush, (player) => (brush = player)),
      sides(t('side-to-move'), turn, setTurn),
    );
    update(
      next,
      button(t('analyse'), analyse, { icon: 'chart', style: 'primary', enabled: valid }),
      button(t('clear'), clear, { icon: 'trash' }),
    );
  }

  /** @param {string} position @param {boolean} drawn Whether it comes from the board and not from the text field. */
  async function check(position, drawn) {
    const mine = ++checks;
    if (drawn) text.value = position;
    valid = false;
    draw();
    try {
      /** @type {Replay} */
      const replay = await load('position', { body: { rules: rules.flags, position }, signal });
      if (mine !== checks) return;
      read(replay.start);
      valid = true;
      fill(problem);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (mine !== checks) return;
      fill(problem, error.message);
    }
    rewrite(address('editor', { rules: rules.preset ?? rules.flags, position: written() }));
    draw();
  }

  const change = button(t('change-rules'), () =>
    chooseRules(rules, ({ flags }) => go(address('editor', { rules: flags, position: written() }))),
  );
  const panel = h(
    'section',
    { class: 'card form' },
    h('h2', {}, t('edit')),
    h('p', {}, t('edit-how')),
    controls,
    field(t('position'), text),
    problem,
  );
  fill(root, stage([board.element], [panel, next], [rulesCard(rules, change)]));
  read(params.get('position') ?? empty.position);
  await check(written(), true);
}
