// The shapes that the server sends. docs/http-api.md describes each field.

/** @typedef {'X' | 'O'} Player */
/** @typedef {'win' | 'draw' | 'loss'} Value */
/**
 * @template T
 * @typedef {{x: T, o: T}} ByPlayer
 */
/** @typedef {{move: string, from: string | null, to: string}} MoveCells */
/** @typedef {{cell: string, place: [number, number], up: string | null, down: string | null}} DrawnPoint */
/** @typedef {{extent: [number, number], rows: DrawnPoint[][], courses: [number, number][][]}} Drawing */
/** @typedef {{width: number, height: number, tracks: [string, string][], drawing?: Drawing | null}} Geometry */
/**
 * @typedef {Geometry & {flags: string, preset: string | null, title: string, description: string,
 *   options: Record<string, string | number | boolean>, fields: Record<string, string>}} Rules
 */
/**
 * @typedef {{name: string, label: string, min?: number, max?: number}
 *   & ({kind: 'size' | 'number' | 'flag'} | {kind: 'choice', values: string[]})} RuleOption
 */
/**
 * @typedef {object} BoardView
 * @property {string} position
 * @property {Player} turn
 * @property {'placing' | 'moving'} phase
 * @property {ByPlayer<string[]>} stones
 * @property {boolean} ordered
 * @property {string[]} oldest
 * @property {string[]} closed
 * @property {ByPlayer<number>} hand
 * @property {string[]} legal
 * @property {Record<string, [string | null, string]>} steps
 * @property {string | null} last
 * @property {string[][]} lines
 * @property {{result: Player | 'draw', reason: string, text: string} | null} outcome
 */
/** @typedef {{name: string, level: string | null, score: number, present: boolean, left: boolean, vacant: boolean}} Seat */
/** @typedef {{name: string, level: string | null}} SeatSpec */
/** @typedef {{kind: 'undo' | 'draw' | 'rematch', by: Player, moves: string[], text: string}} Offer */
/** @typedef {{by: Player, fate: 'accepted' | 'declined' | 'withdrawn' | 'lapsed', serial: number, text: string}} Fate */
/**
 * @typedef {object} Room
 * @property {string} room
 * @property {number} version
 * @property {Rules} rules
 * @property {BoardView} board
 * @property {string} start
 * @property {Player} first
 * @property {string[]} moves
 * @property {ByPlayer<Seat>} players
 * @property {ByPlayer<SeatSpec>} seats
 * @property {Player} opener
 * @property {number} draws
 * @property {Player[]} you
 * @property {string[]} can
 * @property {boolean} thinking
 * @property {boolean} shared
 * @property {boolean} owner
 * @property {Player | null} owner_side
 * @property {boolean} by_link
 * @property {{serial: number, kind: string, own: boolean, text: string}[]} events
 * @property {number} watchers
 * @property {Offer | null} offer
 * @property {Fate | null} last_offer
 * @property {boolean} deleted
 * @property {string | null} warning
 */
/** @typedef {{rules: string, position?: string, moves?: string[], retry?: boolean}} Start */
/** @typedef {{room: string, token: string}} Pass */
/**
 * @typedef {object} Hello
 * @property {boolean} host
 * @property {string} language
 * @property {{code: string, name: string}[]} languages
 * @property {Record<string, string>} messages
 * @property {Rules} rules
 * @property {(Rules & {group: string, group_title: string, sample: ByPlayer<string[]>})[]} presets
 * @property {{name: string, title: string}[]} levels
 * @property {string} opponent
 * @property {{name: number, moves: number, file: number}} limits
 * @property {RuleOption[]} options
 * @property {Pass | null} latest
 */
/** @typedef {{rules: Rules, start: string, first: Player, board: BoardView}} Replay */
/**
 * @typedef {Replay & {moves: string[], players: ByPlayer<string>, side: Player | null, draw: Player | null,
 *   saved: {id: number, relation: 'same' | 'next' | 'older' | 'unexpected' | 'changed', text: string | null} | null}} OpenedLink
 */
/** @typedef {{value: Value | null, plies: number | null, distance: number | null, text: string}} Verdict */
/** @typedef {Verdict & {move: string}} MoveValue */
/** @typedef {Verdict & {exact: boolean, best: string[], line: string[], moves: MoveValue[]}} Analysis */
/** @typedef {{motif: string, cells: string[], plies: number}} Idea */
/** @typedef {{line: string[], key: number, idea: Idea | null, text: string}} Refutation */
/**
 * @typedef {{ply: number, proven: boolean, mark: string | null, player: Player, move: string, better: string[],
 *   text: string, refutation: Refutation}} Mistake
 */
/**
 * @typedef {{points: number[], exact: boolean, mistakes: Mistake[], notes: Mistake[], remarks: {text: string}[],
 *   retry: number[], learn: Player | null}} Review
 */
/**
 * @typedef {object} Puzzle
 * @property {string} puzzle
 * @property {BoardView} board
 * @property {BoardView | null} before_reply
 * @property {string} task
 * @property {'open' | 'solved' | 'failed'} state
 * @property {string | null} solution
 * @property {(Refutation & {boards: BoardView[]}) | null} refutation
 * @property {{start: string, line: string[], boards: BoardView[]} | null} study
 * @property {string | null} surprise
 * @property {number} streak
 * @property {number} best
 */
/** @typedef {{state: 'ready' | 'offered' | 'building' | 'search', progress: number | null, memory: string | null,
 *   time: string | null, download: string | null, error: string | null}} Table */
/**
 * @typedef {object} SavedGame
 * @property {number} id
 * @property {string} started
 * @property {string | null} date
 * @property {ByPlayer<SeatSpec>} seats
 * @property {string | null} shared_room
 * @property {Player | null} link_side
 * @property {Rules} rules
 * @property {ByPlayer<string>} players
 * @property {string} start
 * @property {string[]} moves
 * @property {BoardView} board
 */
/** @typedef {{id: number, detail: string}} Unreadable */
/** @typedef {{name: string, counts: [number, number, number]}} Tally */
/**
 * @typedef {object} Statistics
 * @property {number} games
 * @property {number} unfinished
 * @property {string | null} warning
 * @property {[number, number, number]} results
 * @property {number | null} mean_moves
 * @property {number | null} mean_seconds
 * @property {Tally[]} by_game
 * @property {(Tally & {level: string | null})[]} by_opponent
 * @property {(Tally & {against: string})[]} head_to_head
 */
/**
 * Fills `root` with one page. `signal` aborts when the visitor leaves it.
 * @typedef {(root: HTMLElement, params: URLSearchParams, signal: AbortSignal) => Promise<void>} Page
 */

export {};
