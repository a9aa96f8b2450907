// All that a person has entered on the solver page, as one value that is never changed in place.

/** @import { Cell, Remark } from "./messages.js" */

/**
 * @typedef {{source: string, bonus: string | null}} Draft `source` is the tile as a board's text
 *   has it. The server says what it means under the rules.
 * @typedef {object} State
 * @property {number} rows
 * @property {number} cols
 * @property {Draft[][]} cells Those of the largest board, so that a smaller size drops none.
 * @property {string | null} text As it was typed or pasted, until the grid is edited.
 * @property {boolean} isRead False while the cells are older than the text, as when it is refused.
 * @property {Remark[]} notes On how the text was read.
 * @property {string} rules Under rules without values, the bonuses are kept but not used.
 * @property {boolean} isEveryday
 */

export const HOLE = ".";
const LONGEST_SIDE = 8;

/** @type {State} */
export const BLANK = {
  rows: 4,
  cols: 4,
  cells: Array(LONGEST_SIDE).fill(Array(LONGEST_SIDE).fill({ source: HOLE, bonus: null })),
  text: null,
  isRead: true,
  notes: [],
  rules: "standard",
  isEveryday: false,
};

/**
 * @param {State} state
 * @param {(row: number, col: number) => Partial<Draft> | false} changeAt
 * @returns {State}
 */
export function withCells(state, changeAt) {
  const cells = state.cells.map((line, row) =>
    line.map((draft, col) => {
      const change = changeAt(row, col);
      return change ? { ...draft, ...change } : draft;
    }),
  );
  return { ...state, cells };
}

/**
 * @param {State} state
 * @param {Cell} cell
 * @param {Partial<Draft>} change
 */
export function withCell(state, cell, change) {
  return withCells(withoutText(state), (row, col) => row === cell[0] && col === cell[1] && change);
}

/** Text that has yet to be read may be waiting for this very size.
 * @param {State} state
 * @param {number} rows
 * @param {number} cols
 */
export function withSize(state, rows, cols) {
  return { ...(state.isRead ? withoutText(state) : state), rows, cols };
}

/**
 * @param {State} state
 * @param {string} text
 * @returns {State}
 */
export function withText(state, text) {
  const written = { ...state, text, isRead: !text.trim(), notes: [] };
  return written.isRead ? withCells(written, () => ({ source: HOLE })) : written;
}

/** Take the tiles that the server has read from the text. The bonuses stay where they are.
 * @param {State} state
 * @param {Draft[][]} read
 * @param {Remark[]} notes
 */
export function withReading(state, read, notes) {
  const bringsBonuses = read.flat().some(({ bonus }) => bonus);
  const sized = { ...state, rows: read.length, cols: read[0].length, isRead: true, notes };
  return withCells(sized, (row, col) => {
    const { source = HOLE, bonus = null } = read[row]?.[col] ?? {};
    return bringsBonuses ? { source, bonus } : { source };
  });
}

/** @param {State} state */
export function cleared(state) {
  return { ...withoutText(state), cells: BLANK.cells };
}

/** The cells within the chosen size. @param {State} state */
export function grid({ cells, rows, cols }) {
  return cells.slice(0, rows).map((row) => row.slice(0, cols));
}

/** @param {State} state */
export function isEmpty(state) {
  return grid(state).every((row) => row.every(({ source }) => source === HOLE));
}

/** @param {State} state */
export function boardText(state) {
  const rows = grid(state).map((row) => row.map(({ source }) => source).join(""));
  return rows.join("/") + (rows.length === 1 ? "/" : "");
}

/** Empty if there is no bonus. @param {(string | null)[][]} marks */
export function bonusText(marks) {
  const rows = marks.map((row) => row.map((mark) => mark ?? ".").join());
  return marks.flat().some(Boolean) ? rows.join("/") : "";
}

/**
 * @param {State} state
 * @returns {State}
 */
function withoutText(state) {
  return { ...state, text: null, isRead: true, notes: [] };
}
