// The analysis board, and the review of a game, which is the same board with a graph and the mistakes.

import { api } from './api.js';
import { Board, shortValue } from './board.js';
import { valueGraph } from './charts.js';
import { button, h, refill } from './dom.js';
import { announce, announceLastMove, report } from './notices.js';
import { MoveList, hands, rulesCard, stage, status, stepButtons } from './panels.js';
import { address, session, t } from './session.js';
import { chooseRules, newGame, openRoom } from './setup.js';
import { TableCard } from './table.js';

/** @import {Analysis, Mistake, Page, Replay, Review} from './types.js' */

/** @type {Page} */
export const analysisPage = (root, params, signal) => new AnalysisPage(params, signal, false).open(root);

/** @type {Page} */
export const reviewPage = (root, params, signal) => new AnalysisPage(params, signal, true).open(root);

/** @param {Mistake} mistake */
const finding = ({ player, move, text }) => `${player} ${move} · ${text}`;

class AnalysisPage {
  #board = new Board((move) => this.#play(move));
  #list = new MoveList();
  #status = h('div');
  #values = h('div', { class: 'values', role: 'group', 'aria-label': t('move-values') });
  #steps = h('div', { class: 'tools steps' });
  #next = h('div', { class: 'next' });
  #about = h('div');
  #findings = h('section', { class: 'card findings' });
  /** @type {Replay | null} */
  #replay = null;
  /** @type {Analysis | null} */
  #analysis = null;
  /** @type {Review | null} */
  #review = null;
  /** Aborts the questions about a position that is no longer shown. */
  #asking = new AbortController();
  #visits = 0;
  #rules;
  #start;
  #moves;
  #ply;
  #reviewing;
  #signal;
  #table;

  /** @param {URLSearchParams} params @param {AbortSignal} signal @param {boolean} reviewing */
  constructor(params, signal, reviewing) {
    this.#rules = params.get('rules') ?? session.rules.flags;
    this.#start = params.get('position') ?? undefined;
    this.#moves = params.get('moves')?.split(' ').filter(Boolean) ?? [];
    const ply = Number.parseInt(params.get('ply') ?? '', 10);
    this.#ply = ply >= 0 ? Math.min(ply, this.#moves.length) : this.#moves.length;
    this.#reviewing = reviewing;
    this.#signal = signal;
    this.#table = new TableCard(signal, () => Promise.all([this.#go(this.#ply), this.#loadReview()]).catch(report));
    signal.addEventListener('abort', () => this.#asking.abort());
    document.addEventListener('keydown', (event) => this.#onKey(event), { signal });
  }

  /** @param {HTMLElement} root */
  async open(root) {
    await this.#visit(this.#moves, this.#ply);
    const panel = h('div', { class: 'card panel' }, this.#status, this.#values, this.#list.element, this.#steps);
    refill(root, stage([this.#board.element], [panel, this.#next], [this.#findings, this.#table.element, this.#about]));
    this.#drawGame();
    this.#loadReview().catch(report);
  }

  /** @param {string[]} moves */
  #line(moves) {
    return { rules: this.#rules, position: this.#start, moves };
  }

  async #loadReview() {
    if (!this.#reviewing) return;
    this.#review = await this.#table.during(
      api('review', { body: this.#line(this.#moves), signal: this.#signal, patient: true }),
    );
    this.#drawGame();
  }

  /** Shows `moves` after `ply` of them. Nothing changes if the server refuses them.
   * @param {string[]} moves @param {number} ply */
  async #visit(moves, ply) {
    const body = this.#line(moves.slice(0, ply));
    const visit = ++this.#visits;
    /** @type {Replay} */
    const replay = await api('position', { body, signal: this.#signal });
    if (visit !== this.#visits) return;
    this.#asking.abort();
    this.#asking = new AbortController();
    if (moves !== this.#moves) this.#reviewing = false;
    [this.#replay, this.#analysis, this.#moves, this.#ply] = [replay, null, moves, ply];
    const state = {
      rules: replay.rules.preset ?? replay.rules.flags,
      position: replay.start,
      moves: moves.join(' '),
      ply: ply < moves.length ? ply : null,
    };
    history.replaceState(null, '', address(this.#reviewing ? 'review' : 'analysis', state));
    this.#table.watch(replay.rules.flags);
    announceLastMove(replay.board);
    this.#drawButtons(replay);
    this.#drawGame();
    if (replay.board.outcome) announce(replay.board.outcome.text);
    else this.#analyse(body, this.#asking.signal).catch(report);
  }

  /** @param {object} body @param {AbortSignal} signal */
  async #analyse(body, signal) {
    /** @type {Analysis} */
    const analysis = await this.#table.during(api('analysis', { body, signal, patient: true }));
    this.#analysis = analysis;
    announce(analysis.text);
    this.#drawValues();
  }

  /** @param {number} ply */
  #go(ply) {
    return this.#visit(this.#moves, Math.max(0, Math.min(this.#moves.length, ply))).catch(report);
  }

  /** @param {string} move */
  #play(move) {
    if (move === this.#moves[this.#ply]) return this.#go(this.#ply + 1);
    return this.#visit([...this.#moves.slice(0, this.#ply), move], this.#ply + 1).catch(report);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const taken = event.defaultPrevented || event.altKey || event.metaKey;
    if (taken || (event.target instanceof Element && event.target.closest('dialog, select'))) return;
    if (event.key === 'ArrowLeft') this.#go(this.#ply - 1);
    if (event.key === 'ArrowRight') this.#go(this.#ply + 1);
  }

  #mistakes() {
    return (this.#reviewing && this.#review?.mistakes) || [];
  }

  #drawGame() {
    if (!this.#replay) return;
    this.#list.show(this.#replay.first, this.#moves, this.#ply, {
      onPick: (ply) => this.#go(ply),
      mistakes: this.#mistakes(),
    });
    this.#drawFindings();
    this.#drawValues();
  }

  /** Leaves every other button in place: the engine's answer may arrive in the middle of a click. */
  #drawValues() {
    if (!this.#replay) return;
    const { rules, board } = this.#replay;
    const analysis = this.#analysis;
    const mistakes = this.#mistakes();
    const coming = mistakes.find(({ ply }) => ply === this.#ply + 1);
    const preferred = analysis && !analysis.value ? analysis.best.slice(0, 1) : [];
    this.#board.show(rules, board, {
      active: !board.outcome,
      values: analysis?.moves,
      pointers: coming?.better.slice(0, 1) ?? preferred,
    });
    const mistake = coming ?? mistakes.find(({ ply }) => ply === this.#ply);
    const result = board.outcome?.result;
    this.#values.hidden = Boolean(result);
    refill(
      this.#status,
      result
        ? status(
            result === 'draw' ? t('draw') : t('wins', { name: result }),
            board.outcome?.text ?? null,
            result === 'draw' ? null : result,
            'over',
          )
        : status(t('to-move', { name: board.turn }), analysis?.text ?? t('analysing'), board.turn),
      hands(board),
      mistake && h('p', { class: 'banner problem' }, finding(mistake)),
    );
    refill(
      this.#values,
      ...(analysis?.moves ?? []).map((entry) => {
        const attributes = {
          type: 'button',
          'data-key': entry.move,
          title: entry.text,
          onclick: () => this.#play(entry.move),
        };
        return h(
          'button',
          attributes,
          entry.move,
          ' ',
          h('b', { class: `chip ${entry.value ?? ''}` }, shortValue(entry)),
        );
      }),
    );
  }

  #drawFindings() {
    this.#findings.hidden = !this.#reviewing;
    if (!this.#review) return refill(this.#findings, h('h2', {}, t('review')), h('p', {}, t('analysing')));
    const { exact, mistakes } = this.#review;
    const entries = mistakes.map((mistake) =>
      h(
        'li',
        {},
        button(finding(mistake), () => this.#go(mistake.ply - 1), { style: 'finding' }),
      ),
    );
    const clean = exact ? t('no-mistakes') : t('no-mistakes-found');
    refill(
      this.#findings,
      h('h2', {}, t('review')),
      valueGraph(this.#review, this.#ply, (ply) => this.#go(ply)),
      entries.length > 0 ? h('ul', {}, ...entries) : h('p', {}, clean),
    );
  }

  /** @param {Replay} replay */
  #drawButtons({ rules, board, start }) {
    const line = this.#line(this.#moves.slice(0, this.#ply));
    /** @param {string} page @param {Record<string, string>} params */
    const open = (page, params) => (location.hash = address(page, { rules: rules.flags, ...params }));
    const retry = () => openRoom(line, board.turn).then((hash) => (location.hash = hash), report);
    const playable = { icon: /** @type {const} */ ('play'), style: 'primary wide', enabled: !board.outcome };
    refill(this.#steps, ...stepButtons(this.#ply, this.#moves.length, (ply) => this.#go(ply)));
    refill(
      this.#next,
      this.#reviewing
        ? button(t('try-again'), retry, playable)
        : button(t('play-from-here'), () => newGame(rules, { start: line, side: board.turn }), playable),
      button(t('edit'), () => open('editor', { position: board.position }), { icon: 'edit' }),
      !this.#reviewing &&
        button(t('review'), () => open('review', { position: start, moves: this.#moves.join(' ') }), {
          icon: 'chart',
          enabled: this.#moves.length > 0,
        }),
    );
    const change = button(t('change-rules'), () =>
      chooseRules(rules, ({ flags }) => open('analysis', { rules: flags })),
    );
    refill(this.#about, rulesCard(rules, h('p', { class: 'keys' }, t('legend')), change));
  }
}
