// The solver page's address, which holds its state in a form that people can read and share.

/** @import { Board } from "./messages.js" */
/** @import { State } from "./solver-state.js" */
import { BLANK, boardText, bonusText, grid, isEmpty, withCells } from "./solver-state.js";

// More than the server reads, so that it can refuse, yet not too much for it to be asked.
const LONGEST_TEXT = 3000;

/** Slashes and commas are safe in a query. A field that is empty is left out.
 * @param {Record<string, string>} fields
 */
export function query(fields) {
  const given = Object.entries(fields).filter(([, value]) => value);
  const cut = given.map(([name, value]) => [name, value.slice(0, LONGEST_TEXT)]);
  return String(new URLSearchParams(cut)).replaceAll("%2F", "/").replaceAll("%2C", ",");
}

/** The query that opens a round's board.
 * @param {Board} board
 * @param {string} rules
 */
export function solverQuery({ text, tiles }, rules) {
  const bonus = bonusText(tiles.map((row) => row.map((tile) => tile?.bonus ?? null)));
  return query({ board: text, bonus, rules });
}

/** The rules come last: a chat app takes a final full stop or comma for the end of a sentence.
 * @param {State} state
 */
export function addressOf(state) {
  const { rows, cols, text, isRead, isEveryday, rules } = state;
  const marks = grid(state).map((row) => row.map(({ bonus }) => bonus));
  const hasNoBoard = !isRead || isEmpty(state);
  return `?${query({
    board: hasNoBoard ? (text ?? "") : boardText(state),
    size: hasNoBoard && (rows !== BLANK.rows || cols !== BLANK.cols) ? `${rows}x${cols}` : "",
    bonus: bonusText(marks),
    everyday: isEveryday ? "1" : "",
    rules,
  })}`;
}

/** The board is text in any form, and has yet to be read. Bonuses may have lost their end.
 * @param {string} address
 * @returns {State}
 */
export function stateAt(address) {
  const given = new URLSearchParams(address);
  const text = given.get("board") || null;
  const [, rows = BLANK.rows, cols = BLANK.cols] =
    given.get("size")?.match(/^([1-8])x([1-8])$/) ?? [];
  const lines = (given.get("bonus") ?? "").toLowerCase().match(/[^/\n]+/g) ?? [];
  const marks = lines.map((line) => line.trim().split(/\s*[,;]\s*|\s+/));
  const state = {
    ...BLANK,
    rows: Number(rows),
    cols: Number(cols),
    text,
    isRead: !text,
    isEveryday: given.get("everyday") === "1",
    rules: given.get("rules") || BLANK.rules,
  };
  return withCells(state, (row, col) => ({ bonus: marks[row]?.[col]?.match(/\w+/)?.[0] ?? null }));
}
