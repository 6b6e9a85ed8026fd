// Learning to play perfectly: a side's two habits and its cards, and then a drill. The service keeps what is known.

import { Refusal, api, pause } from './api.js';
import { Board } from './board.js';
import { button, field, fill, h, refill, select } from './dom.js';
import { PLAYERS } from './drawing.js';
import { stepWithArrows } from './line.js';
import { address, go, rewrite } from './navigation.js';
import { announce } from './notices.js';
import { hands, rulesCard, stage, status } from './panels.js';
import { load } from './requests.js';
import { chooseRules } from './rules-form.js';
import { currentRules, setCurrentRules, t } from './session.js';
import { newGame } from './setup.js';
import { TableCard } from './table.js';
import { download } from './transfer.js';

/** @import {BoardView, Page, Player, Replay} from './types.js' */
/**
 * @typedef {object} Drill
 * @property {BoardView} board
 * @property {BoardView | null} before_reply
 * @property {boolean} over
 * @property {string} task
 * @property {{kind: 'right' | 'also-right' | 'wrong' | 'told', text: string} | null} feedback
 * @property {string | null} told
 * @property {boolean[]} known
 * @property {string} progress
 * @property {string | null} mastery
 */
/**
 * @typedef {{lesson: string, title: string, summary: string, habits: string[], drill: Drill,
 *   cards: {title: string, text: string, move: string, board: BoardView}[]}} Lesson
 */

/** Long enough to see one's own move land before the reply. */
const REPLY_DELAY_MS = 450;

/** @type {Page} */
export async function learnPage(root, params, signal) {
  /** @type {Replay} */
  const start = await load('position', { body: { rules: params.get('rules') ?? currentRules() }, signal });
  const player = PLAYERS.find((side) => side === params.get('side')) ?? PLAYERS[0];
  const step = params.has('drill') ? 'drill' : Math.max(0, Math.trunc(Number(params.get('card'))) || 0);
  await new LearnPage(start, player, step, signal).open(root);
}

class LearnPage {
  #panel = h('div', { class: 'card panel lesson' });
  #next = h('div', { class: 'next' });
  #board = new Board((move) => this.#act({ action: 'move', move }));
  /** @type {Lesson | null} */
  #lesson = null;
  #judging = false;
  #table;
  #start;
  #player;
  #step;
  #signal;

  /** @param {Replay} start @param {Player} player
   * @param {number | 'drill'} step The card on show, from 1. The habits come before the first.
   * @param {AbortSignal} signal */
  constructor(start, player, step, signal) {
    this.#start = start;
    this.#player = player;
    this.#step = step;
    this.#signal = signal;
    this.#table = new TableCard(signal, () => this.#load());
  }

  /** @param {HTMLElement} root */
  async open(root) {
    const { rules, board } = this.#start;
    const sides = select(
      PLAYERS.map((side) => [side, side]),
      this.#player,
    );
    sides.addEventListener('change', () => go(address('learn', { rules: rules.flags, side: sides.value })));
    const change = () => chooseRules(rules, ({ flags }) => go(address('learn', { rules: flags, side: this.#player })));
    const about = rulesCard(rules, field(t('learn-side'), sides), button(t('change-rules'), change));
    fill(this.#panel, status(t('menu-learn'), t('analysing'), null));
    fill(root, stage([this.#board.element], [this.#panel, this.#table.element, this.#next], [about]));
    stepWithArrows(this.#signal, (cards) => this.#step !== 'drill' && this.#show(Math.max(0, this.#step + cards)));
    setCurrentRules(rules);
    this.#board.show(rules, board);
    this.#table.watch(rules.flags);
    await this.#load();
  }

  async #load() {
    const body = { rules: this.#start.rules.flags, player: this.#player };
    try {
      this.#lesson = await this.#table.during(load('lessons', { body, signal: this.#signal, patient: true }));
      this.#show(this.#step);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(this.#panel, status(t('menu-learn'), error.message, null, 'none'));
    }
  }

  /** @param {number | 'drill'} step */
  #show(step) {
    const lesson = this.#lesson;
    if (!lesson) return;
    this.#step = step === 'drill' ? step : Math.min(step, lesson.cards.length);
    const place = this.#step === 'drill' ? { drill: 1 } : { card: this.#step || null };
    rewrite(address('learn', { rules: this.#start.rules.flags, side: this.#player, ...place }));
    if (this.#step === 'drill') this.#showDrill(lesson.drill);
    else this.#showCard(lesson, this.#step);
  }

  /** @param {Lesson} lesson @param {number} number */
  #showCard({ title, summary, habits, cards, drill }, number) {
    const card = cards[number - 1];
    const isLast = number === cards.length;
    this.#board.show(this.#start.rules, card?.board ?? this.#start.board, { pointers: card ? [card.move] : [] });
    fill(
      this.#panel,
      status(card?.title ?? title, card?.text ?? summary, this.#player, 'studying'),
      !card && h('ul', { class: 'habits' }, ...habits.map((habit) => h('li', {}, habit))),
      progress(drill),
    );
    announce(card?.title ?? title, card?.text ?? summary);
    const practise = async () => {
      this.#step = 'drill';
      await this.#act({ action: 'next' });
    };
    refill(
      this.#next,
      card && button(t('learn-previous'), () => this.#show(number - 1), { icon: 'previous', repeats: true }),
      button(t(card ? 'learn-next' : 'learn-cards'), () => this.#show(number + 1), {
        icon: card && 'next',
        style: isLast ? '' : 'primary',
        enabled: !isLast,
        repeats: true,
      }),
      button(t('learn-drill'), practise, { icon: 'play', style: isLast ? 'primary' : '' }),
      button(t('learn-sheet'), () => this.#saveSheet(), { icon: 'download' }),
      !card && drill.known.includes(true) && button(t('learn-forget'), () => this.#act({ action: 'forget' })),
    );
  }

  /** @param {Drill} drill */
  #showDrill(drill) {
    const { board, over, task, feedback, told, mastery } = drill;
    const { rules } = this.#start;
    const mood = { right: 'solved', wrong: 'failed', 'also-right': 'studying', told: 'studying' };
    this.#board.show(rules, board, { active: !over, pointers: told ? [told] : [] });
    fill(
      this.#panel,
      status(task, feedback?.text ?? null, over ? null : this.#player, feedback ? mood[feedback.kind] : ''),
      hands(board),
      progress(drill),
    );
    announce(feedback?.text, task, over ? mastery : null);
    const onward = over
      ? button(t('learn-next-game'), () => this.#act({ action: 'next' }), { icon: 'next', style: 'primary' })
      : button(t('learn-tell'), () => this.#act({ action: 'tell' }), { icon: 'hint', enabled: !told });
    refill(
      this.#next,
      onward,
      button(t('learn-cards'), () => this.#show(0)),
      mastery && button(t('learn-play'), () => newGame(rules), { icon: 'play' }),
    );
    if (over) onward.focus({ preventScroll: true });
    else this.#board.focus();
  }

  /** @param {{action: string, move?: string}} body */
  async #act(body) {
    const lesson = this.#lesson;
    // A second try would be judged in a position that is not yet on show.
    if (!lesson || this.#judging) return;
    this.#judging = true;
    try {
      lesson.drill = await api(`lessons/${lesson.lesson}`, { body, signal: this.#signal });
      if (lesson.drill.before_reply && this.#step === 'drill') {
        this.#board.show(this.#start.rules, lesson.drill.before_reply);
        await pause(REPLY_DELAY_MS);
      }
      if (!this.#signal.aborted) this.#show(this.#step);
    } catch (error) {
      // Unless the move was illegal, it may have arrived after all, or the server may have forgotten this game.
      if (!(error instanceof Refusal) || error.code === 'illegal') throw error;
      await this.#load();
    } finally {
      this.#judging = false;
    }
  }

  async #saveSheet() {
    // The server may have forgotten the lesson that is on show.
    await this.#load();
    /** @type {{svg: string}} */
    const { svg } = await api(`lessons/${this.#lesson?.lesson}/sheet`);
    download('oxo-strategy.svg', svg, 'image/svg+xml');
  }
}

/** @param {Drill} drill */
function progress({ known, progress: words, mastery }) {
  const bar = h('progress', { max: known.length || 1, value: known.filter(Boolean).length, 'aria-label': words });
  return h('div', { class: 'known' }, mastery ? h('strong', {}, mastery) : h('span', {}, words), bar);
}
