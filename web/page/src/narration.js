// A room in words: how it stands, and for screen readers what has changed.

import { PLAYERS, of } from './drawing.js';
import { announce, announceLastMove, announceMove } from './notices.js';
import { t } from './session.js';
import { cellsOf } from './moves.js';

/** @import {Player, Room} from './types.js' */

/** @param {Room} room @param {Player} player */
export function nameOf({ players }, player) {
  const { name, level } = of(players, player);
  return level ? t('computer') : name;
}

/** @param {Room} room @returns {[string, string | null]} A headline and what to do. */
export function situation(room) {
  const { board, players, you } = room;
  const { outcome, turn } = board;
  const name = nameOf(room, turn);
  if (room.deleted) return [t('deleted'), null];
  if (outcome?.result === 'draw') return [t('draw'), outcome.text];
  if (outcome)
    return [
      String(you) === outcome.result ? t('you-win') : t('wins', { name: nameOf(room, outcome.result) }),
      outcome.text,
    ];
  if (room.thinking) return [t('thinking'), of(players, turn).name];
  const forced = board.oldest.find((cell) => of(board.stones, turn).includes(cell));
  const task = forced ? t('phase-oldest', { cell: forced }) : t(`phase-${board.phase}`);
  if (you.includes(turn)) return [you.length > 1 ? t('to-move', { name }) : t('your-turn'), task];
  if (room.by_link) return [t('to-move', { name }), t('link-waiting')];
  if (you.length === 0) return [t('to-move', { name }), t('watching')];
  return [of(players, turn).vacant ? t('waiting-for-friend') : t('to-move', { name }), null];
}

/** Says what the screen shows at a glance, on arriving or when the sides have changed. @param {Room} room */
export function introduce(room) {
  const [x, o] = PLAYERS.map((player) => of(room.players, player).name);
  const [side] = room.you;
  const sides =
    room.you.length === 1
      ? t('said-side', { player: side, name: side === 'X' ? o : x })
      : `${t('said-seat', { player: 'X', name: x })} ${t('said-seat', { player: 'O', name: o })}`;
  announce(room.rules.title, sides, ...situation(room));
}

/** @param {Room} before @param {Room} room */
export function narrate(before, room) {
  const { moves, board } = room;
  const restarted =
    before.board.outcome && !board.outcome && moves.length === 0 && room.can.every((can) => can !== 'redo');
  if (restarted || (room.you.length < 2 && String(room.you) !== String(before.you))) return introduce(room);
  if (String(moves) === String(before.moves) && board.outcome?.reason === before.board.outcome?.reason) return;
  const differs = before.moves.findIndex((move, index) => move !== moves[index]);
  if (differs >= 0) announce(t('said-undo'));
  const kept = differs >= 0 ? differs : before.moves.length;
  // A redo brings two moves, and of any more after a lost connection the last two will do.
  if (moves.length > kept + 1) announceMove(board.turn, cellsOf(board, moves[moves.length - 2]));
  if (moves.length > kept) announceLastMove(board);
  if (!room.thinking) announce(...situation(room));
}
