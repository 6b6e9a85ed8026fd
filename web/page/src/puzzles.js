// Puzzles, one after another, with a streak. The server keeps both, so this page can be left at any time.

import { Refusal, api, pause } from './api.js';
import { Board } from './board.js';
import { button, field, fill, h, refill, select } from './dom.js';
import { LineOfPlay, stepWithArrows } from './line.js';
import { address, go, rewrite } from './navigation.js';
import { announce, announceLastMove } from './notices.js';
import { hands, rulesCard, stage, status } from './panels.js';
import { load } from './requests.js';
import { chooseRules } from './rules-form.js';
import { currentRules, t, setCurrentRules } from './session.js';
import { TableCard } from './table.js';

/** @import {Shown} from './line.js' */
/** @import {Page, Puzzle, Replay, Rules} from './types.js' */

/** Long enough to see one's own move land before the reply. */
const REPLY_DELAY_MS = 450;
const LONGEST_OFFERED = 12;
const KINDS = ['new', 'mistakes', 'failed'];

/** @type {Page} */
export async function puzzlesPage(root, params, signal) {
  /** @type {Replay} */
  const { rules, board: empty } = await load('position', {
    body: { rules: params.get('rules') ?? currentRules() },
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
  /** @type {LineOfPlay | null} */
  let studied = null;
  const length = Number(params.get('length')) || null;
  const kind = KINDS.find((name) => name === params.get('kind'));
  let daily = params.has('daily');

  /** @param {Puzzle} shown @param {boolean} revealed Whether the solution has been asked for. */
  function show(shown, revealed = false) {
    [puzzle, studied] = [shown, null];
    const { state, task, refutation, study } = shown;
    const solution = revealed ? shown.solution : null;
    const headline = state === 'open' ? t(shown.board.last ? 'puzzle-right' : 'your-turn') : t(`puzzle-${state}`);
    const afterFailing = [refutation?.text, solution && t('puzzle-solution', { move: solution })];
    const details = { open: [task], failed: afterFailing, solved: [shown.board.outcome?.text] };
    const detail = details[state].filter(Boolean).join(' ') || null;
    const isHidden = Boolean(shown.solution) && !revealed;
    board.show(rules, shown.board, { active: state !== 'solved', pointers: solution ? [solution] : [] });
    fill(
      panel,
      status(headline, detail, state === 'open' ? shown.board.turn : null, state),
      shown.surprise && h('p', { class: 'aside-note' }, shown.surprise),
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
    const analyse = () =>
      go(address('analysis', { rules: rules.flags, position: study?.start, moves: study?.line.join(' '), ply: 0 }));
    const back = () => show(shown, revealed);
    const onward = button(t('puzzle-next'), () => ask(shown.puzzle), { icon: 'next', style: 'primary' });
    refill(
      next,
      ...(state === 'open'
        ? [button(t('puzzle-skip'), () => ask(shown.puzzle), { icon: 'next' })]
        : [
            onward,
            refutation && button(t('see-why'), () => step(t('see-why'), refutation.text, refutation, back)),
            isHidden
              ? button(t('puzzle-reveal'), () => show(shown, true))
              : study && button(t('puzzle-study'), () => step(t('puzzle-study'), task, study, back)),
            button(t('analyse'), analyse, { icon: 'chart' }),
          ]),
    );
    if (state === 'open') board.focus();
    else onward.focus({ preventScroll: true });
  }

  /** @param {string} title @param {string} words @param {Shown} line @param {() => void} onBack */
  function step(title, words, line, onBack) {
    studied = new LineOfPlay(board, rules, line);
    fill(panel, status(title, words, null, 'studying'), ...studied.elements);
    const back = button(t('puzzle-back'), onBack, { style: 'primary wide' });
    fill(next, back);
    back.focus({ preventScroll: true });
  }

  /** @param {string} [after] The puzzle to go on from. Without it, the current one. */
  async function ask(after) {
    if (after && daily) rewrite(address('puzzles', { rules: rules.flags }));
    daily &&= !after;
    try {
      show(
        await table.during(
          load('puzzles', {
            body: { rules: rules.flags, resume: true, after, length, daily, kind },
            signal,
            patient: true,
          }),
        ),
      );
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(panel, status(t('menu-puzzles'), error.message, null, 'none'));
      fill(next);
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
  fill(
    root,
    stage([board.element], [panel, table.element, next], [rulesCard(rules, choices(rules, length, kind), change)]),
  );
  stepWithArrows(signal, (plies) => studied?.step(plies));
  setCurrentRules(rules);
  board.show(rules, empty);
  table.watch(rules.flags);
  await ask();
}

/** @param {Rules} rules @param {number | null} length @param {string} kind */
function choices({ flags }, length, kind = 'new') {
  /** @type {[string, string][]} */
  const wins = Array.from({ length: LONGEST_OFFERED }, (_, less) => [
    String(less + 1),
    t('puzzle-win-in', { count: less + 1 }),
  ]);
  const lengths = select([['', t('puzzle-rising')], ...wins], String(length ?? ''));
  lengths.addEventListener('change', () => go(address('puzzles', { rules: flags, length: lengths.value || null })));
  const daily = button(t('puzzle-daily'), () => go(address('puzzles', { rules: flags, daily: 1 })));
  const kinds = select(
    KINDS.map((name) => [name, t(`puzzle-kind-${name}`)]),
    kind,
  );
  kinds.addEventListener('change', () => go(address('puzzles', { rules: flags, kind: kinds.value })));
  return h(
    'div',
    { class: 'puzzle-choices' },
    field(t('puzzle-kind'), kinds),
    field(t('puzzle-length'), lengths),
    daily,
  );
}
