// Quiet sounds for a move and for the end of a game, and their switch.

import { button } from './dom.js';
import { recall, remember, t } from './session.js';

/** @import {Room} from './types.js' */
/** @typedef {[hertz: number, start: number, seconds: number][]} Notes */

const VOLUME = 0.08;
/** @type {Record<'X' | 'O' | 'win' | 'draw' | 'loss', Notes>} */
const SOUNDS = {
  X: [[440, 0, 0.09]],
  O: [[349, 0, 0.09]],
  win: [
    [523, 0.15, 0.2],
    [659, 0.27, 0.2],
    [784, 0.39, 0.45],
  ],
  draw: [
    [440, 0.15, 0.2],
    [440, 0.33, 0.35],
  ],
  loss: [
    [392, 0.15, 0.25],
    [311, 0.35, 0.45],
  ],
};

/** @type {AudioContext | undefined} */
let audio;

const isOn = () => recall('sound') !== 'off';

/** Browsers let sound start only during a press, and the other player's moves come later. */
function wake() {
  if (!isOn() || !window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== 'running') audio.resume().catch(() => {});
}

/** @param {Notes} notes */
function play(notes) {
  if (!isOn() || audio?.state !== 'running') return;
  for (const [frequency, start, seconds] of notes) {
    const from = audio.currentTime + start;
    const [tone, level] = [new OscillatorNode(audio, { type: 'triangle', frequency }), new GainNode(audio)];
    level.gain.setValueAtTime(0, from);
    level.gain.linearRampToValueAtTime(VOLUME, from + 0.005);
    level.gain.exponentialRampToValueAtTime(VOLUME / 100, from + seconds);
    tone.connect(level).connect(audio.destination);
    tone.start(from);
    tone.stop(from + seconds);
  }
}

/** @param {Room} before @param {Room} room */
export function soundChange(before, { moves, board, you }) {
  if (moves.length > before.moves.length) play(SOUNDS[board.turn === 'X' ? 'O' : 'X']);
  const result = !before.board.outcome && board.outcome?.result;
  if (result) play(SOUNDS[result === 'draw' ? 'draw' : you.length === 1 && you[0] !== result ? 'loss' : 'win']);
}

/** @returns {HTMLElement} */
export function soundButton() {
  const toggle = () => {
    remember('sound', isOn() ? 'off' : 'on');
    wake();
    play(SOUNDS.X);
    const next = soundButton();
    element.replaceWith(next);
    next.focus();
  };
  const element = button(t('sound'), toggle, { icon: isOn() ? 'sound' : 'silence', style: 'quiet', bare: true });
  element.setAttribute('aria-pressed', String(isOn()));
  return element;
}

for (const press of ['pointerup', 'click', 'keydown']) document.addEventListener(press, wake, { capture: true });
