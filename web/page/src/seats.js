// The two players of a room, each with the stones in hand and the score.

import { button, field, h, update } from './dom.js';
import { PLAYERS, of, stoneIcon } from './drawing.js';
import { formDialog, nameInput } from './forms.js';
import { nameOf } from './narration.js';
import { hand } from './panels.js';
import { remember, session, t } from './session.js';

/** @import {LiveRoom} from './room.js' */
/** @import {Player} from './types.js' */

export class Seats {
  #seats = { x: h('div', { class: 'seat' }), o: h('div', { class: 'seat' }) };
  element = h('div', { class: 'seats' }, this.#seats.x, this.#seats.o);
  #live;

  /** @param {LiveRoom} live */
  constructor(live) {
    this.#live = live;
  }

  draw() {
    PLAYERS.forEach((player) => this.#drawSeat(player));
  }

  /** @param {Player} player */
  #drawSeat(player) {
    const room = this.#live.state;
    const seat = of(room.players, player);
    const element = of(this.#seats, player);
    const mine = String(room.you) === player;
    const presence = t(seat.vacant ? 'seat-vacant' : seat.present ? 'seat-present' : 'seat-away');
    const level = session.levels.find(({ name }) => name === seat.level)?.title;
    const detail = level ?? (mine ? t('seat-yours') : room.shared && presence);
    element.classList.toggle('to-move', !room.board.outcome && room.board.turn === player);
    update(
      element,
      stoneIcon(player),
      h('bdi', { class: 'name' }, nameOf(room, player)),
      h('small', {}, detail),
      mine &&
        this.#live.can('rename') &&
        button(t('rename'), () => this.#rename(), { icon: 'edit', style: 'quiet', bare: true }),
      hand(player, of(room.board.hand, player)),
      h('span', { class: 'score', role: 'img', 'aria-label': t('score', { player, count: seat.score }) }, seat.score),
    );
  }

  #rename() {
    const input = nameInput('name', { required: true });
    formDialog(t('rename'), t('apply'), [field(t('your-name'), input)], async () => {
      await this.#live.act('rename', { name: input.value });
      remember('name', input.value.trim());
    });
  }
}
