// The position editor. It holds any stones at all; the server says whether they are a position, and writes it.

import { Refusal } from './api.js';
import { Board } from './board.js';
import { button, field, fill, h, update } from './dom.js';
import { PLAYERS, stoneIcon } from './drawing.js';
import { choice, group } from './forms.js';
import { Layout } from './layout.js';
import { address, go, rewrite } from './navigation.js';
import { rulesCard, stage } from './panels.js';
import { load } from './requests.js';
import { chooseRules } from './rules-form.js';
import { currentRules, t, setCurrentRules } from './session.js';

/** @import {ByPlayer, Page, Player, Replay} from './types.js' */

/** @type {Page} */
export async function editorPage(root, params, signal) {
  /** @type {Replay} */
  const start = await load('position', { body: { rules: params.get('rules') ?? currentRules() }, signal });
  setCurrentRules(start.rules);
  await new Editor(start, signal).open(root, params);
}

/** @param {string} name @param {Player} chosen @param {(player: Player) => unknown} choose */
function sides(name, chosen, choose) {
  const choices = PLAYERS.map((player) => choice(name, player, player === chosen, stoneIcon(player), player));
  choices.forEach((label, index) => label.addEventListener('change', () => choose(PLAYERS[index])));
  return group(t(name), 'segments', choices);
}

class Editor {
  #board = new Board((cell) => this.#toggle(cell));
  /** @type {HTMLInputElement} */
  #text = h('input', { class: 'notation', spellcheck: 'false', autocomplete: 'off', oninput: () => this.#checkText() });
  #controls = h('div', { class: 'form' });
  #problem = h('p', { class: 'problem', role: 'status' });
  #next = h('div', { class: 'next' });
  /** Each player's in the order put. @type {ByPlayer<string[]>} */
  #stones;
  /** @type {Player} */
  #turn = 'X';
  /** @type {Player} */
  #brush = 'X';
  /** The stones as a position, once the server has found them to be one. @type {string | null} */
  #position = null;
  #checking = new AbortController();
  #start;
  #cells;

  /** @param {Replay} start @param {AbortSignal} signal */
  constructor(start, signal) {
    this.#start = start;
    this.#stones = start.board.stones;
    this.#cells = new Layout(start.rules).cells;
    signal.addEventListener('abort', () => this.#checking.abort());
  }

  /** @param {HTMLElement} root @param {URLSearchParams} params */
  async open(root, params) {
    const { rules } = this.#start;
    const change = button(t('change-rules'), () => chooseRules(rules, ({ flags }) => go(this.#address(flags))));
    const text = field(t('position'), this.#text);
    const panel = h(
      'section',
      { class: 'card form' },
      h('h2', {}, t('edit')),
      h('p', {}, t('edit-how')),
      this.#controls,
      text,
      this.#problem,
    );
    fill(root, stage([this.#board.element], [panel, this.#next], [rulesCard(rules, change)]));
    this.#text.value = params.get('position') ?? '';
    if (this.#text.value) return this.#checkText();
    if (params.has('turn')) {
      // Stones that came from other rules stay wherever this board has their cells.
      const [x, o] = ['x', 'o'].map(
        (side) =>
          params
            .get(side)
            ?.split(' ')
            .filter((cell) => this.#cells.includes(cell)) ?? [],
      );
      [this.#stones, this.#turn] = [{ x, o }, params.get('turn') === 'O' ? 'O' : 'X'];
    }
    await this.#checkStones(false);
  }

  /** It holds the stones one by one, since they may be no position. @param {string} rules */
  #address(rules) {
    return address('editor', { rules, x: this.#stones.x.join(' '), o: this.#stones.o.join(' '), turn: this.#turn });
  }

  /** @param {string} cell */
  #toggle(cell) {
    /** @param {Player} player @param {string[]} cells */
    const edited = (player, cells) =>
      player === this.#brush && !cells.includes(cell) ? [...cells, cell] : cells.filter((each) => each !== cell);
    this.#stones = { x: edited('X', this.#stones.x), o: edited('O', this.#stones.o) };
    return this.#checkStones(true);
  }

  /** @param {boolean} mendTurn */
  async #checkStones(mendTurn) {
    await this.#check('setup', { stones: this.#stones, turn: this.#turn, mend_turn: mendTurn });
    this.#text.value = this.#position ?? '';
  }

  #checkText() {
    return this.#check('position', { position: this.#text.value });
  }

  /** @param {string} path @param {object} body */
  async #check(path, body) {
    const { flags, preset } = this.#start.rules;
    this.#checking.abort();
    this.#checking = new AbortController();
    this.#position = null;
    this.#draw();
    try {
      /** @type {Replay} */
      const { board } = await load(path, { body: { rules: flags, ...body }, signal: this.#checking.signal });
      [this.#stones, this.#turn, this.#position] = [board.stones, board.turn, board.position];
      fill(this.#problem);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(this.#problem, error.message);
    }
    rewrite(this.#address(preset ?? flags));
    this.#draw();
  }

  #draw() {
    const { rules, board } = this.#start;
    const steps = Object.fromEntries(this.#cells.map((cell) => [cell, /** @type {[null, string]} */ ([null, cell])]));
    const view = {
      ...board,
      position: this.#position ?? '',
      stones: this.#stones,
      oldest: [],
      legal: this.#cells,
      steps,
    };
    this.#board.show(rules, view, { active: true });
    /** @param {Player} turn @param {ByPlayer<string[]>} stones */
    const set = (turn, stones = this.#stones) => {
      [this.#turn, this.#stones] = [turn, stones];
      return this.#checkStones(false);
    };
    const analyse = () => go(address('analysis', { rules: rules.flags, position: this.#position }));
    update(
      this.#controls,
      sides('brush', this.#brush, (player) => (this.#brush = player)),
      sides('side-to-move', this.#turn, set),
    );
    update(
      this.#next,
      button(t('analyse'), analyse, { icon: 'chart', style: 'primary', enabled: this.#position !== null }),
      button(t('clear'), () => set(board.turn, board.stones), { icon: 'trash' }),
    );
  }
}
