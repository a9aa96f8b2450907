// The shapes of what the server sends. messages.py makes them.

/** @import { Catalogue, Facts } from "./text.js" */

/**
 * @typedef {[row: number, col: number]} Cell
 * @typedef {{text: string, face: string, value: string | null, bonus: string | null}} Tile
 * @typedef {{tiles: (Tile | null)[][], text: string}} Board A hole is null.
 * @typedef {"all" | "everyday"} Goal
 * @typedef {{size: [number, number], seconds: number, rules: string, cancel_shared: boolean,
 *   goal: Goal, together: boolean}} Terms
 * @typedef {{rank: string, percent: number, word_count: number, goal_word_count: number,
 *   is_complete: boolean}} Progress
 * @typedef {[word: string, spellings: string[]][]} Spellings Of words that tiles spell otherwise.
 * @typedef {Progress & {score: number, spellings: Spellings,
 *   finds: [word: string, points: number, finder: number | null][]}} Team
 * @typedef {{kind: string, facts: Facts}} Remark The catalogues word each kind.
 * @typedef {{name: string, min_length: number, has_plain_q: boolean, has_values: boolean}} Rules
 * @typedef {{number: number, name: string, level: string | null, total: number, wins: number}} Seat
 * @typedef {Seat & {overall_place: number, is_away: boolean, is_playing: boolean,
 *   is_done: boolean}} Player
 * @typedef {Seat & Progress & {place: number, score: number, has_won: boolean,
 *   team_percent: number | null, words: string[]}} Standing
 * @typedef {{word: string, points: number, path: Cell[]}} Find
 * @typedef {Find & {spellings: string[], is_cancelled: boolean, is_common: boolean}} ListedWord
 * @typedef {{refused: ListedWord[], overruled: string[]}} Appeals For a host who has own words.
 */

/**
 * @typedef {{type: "welcome", is_host: boolean, invitation: string, is_on_lan: boolean,
 *   rules: Rules[], levels: string[], most_computers: number, longest_name: number,
 *   knows_everyday_words: boolean, first_terms: Terms, catalogue: Catalogue,
 *   languages: [code: string, name: string][]}} Welcome It comes again with each new language.
 * @typedef {{type: "roster", players: Player[], terms: Terms, has_host: boolean,
 *   is_locked: boolean, language: string, loading: string | null}} Roster
 * @typedef {{type: "counts", words: Record<number, number>, team: Team | null}} Counts
 * @typedef {{type: "lobby", round: number}} Lobby
 * @typedef {{type: "countdown", round: number, seconds_left: number}} Countdown
 * @typedef {{type: "playing", round: number, board: Board, seconds: number,
 *   seconds_left: number | null, goal: Goal, found: [string, number][] | null,
 *   spellings: Spellings, together: boolean, progress: Progress | null}} Playing
 * @typedef {{type: "results", round: number, board: Board, rules: string, terms: Terms,
 *   language: string, goal: Goal, team: (Progress & {score: number}) | null,
 *   standings: Standing[], words: ListedWord[], longest: string[], unfound: string[],
 *   unfound_count: number, is_saving: boolean, appeals: Appeals | null}} Results
 * @typedef {Lobby | Countdown | Playing | Results} Stage
 * @typedef {{type: "answer", id: number | null, verdict: string, word: string, points: number,
 *   spellings: string[], is_extra: boolean, text: string, progress: Progress}} Answer
 * @typedef {Remark & {type: "refusal", id: number | null}} Refusal
 * @typedef {{type: "trace", text: string, path: Cell[]}} Trace
 * @typedef {Welcome | Roster | Counts | Stage | Answer | Refusal | Trace
 *   | {type: "seat", number: number | null, token: string | null, is_removed: boolean}
 *   | {type: "clock", seconds_left: number | null}
 *   | (Remark & {type: "notice" | "goodbye"})} Message
 */

/**
 * @typedef {(command: {type: string} & Record<string, unknown>) => boolean} Send Tells the
 *   server something, and returns whether there was a connection to tell it on.
 * @typedef {{welcome: Welcome, roster: Roster, stage: Stage, you: Player | undefined,
 *   counts: Counts}} Party All that a screen draws from.
 */

export {};
