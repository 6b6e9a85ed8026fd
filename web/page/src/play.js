// The page of a game in progress.

import { STANDALONE } from './api.js';
import { Board } from './board.js';
import { button, fill, h, refill, update } from './dom.js';
import { absence, invite, noticeSeats, seatBanner } from './invite.js';
import { introduce, nameOf, narrate, situation } from './narration.js';
import { address, go, rewrite } from './navigation.js';
import { announce, confirmFirst } from './notices.js';
import { narrateOffers, offerBanner, offerDraw } from './offers.js';
import { MoveList, rulesCard, stage, status } from './panels.js';
import { findPass, findRoom, noPass, setCurrentRoom } from './passes.js';
import { reviewAddress } from './review.js';
import { LiveRoom } from './room.js';
import { Seats } from './seats.js';
import { recall, session, t, setCurrentRules } from './session.js';
import { newGame } from './setup.js';
import { share } from './share.js';
import { soundChange } from './sounds.js';
import { TableCard } from './table.js';

/** @import {Page, Pass, Room} from './types.js' */
/** @typedef {{move: string | null, text: string}} Hint */

/** @type {Page} */
export async function playPage(root, params, signal) {
  const room = encodeURIComponent(params.get('room') ?? (session.host ? await findRoom(signal) : recall('room')) ?? '');
  const invitation = params.get('invitation');
  const { pass, state } = await findPass(room, invitation, signal);
  // A game that is not shared needs the host's rights for its hints and its menu.
  if (!session.host && !state.shared) throw noPass();
  if (state.you.length > 0 || !session.host) setCurrentRoom(room);
  setCurrentRules(state.rules);
  rewrite(address('play', { room, invitation }));
  await new GamePage(pass, state, signal).run(root);
}

class GamePage {
  #board = new Board((move) => this.#live.act('move', { move }));
  #moves = new MoveList();
  #status = h('div');
  #tools = h('div', { class: 'tools' });
  #next = h('div', { class: 'next' });
  #about = h('div');
  /** Has no move while it is being looked for. @type {Hint | null} */
  #hint = null;
  /** Ends the wait for the computer's move. */
  #thought = () => {};
  #live;
  #seats;
  #table;

  /** @param {Pass} pass @param {Room} state @param {AbortSignal} signal */
  constructor(pass, state, signal) {
    this.#live = new LiveRoom(pass, state, signal, (before) => this.#changed(before));
    this.#seats = new Seats(this.#live);
    this.#table = new TableCard(signal);
  }

  /** @param {HTMLElement} root */
  async run(root) {
    const room = this.#live.state;
    const panel = h(
      'div',
      { class: 'card panel' },
      this.#seats.element,
      this.#status,
      this.#moves.element,
      this.#tools,
    );
    fill(root, stage([this.#board.element], [panel, this.#next], [this.#table.element, this.#about]));
    if (session.host && !room.shared) this.#table.watch(room.rules.flags);
    introduce(room);
    this.#draw();
    if (document.activeElement === root) this.#board.focus();
    await this.#live.follow();
  }

  /** @param {Room} before */
  #changed(before) {
    const room = this.#live.state;
    if (room.version !== before.version) this.#hint = null;
    noticeSeats(before, this.#live);
    [narrateOffers, narrate, soundChange].forEach((tell) => tell(before, room));
    this.#draw();
  }

  async #askHint() {
    if (this.#hint) return announce(this.#hint.text);
    const wait = { move: null, text: t('hint-working') };
    this.#showHint(wait);
    /** @type {Hint | null} */
    let hint = null;
    try {
      hint = await this.#table.during(this.#live.ask('hint', { method: 'POST', patient: true }));
    } finally {
      // Otherwise the game has moved on.
      if (this.#hint === wait) this.#showHint(hint);
    }
  }

  /** @param {Hint | null} hint */
  #showHint(hint) {
    this.#hint = hint;
    if (hint) announce(hint.text);
    this.#draw();
  }

  #resign() {
    const room = this.#live.state;
    const [side] = room.you;
    const question =
      room.you.length > 1
        ? t('resign-who', { name: nameOf(room, side), player: side })
        : t('resign-question', { player: side });
    confirmFirst(question, t('resign'), () => this.#live.act('resign'));
  }

  #draw() {
    const room = this.#live.state;
    const { board, rules } = room;
    const [title, detail] = situation(room);
    const result = board.outcome?.result;
    document.title = `${title} · oxo`;
    this.#thought();
    if (room.thinking) this.#table.during(new Promise((resolve) => (this.#thought = () => resolve(null))));
    this.#board.show(rules, board, {
      active: this.#live.can('move'),
      pointers: this.#hint?.move ? [this.#hint.move] : [],
    });
    this.#moves.show(room.first, room.moves, room.moves.length);
    this.#seats.draw();
    update(
      this.#status,
      status(
        title,
        detail,
        result === 'draw' ? null : (result ?? board.turn),
        result ? 'over' : room.thinking ? 'thinking' : '',
      ),
      room.warning && h('p', { class: 'banner problem' }, room.warning),
      this.#hint && h('p', { class: 'banner hint' }, this.#hint.text),
      absence(room) && h('p', { class: 'banner problem' }, absence(room)),
      seatBanner(this.#live) ?? offerBanner(this.#live),
    );
    /** @param {number} count @param {string} words */
    const counted = (count, words) => count > 0 && h('p', { class: 'count' }, words);
    const keys = h('p', { class: 'keys' }, t('keys'));
    const draws = counted(room.draws, t('draws', { count: room.draws }));
    const watchers = counted(room.watchers, t('watchers', { count: room.watchers }));
    refill(this.#about, rulesCard(rules, draws, watchers, keys));
    this.#drawButtons();
  }

  #drawButtons() {
    const live = this.#live;
    const { you, shared, board } = live.state;
    /** @param {'undo' | 'redo' | 'hint' | 'resign'} action @param {() => unknown} act */
    const tool = (action, act = () => live.act(action)) =>
      button(t(action), act, { icon: action, enabled: live.can(action) });
    this.#tools.hidden = you.length === 0;
    update(
      this.#tools,
      tool('undo'),
      !shared && tool('redo'),
      !shared && tool('hint', () => this.#askHint()),
      button(t('draw-offer'), () => offerDraw(live), { icon: 'draw', enabled: live.can('draw') }),
      tool('resign', () => this.#resign()),
    );
    update(
      this.#next,
      live.can('rematch') && button(t('rematch'), () => live.act('rematch'), { icon: 'rematch', style: 'primary' }),
      board.outcome && session.host && button(t('review'), () => go(reviewAddress(live.state)), { icon: 'chart' }),
      session.host && button(t('new-game'), () => newGame(live.state.rules), { icon: 'plus' }),
      STANDALONE && button(t('share'), () => share(live.ask('link')), { icon: 'share' }),
      session.host && !STANDALONE && button(t('invite'), () => invite(live), { icon: 'invite' }),
    );
  }
}
