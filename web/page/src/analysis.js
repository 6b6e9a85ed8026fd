// The analysis board, and the review of a game, which is the same board with a graph and the mistakes.

import { Refusal, api } from './api.js';
import { Board } from './board.js';
import { button, fill, h, refill, update } from './dom.js';
import { other } from './drawing.js';
import { stepWithArrows } from './line.js';
import { address, go, rewrite } from './navigation.js';
import { announce, announceLastMove } from './notices.js';
import { positionButtons } from './position-buttons.js';
import { MoveList, hands, rulesCard, stage, status, stepButtons } from './panels.js';
import { enter, openRoom } from './passes.js';
import { load } from './requests.js';
import { GameDetails, ReviewCard, describeMistake } from './review.js';
import { chooseRules } from './rules-form.js';
import { currentRules, t, setCurrentRules } from './session.js';
import { TableCard } from './table.js';
import { MoveValues } from './values.js';
import { Variation } from './variation.js';

/** @import {Analysis, Page, Replay} from './types.js' */
/**
 * @typedef {object} Shown
 * @property {Variation} place
 * @property {Replay} replay
 * @property {number | null} meant The move that was picked to come here.
 * @property {Pick<Analysis, 'text'> & Partial<Analysis>} analysis Until it has come, or if it is refused, only words.
 */

/** @type {Page} */
export const analysisPage = (root, params, signal) => new AnalysisPage(params, signal, false).open(root);

/** @type {Page} */
export const reviewPage = (root, params, signal) => new AnalysisPage(params, signal, true).open(root);

class AnalysisPage {
  #board = new Board((move) => this.#play(move));
  #list = new MoveList();
  #status = h('div');
  #values = new MoveValues(
    (move) => this.#play(move),
    () => this.#followBest(),
  );
  #steps = h('div', { class: 'tools steps' });
  #lead = h('div', { class: 'lead' });
  #next = h('div', { class: 'next' });
  /** @type {Shown | null} */
  #shown = null;
  /** Aborts the request for a position that is no longer wanted. */
  #fetching = new AbortController();
  /** Aborts the analysis of a position that is no longer shown. */
  #analysing = new AbortController();
  /** The place that is shown or on its way, so that quick steps add up. */
  #wanted;
  #origin;
  #details;
  #reviewCard;
  #signal;
  #table;

  /** @param {URLSearchParams} params @param {AbortSignal} signal @param {boolean} reviewing */
  constructor(params, signal, reviewing) {
    this.#origin = { rules: params.get('rules') ?? currentRules(), position: params.get('position') ?? undefined };
    this.#details = new GameDetails(params);
    this.#wanted = Variation.read(params);
    this.#reviewCard = reviewing ? new ReviewCard((ply, meant) => this.#pick(ply, meant)) : null;
    this.#signal = signal;
    this.#table = new TableCard(signal, () => Promise.all([this.#visit(this.#wanted), this.#loadReview()]));
    signal.addEventListener('abort', () => [this.#fetching, this.#analysing].forEach((asking) => asking.abort()));
    stepWithArrows(signal, (plies) => this.#shown && this.#step(plies));
  }

  /** @param {HTMLElement} root */
  async open(root) {
    await this.#visit(this.#wanted);
    if (!this.#shown) return;
    const { rules } = this.#shown.replay;
    const change = button(t('change-rules'), () =>
      chooseRules(rules, ({ flags }) => flags === rules.flags || go(address('analysis', { rules: flags }))),
    );
    const about = rulesCard(rules, h('p', { class: 'keys' }, t('legend')), change);
    const panel = h(
      'div',
      { class: 'card panel' },
      this.#status,
      this.#lead,
      ...this.#values.elements,
      this.#list.element,
      this.#steps,
    );
    fill(
      root,
      stage([this.#board.element], [panel, this.#next], [this.#reviewCard?.element, this.#table.element, about]),
    );
    setCurrentRules(rules);
    this.#table.watch(rules.flags);
    this.#drawGame();
    await this.#loadReview();
  }

  async #loadReview() {
    if (!this.#reviewCard) return;
    const { ending, seats } = this.#details;
    const body = { ...this.#origin, moves: this.#wanted.game, ...ending, ...seats };
    try {
      this.#reviewCard.show(await this.#table.during(load('review', { body, signal: this.#signal, patient: true })));
      this.#drawGame();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#reviewCard.fail(error.message);
    }
  }

  /** Nothing changes if the server refuses the moves. @param {Variation} place @param {number | null} meant */
  async #visit(place, meant = null) {
    this.#fetching.abort();
    this.#fetching = new AbortController();
    this.#wanted = place;
    const body = { ...this.#origin, moves: place.played() };
    /** @type {Replay} */
    const replay = await load('position', { body, signal: this.#fetching.signal }).catch((error) => {
      if (this.#wanted === place && this.#shown) this.#wanted = this.#shown.place;
      throw error;
    });
    const { rules, start, board } = replay;
    this.#shown = { place, replay, meant, analysis: { text: t('analysing') } };
    const params = {
      rules: rules.preset ?? rules.flags,
      position: start,
      ...place.params(),
      ...this.#details.params,
    };
    rewrite(address(this.#reviewCard ? 'review' : 'analysis', params));
    announceLastMove(board);
    update(this.#steps, ...stepButtons(place.ply, place.moves.length, (plies) => this.#step(plies)));
    const ending = !place.isSideLine && place.ply === place.game.length ? this.#details.ending : {};
    refill(this.#next, ...positionButtons(this.#origin, place, replay, this.#reviewCard && ending));
    this.#drawGame();
    this.#analysing.abort();
    if (board.outcome) announce(board.outcome.text);
    else this.#analyse(this.#shown, body);
  }

  /** @param {Shown} shown @param {object} body */
  async #analyse(shown, body) {
    this.#analysing = new AbortController();
    try {
      shown.analysis = await this.#table.during(
        load('analysis', { body, signal: this.#analysing.signal, patient: true }),
      );
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      shown.analysis = { text: error.message };
    }
    announce(shown.analysis.text);
    this.#drawValues(shown);
  }

  /** On a phone the graph and the mistakes lie below the board. @param {number} ply @param {number} meant */
  async #pick(ply, meant) {
    await this.#visit(this.#wanted.inGame(ply), meant);
    this.#board.element.scrollIntoView({ block: 'nearest' });
  }

  /** A review keeps its game, and any other move starts a side line. @param {string} move */
  async #play(move) {
    const place = this.#shown?.place.after(move);
    if (place) await this.#visit(this.#reviewCard ? place : place.adopted());
  }

  /** @param {number} plies */
  #step(plies) {
    const place = this.#wanted.at(this.#wanted.ply + plies);
    if (place.ply !== this.#wanted.ply) this.#visit(place, plies > 0 ? place.ply : null);
  }

  #drawGame() {
    if (!this.#shown) return;
    const { place, replay, meant } = this.#shown;
    this.#list.show(replay.first, place.moves, place.ply, {
      onPick: (ply) => this.#visit(place.at(ply), ply),
      mistakes: this.#reviewCard?.mistakes(place).filter(({ ply }) => ply <= place.fork),
      fork: place.fork,
    });
    this.#reviewCard?.draw(place, meant);
    this.#drawValues(this.#shown);
  }

  /** Leaves every other button in place: the engine's answer may arrive in the middle of a click.
   * @param {Shown} shown */
  #drawValues({ place, replay: { rules, board }, meant, analysis }) {
    const refuted = this.#reviewCard?.refutationAt(place);
    const mistake = refuted && meant === null ? undefined : this.#reviewCard?.mistakeAt(place, meant);
    const better = mistake && mistake.ply > place.ply ? mistake.better : analysis.value ? [] : analysis.best;
    const marks = { values: analysis.moves, pointers: better?.slice(0, 1), marked: refuted?.marked };
    this.#board.show(rules, board, { active: !board.outcome, ...marks });
    const why = button(t('see-why'), () => this.#refute());
    const { outcome } = board;
    const winner = outcome?.result === 'draw' ? null : outcome?.result;
    const back = button(t('back-to-game'), () => this.#visit(this.#wanted.inGame()));
    update(
      this.#status,
      outcome
        ? status(winner ? t('wins', { name: winner }) : t('draw'), outcome.text, winner ?? null, 'over')
        : status(t('to-move', { name: board.turn }), analysis.text, board.turn),
      hands(board),
      mistake
        ? h('p', { class: mistake.proven ? 'banner problem' : 'banner' }, describeMistake(mistake))
        : (place.isSideLine || refuted) && h('p', { class: 'banner' }, refuted?.text ?? t('side-line')),
    );
    const retry = this.#reviewCard && button(t('try-again'), () => this.#tryAgain(), { style: 'primary' });
    update(this.#lead, mistake && why, place.isSideLine && back, retry);
    this.#values.show(analysis, Boolean(outcome));
  }

  #refute() {
    const mistake = this.#shown && this.#reviewCard?.mistakeAt(this.#shown.place, this.#shown.meant);
    return mistake && this.#reviewCard && this.#visit(this.#reviewCard.refute(this.#wanted, mistake));
  }

  /** Plays the best line's first move, and leaves the rest to step through. */
  #followBest() {
    if (!this.#shown) return undefined;
    const { place, analysis } = this.#shown;
    const line = new Variation(place.game, place.ply + 1, [...place.played(), ...(analysis.line ?? [])]);
    return this.#visit(this.#reviewCard ? line : line.adopted());
  }

  /** With the game's own players; failing those, as the side to move against the opponent chosen last. */
  async #tryAgain() {
    if (!this.#reviewCard?.review) await this.#loadReview();
    if (!this.#shown || !this.#reviewCard) return;
    const { place, replay, meant } = this.#shown;
    const { seats } = this.#details;
    const moves = this.#reviewCard.movesToKeep(place, meant);
    // A side line may have ended the game, and whoever made its last move tries another.
    const ended = replay.board.outcome && moves.length === place.ply;
    const side = (moves.length - Number(Boolean(ended))) % 2 === 0 ? replay.first : other(replay.first);
    const start = { ...this.#origin, moves, retry: true };
    go(enter(await (seats ? api('rooms', { body: { ...start, ...seats } }) : openRoom(start, side))));
  }
}
