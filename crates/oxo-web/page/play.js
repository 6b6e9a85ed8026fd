// The page of a game in progress.

import { api, follow } from './api.js';
import { Board } from './board.js';
import { button, field, h, refill, update } from './dom.js';
import { PLAYERS, of, stoneIcon } from './drawing.js';
import { accept, showInvitation } from './invite.js';
import { announce, announceLastMove, confirmFirst, report } from './notices.js';
import { MoveList, hand, rulesCard, stage, status } from './panels.js';
import { address, recall, remember, session, t } from './session.js';
import { LONGEST_NAME, enter, formDialog, newGame, openRoom } from './setup.js';
import { TableCard } from './table.js';

/** @import {Hello, Page, Pass, Player, Room} from './types.js' */

/** Returns to the room opened last. Opens a new one if this browser has no seat there, or arrives to a finished game.
 * @param {AbortSignal} signal */
async function findBoard(signal) {
  /** @type {Hello} */
  const { latest } = await api('hello', { signal });
  let { rules } = session;
  if (latest) {
    enter(latest);
    /** @type {Room} */
    const room = await api(`rooms/${latest.room}`, { token: recall(`seat.${latest.room}`) ?? latest.token, signal });
    const arriving = location.hash === '';
    if (room.you.length > 0 && !(arriving && room.board.outcome)) return;
    rules = room.rules;
  }
  await openRoom({ rules: rules.flags }, recall('side') ?? 'X');
}

/** @type {Page} */
export async function playPage(root, params, signal) {
  if (!params.has('room')) {
    if (session.host) await findBoard(signal);
    params.set('room', recall('room') ?? '');
  }
  const room = encodeURIComponent(params.get('room') ?? '');
  const invitation = params.get('invitation');
  if (invitation) await accept(room, invitation);
  const token = recall(`seat.${room}`);
  if (!token) throw new Error(t('need-invitation'));
  signal.throwIfAborted();
  remember('room', room);
  history.replaceState(null, '', address('play', { room, invitation }));
  await new GamePage({ room, token }, signal).run(root);
}

/** @param {Room} room @returns {[string, string | null]} A headline and what to do. */
function situation({ board, players, you, thinking }) {
  const { outcome, turn } = board;
  const { name } = of(players, turn);
  if (outcome && you.length === 1 && you[0] === outcome.result) return [t('you-win'), outcome.text];
  if (outcome)
    return [
      outcome.result === 'draw' ? t('draw') : t('wins', { name: of(players, outcome.result).name }),
      outcome.text,
    ];
  if (thinking) return [t('thinking'), name];
  if (!you.includes(turn))
    return [
      of(players, turn).vacant ? t('waiting-for-friend') : t('to-move', { name }),
      you.length ? null : t('watching'),
    ];
  return [you.length > 1 ? t('to-move', { name }) : t('your-turn'), t(`phase-${board.phase}`)];
}

class GamePage {
  #board = new Board((move) => this.#act('move', { move }));
  #moves = new MoveList();
  #seats = { x: h('div', { class: 'seat' }), o: h('div', { class: 'seat' }) };
  #status = h('div');
  #tools = h('div', { class: 'tools' });
  #next = h('div', { class: 'next' });
  #about = h('div');
  /** @type {Room | null} */
  #room = null;
  /** @type {{move: string, text: string} | null} */
  #hint = null;
  /** Ends the wait for the computer's move. @type {(() => void) | null} */
  #thought = null;
  #connected = true;
  /** The version at which an action is on its way. @type {number | undefined} */
  #sentAt;
  #pass;
  #signal;
  #table;

  /** @param {Pass} pass @param {AbortSignal} signal */
  constructor(pass, signal) {
    this.#pass = pass;
    this.#signal = signal;
    this.#table = new TableCard(signal);
  }

  /** @param {HTMLElement} root */
  async run(root) {
    const { room, token } = this.#pass;
    /** @type {Room} */
    const first = await api(`rooms/${room}`, { token, signal: this.#signal });
    const seats = h('div', { class: 'seats' }, this.#seats.x, this.#seats.o);
    const panel = h('div', { class: 'card panel' }, seats, this.#status, this.#moves.element, this.#tools);
    refill(root, stage([this.#board.element], [panel, this.#next], [this.#about, this.#table.element]));
    this.#receive(first, true);
    if (document.activeElement === document.body) this.#board.focus();
    const lost = () => {
      this.#connected = false;
      this.#draw();
    };
    await follow(this.#pass, this.#signal, (state, reconnected) => this.#receive(state, reconnected), lost);
  }

  /** @param {Room} room @param {boolean} fresh Whether it opens a connection, perhaps to a restarted server. */
  #receive(room, fresh) {
    const before = this.#room;
    if (before && room.version < before.version && !fresh) return;
    const unchanged = this.#connected && JSON.stringify(room) === JSON.stringify(before);
    this.#room = room;
    this.#connected = true;
    if (unchanged) return;
    if (room.version !== before?.version) this.#hint = null;
    if (before) this.#announceChange(before, room);
    if (before && PLAYERS.some((player) => of(before.players, player).vacant && !of(room.players, player).vacant)) {
      document.querySelector('.invitation')?.closest('dialog')?.close();
      announce(t('friend-joined'));
    }
    if (session.host && !room.shared) this.#table.watch(room.rules.flags);
    this.#thought?.();
    if (room.thinking) this.#table.during(new Promise((resolve) => (this.#thought = () => resolve(null))));
    this.#draw();
  }

  /** @param {Room} before @param {Room} room */
  #announceChange(before, room) {
    if (room.offer && !before.offer && !room.you.includes(room.offer.by)) announce(this.#offerText(room, room.offer));
    if (
      before.offer &&
      !room.offer &&
      room.board.position === before.board.position &&
      room.you.includes(before.offer.by)
    )
      report(t('declined'));
    if (room.board.position === before.board.position && room.board.outcome?.reason === before.board.outcome?.reason)
      return;
    if (room.moves.length > before.moves.length) announceLastMove(room.board);
    else if (room.moves.length < before.moves.length)
      announce(before.board.outcome && !room.moves.length ? t('new-game') : t('said-undo'));
    if (!room.thinking) announce(situation(room).filter(Boolean).join('. '));
  }

  /** @param {Room} room @param {NonNullable<Room['offer']>} offer */
  #offerText(room, { kind, by }) {
    return t(`offer-${kind}`, { name: of(room.players, by).name });
  }

  /** @param {string} action @param {object} details */
  async #act(action, details = {}) {
    // The second click of a double click would only be refused as stale.
    const version = this.#room?.version;
    if (this.#sentAt === version) return;
    const { room, token } = this.#pass;
    this.#sentAt = version;
    try {
      const body = { action, version, ...details };
      /** @type {Room} */
      const after = await api(`rooms/${room}/actions`, { token, body, signal: this.#signal });
      // Otherwise the event stream has been quicker.
      if (after.version > (this.#room?.version ?? 0)) this.#receive(after, false);
    } catch (error) {
      report(error);
    } finally {
      if (this.#sentAt === version) this.#sentAt = undefined;
    }
  }

  async #askHint() {
    const version = this.#room?.version;
    const { room, token } = this.#pass;
    /** @type {{move: string, text: string}} */
    const hint = await this.#table.during(
      api(`rooms/${room}/hint`, { token, method: 'POST', signal: this.#signal, patient: true }),
    );
    if (version !== this.#room?.version) return;
    this.#hint = hint;
    announce(hint.text);
    this.#draw();
  }

  /** A game of two people on this device is shared as it stands; otherwise a new one starts under the same rules. */
  async #invite() {
    const room = this.#room;
    if (!room) return;
    if (room.can.includes('invite')) await this.#act('invite');
    else if (!room.shared || !room.owner) {
      const body = { rules: room.rules.flags, x: { name: recall('name') || undefined }, o: {}, invite: true };
      /** @type {Pass} */
      const pass = await api('rooms', { body });
      const moved = new Promise((resolve) => window.addEventListener('hashchange', resolve, { once: true }));
      location.hash = enter(pass);
      await moved;
      await showInvitation(pass);
      return;
    }
    await showInvitation(this.#pass);
  }

  #review() {
    const room = this.#room;
    location.hash = address('review', {
      rules: room?.rules.flags,
      position: room?.start,
      moves: room?.moves.join(' '),
    });
  }

  #rename() {
    const input = h('input', {
      name: 'name',
      required: true,
      maxlength: LONGEST_NAME,
      value: recall('name'),
      autocomplete: 'off',
    });
    formDialog(t('rename'), t('apply'), [field(t('your-name'), input)], async () => {
      remember('name', input.value.trim());
      await this.#act('rename', { name: input.value });
    });
  }

  #draw() {
    const room = this.#room;
    if (!room) return;
    const { board, rules } = room;
    this.#board.show(rules, board, {
      active: room.can.includes('move'),
      pointers: this.#hint ? [this.#hint.move] : [],
    });
    this.#moves.show(room.first, room.moves, room.moves.length);
    PLAYERS.forEach((player) => this.#drawSeat(room, player));
    this.#drawStatus(room);
    this.#drawButtons(room);
    const counts = [
      room.draws > 0 && t('draws', { count: room.draws }),
      room.watchers > 0 && t('watchers', { count: room.watchers }),
    ];
    refill(
      this.#about,
      rulesCard(
        rules,
        ...counts.map((text) => text && h('p', { class: 'count' }, text)),
        h('p', { class: 'keys' }, t('keys')),
      ),
    );
    document.title = `${situation(room)[0]} · oxo`;
  }

  /** @param {Room} room @param {Player} player */
  #drawSeat(room, player) {
    const seat = of(room.players, player);
    const element = of(this.#seats, player);
    const mine = room.shared && room.you.includes(player);
    const presence = seat.vacant ? t('seat-vacant') : seat.present ? t('seat-present') : t('seat-away');
    const level = session.levels.find(({ name }) => name === seat.level)?.title;
    const detail = room.you.length === 1 && room.you[0] === player ? t('seat-yours') : room.shared && presence;
    element.classList.toggle('to-move', !room.board.outcome && room.board.turn === player);
    update(
      element,
      stoneIcon(player),
      h('div', { class: 'who' }, h('bdi', {}, level ? t('computer') : seat.name), h('small', {}, level ?? detail)),
      mine && button(t('rename'), () => this.#rename(), { icon: 'edit', style: 'quiet', bare: true }),
      hand(player, of(room.board.hand, player)),
      h('span', { class: 'score', role: 'img', 'aria-label': t('score', { player, count: seat.score }) }, seat.score),
    );
  }

  /** @param {Room} room */
  #drawStatus(room) {
    const { board, offer } = room;
    const [title, detail] = situation(room);
    const result = board.outcome?.result;
    const answers = [
      button(t('accept'), () => this.#act('accept'), { style: 'primary' }),
      button(t('decline'), () => this.#act('decline')),
    ];
    update(
      this.#status,
      status(
        title,
        detail,
        result === 'draw' ? null : (result ?? board.turn),
        result ? 'over' : room.thinking ? 'thinking' : '',
      ),
      !this.#connected && h('p', { class: 'banner problem', role: 'alert' }, t('reconnecting')),
      room.warning && h('p', { class: 'banner problem' }, room.warning),
      this.#hint && h('p', { class: 'banner hint' }, this.#hint.text),
      offer &&
        h(
          'div',
          { class: 'banner offer' },
          h('p', {}, this.#offerText(room, offer)),
          ...(room.can.includes('accept') ? answers : []),
        ),
    );
  }

  /** @param {Room} room */
  #drawButtons(room) {
    const can = (/** @type {string} */ action) => room.can.includes(action);
    const resign = () => confirmFirst(t('resign-question'), t('resign'), () => this.#act('resign'));
    const over = Boolean(room.board.outcome);
    this.#tools.hidden = room.you.length === 0;
    update(
      this.#tools,
      button(t('undo'), () => this.#act('undo'), { icon: 'undo', enabled: can('undo') }),
      !room.shared && button(t('redo'), () => this.#act('redo'), { icon: 'redo', enabled: can('redo') }),
      !room.shared && button(t('hint'), () => this.#askHint().catch(report), { icon: 'hint', enabled: can('hint') }),
      button(t('resign'), resign, { icon: 'resign', enabled: can('resign') }),
    );
    update(
      this.#next,
      over && can('rematch') && button(t('rematch'), () => this.#act('rematch'), { icon: 'rematch', style: 'primary' }),
      over && session.host && button(t('review'), () => this.#review(), { icon: 'chart' }),
      session.host && button(t('new-game'), () => newGame(room.rules), { icon: 'plus' }),
      session.host && button(t('invite'), () => this.#invite().catch(report), { icon: 'invite' }),
    );
  }
}
