// Puzzles, one after another, with a streak. The server keeps both, so this page can be left at any time.

import { Refusal, api, pause } from './api.js';
import { Board } from './board.js';
import { button, fill, h, refill } from './dom.js';
import { address, go } from './navigation.js';
import { announce, announceLastMove } from './notices.js';
import { hands, rulesCard, stage, status } from './panels.js';
import { load } from './requests.js';
import { chooseRules } from './rules-form.js';
import { rulesInHand, t, takeInHand } from './session.js';
import { TableCard } from './table.js';

/** @import {Page, Puzzle, Replay} from './types.js' */

/** Long enough to see one's own move land before the reply. */
const REPLY_DELAY_MS = 450;

/** @type {Page} */
export async function puzzlesPage(root, params, signal) {
  /** @type {Replay} */
  const { rules, board: empty } = await load('position', {
    body: { rules: params.get('rules') ?? rulesInHand() },
    signal,
  });
  const panel = h('div', { class: 'card panel' });
  const next = h('div', { class: 'next' });
  const table = new TableCard(signal, () => ask());
  const board = new Board(async (move) => {
    // A second try would be judged in a position that is not yet on show.
    if (judging) return;
    judging = true;
    await answer(move).finally(() => (judging = false));
  });
  let judging = false;
  /** @type {Puzzle | null} */
  let puzzle = null;

  /** @param {Puzzle} shown */
  function show(shown) {
    puzzle = shown;
    const { state, solution, task } = shown;
    const headline = state === 'open' ? t('your-turn') : t(`puzzle-${state}`);
    const detail = solution
      ? t('puzzle-solution', { move: solution })
      : state === 'open'
        ? task
        : (shown.board.outcome?.text ?? null);
    board.show(rules, shown.board, { active: state !== 'solved', pointers: solution ? [solution] : [] });
    fill(
      panel,
      status(headline, detail, state === 'open' ? shown.board.turn : null, state),
      hands(shown.board),
      h(
        'p',
        { class: 'streak' },
        h('b', {}, shown.streak),
        t('streak'),
        h('span', {}, t('best-streak', { count: shown.best })),
      ),
    );
    announce(headline, detail);
    const analyse = () => go(address('analysis', { rules: rules.flags, position: shown.board.position }));
    const onward = button(t('puzzle-next'), () => ask(shown.puzzle), { icon: 'next', style: 'primary' });
    refill(
      next,
      ...(state === 'open'
        ? [button(t('puzzle-skip'), () => ask(shown.puzzle), { icon: 'next' })]
        : [onward, button(t('analyse'), analyse, { icon: 'chart' })]),
    );
    if (state === 'open') board.focus();
    else onward.focus({ preventScroll: true });
  }

  /** @param {string} [after] The puzzle to go on from. Without it, the one in hand. */
  async function ask(after) {
    try {
      show(
        await table.during(
          load('puzzles', { body: { rules: rules.flags, resume: true, after }, signal, patient: true }),
        ),
      );
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(panel, status(t('menu-puzzles'), error.message, null, 'none'));
    }
  }

  /** @param {string} move */
  async function answer(move) {
    /** @type {Puzzle} */
    const judged = await api(`puzzles/${puzzle?.puzzle}`, { body: { move }, signal }).catch(async (error) => {
      // Unless the move was illegal, it may have arrived after all, or another tab may have gone on.
      if (error instanceof Refusal && error.code !== 'illegal') await ask();
      throw error;
    });
    if (judged.before_reply) {
      board.show(rules, judged.before_reply);
      await pause(REPLY_DELAY_MS);
      announceLastMove(judged.board);
    }
    if (judged.puzzle === puzzle?.puzzle) show(judged);
  }

  const change = button(t('change-rules'), () =>
    chooseRules(rules, ({ flags }) => go(address('puzzles', { rules: flags }))),
  );
  fill(panel, status(t('menu-puzzles'), t('analysing'), null));
  fill(root, stage([board.element], [panel, table.element, next], [rulesCard(rules, change)]));
  takeInHand(rules);
  board.show(rules, empty);
  table.watch(rules.flags);
  await ask();
}
