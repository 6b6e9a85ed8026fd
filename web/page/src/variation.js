// A place in a game, or in a side line that leaves it. The game itself is never lost.

export class Variation {
  /** @param {string[]} game @param {number} ply @param {string[]} moves The line followed, from the start. */
  constructor(game, ply, moves = game) {
    const differs = moves.findIndex((move, index) => move !== game[index]);
    this.game = game;
    this.isSideLine = differs >= 0;
    this.moves = this.isSideLine ? moves : game;
    /** How many moves the line shares with the game. */
    this.fork = this.isSideLine ? differs : game.length;
    this.ply = Math.max(0, Math.min(ply, this.moves.length));
  }

  /** @param {URLSearchParams} params As `params()` gives them. */
  static read(params) {
    const [game, side] = ['moves', 'side'].map((name) => params.get(name)?.split(' ').filter(Boolean) ?? []);
    const [ply, fork] = ['ply', 'fork'].map((name) => Number.parseInt(params.get(name) ?? '', 10));
    return new Variation(game, ply >= 0 ? ply : Infinity, fork >= 0 ? [...game.slice(0, fork), ...side] : game);
  }

  params() {
    const side = this.isSideLine && { fork: this.fork, side: this.moves.slice(this.fork).join(' ') };
    return { moves: this.game.join(' '), ...side, ply: this.ply < this.moves.length ? this.ply : null };
  }

  /** The moves that lead to this place. */
  played() {
    return this.moves.slice(0, this.ply);
  }

  /** @param {number} ply On the same line. */
  at(ply) {
    return new Variation(this.game, ply, this.moves);
  }

  /** @param {number} ply */
  inGame(ply = Math.min(this.ply, this.fork)) {
    return new Variation(this.game, ply);
  }

  /** @param {string} move */
  after(move) {
    return new Variation(
      this.game,
      this.ply + 1,
      move === this.moves[this.ply] ? this.moves : [...this.played(), move],
    );
  }

  /** The line followed, as a game of its own. */
  adopted() {
    return new Variation(this.moves, this.ply);
  }
}
