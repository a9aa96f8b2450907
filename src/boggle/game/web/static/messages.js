// The shapes of what the server sends. messages.py makes them.

/**
 * @typedef {[row: number, col: number]} Cell
 * @typedef {{text: string, face: string, value: string | null, bonus: string | null}} Tile
 * @typedef {{tiles: (Tile | null)[][], text: string}} Board A hole is null.
 * @typedef {{size: [number, number], seconds: number, rules: string, cancel_shared: boolean}} Terms
 * @typedef {{name: string, min_length: number, has_plain_q: boolean, has_values: boolean}} Rules
 * @typedef {{number: number, name: string, level: string | null, total: number, wins: number}} Seat
 * @typedef {Seat & {is_away: boolean, is_playing: boolean, is_done: boolean}} Player
 * @typedef {Seat & {place: number, score: number, rank: string, percent: number,
 *   words: string[]}} Standing
 * @typedef {{word: string, points: number, path: Cell[]}} Find
 * @typedef {Find & {is_cancelled: boolean, is_common: boolean}} ListedWord
 */

/**
 * @typedef {{type: "welcome", is_host: boolean, invitation: string, is_on_lan: boolean,
 *   rules: Rules[], levels: string[], most_computers: number, longest_name: number,
 *   first_terms: Terms}} Welcome
 * @typedef {{type: "roster", players: Player[], terms: Terms, has_host: boolean}} Roster
 * @typedef {{type: "lobby", round: number}} Lobby
 * @typedef {{type: "countdown", round: number, seconds_left: number}} Countdown
 * @typedef {{type: "playing", round: number, board: Board, seconds: number,
 *   seconds_left: number | null, found: [string, number][] | null}} Playing
 * @typedef {{type: "results", round: number, board: Board, rules: string,
 *   standings: Standing[], words: ListedWord[], longest: string[], unfound: string[],
 *   unfound_count: number}} Results
 * @typedef {Lobby | Countdown | Playing | Results} Stage
 * @typedef {{type: "answer", id: number | null, verdict: string, word: string, points: number,
 *   text: string}} Answer
 * @typedef {{type: "refusal", id: number | null, text: string}} Refusal
 * @typedef {{type: "trace", text: string, path: Cell[]}} Trace
 * @typedef {Welcome | Roster | Stage | Answer | Refusal | Trace
 *   | {type: "seat", number: number | null, token: string | null}
 *   | {type: "counts", words: Record<number, number>}
 *   | {type: "clock", seconds_left: number | null}
 *   | {type: "notice" | "goodbye", text: string}} Message
 */

/**
 * @typedef {(command: {type: string} & Record<string, unknown>) => boolean} Send Tells the
 *   server something, and returns whether there was a connection to tell it on.
 * @typedef {{welcome: Welcome, roster: Roster, stage: Stage, you: Player | undefined,
 *   counts: Record<number, number>}} Party All that a screen draws from.
 */

export {};
