// The solver page's board, which is typed into cell by cell.

/** @import { Cell, Rules, Tile } from "./messages.js" */
import { BoardView } from "./board.js";
import { make } from "./dom.js";

const BONUSES = [null, "dl", "tl", "dw", "tw"];
// A phone's keyboard tells of Backspace only if there is something to delete.
const FILLER = "\u00a0";

/** @typedef {Tile & {source: string}} Draft `source` is the tile as the board's text has it. */

export class GridEditor {
  /** @type {Draft[][]} */
  #drafts = [];
  #takesBonuses = false;
  #tapsSetBonuses = false;
  #hasQu = true;
  #followsQ = false;
  #onEdit;

  /**
   * @param {HTMLElement} slot
   * @param {(isLastCell: boolean) => void} onEdit
   */
  constructor(slot, onEdit) {
    this.view = new BoardView(slot, (cell) => this.#field(cell));
    this.#onEdit = onEdit;
  }

  get board() {
    const rows = this.#drafts.map((row) => row.map(({ source }) => source || ".").join(""));
    const tiles = this.#shown().map((row) => row.map((tile) => (tile.source ? tile : null)));
    return { text: rows.join("/") + (rows.length === 1 ? "/" : ""), tiles };
  }

  get isEmpty() {
    return this.#drafts.flat().every(({ source }) => !source);
  }

  get isFull() {
    return this.#drafts.flat().every(({ source }) => source);
  }

  /** Keeps the tiles that still fit, unless told to start afresh.
   * @param {number} rows
   * @param {number} cols
   */
  resize(rows, cols, keep = true) {
    const old = keep ? this.#drafts : [];
    this.#drafts = Array.from({ length: rows }, (_, row) =>
      Array.from({ length: cols }, (_, col) => old[row]?.[col] ?? draft("")),
    );
    this.#draw();
  }

  /** Take a board that the server has read from text. @param {(Tile | null)[][]} tiles */
  load(tiles) {
    this.#drafts = tiles.map((row) =>
      row.map((tile) => (tile ? { ...tile, source: spelled(tile.text) } : draft(""))),
    );
    this.#draw();
  }

  /** Take the faces and values that the server gives this very board.
   * @param {(Tile | null)[][]} tiles
   */
  dress(tiles) {
    for (const [row, line] of this.#drafts.entries()) {
      for (const [col, each] of line.entries()) {
        const { face = "", value = null } = tiles[row]?.[col] ?? {};
        Object.assign(each, { face, value });
      }
    }
    this.#draw();
  }

  /**
   * @param {Rules | undefined} rules Under rules without values, bonuses are kept but not used.
   * @param {boolean} tapsSetBonuses
   */
  setMode(rules, tapsSetBonuses) {
    this.#hasQu = !rules?.has_plain_q;
    this.#takesBonuses = Boolean(rules?.has_values);
    this.#tapsSetBonuses = this.#takesBonuses && tapsSetBonuses;
    this.#draw();
  }

  /** @param {Cell} cell */
  #field(cell) {
    const field = make("input");
    Object.assign(field, { value: FILLER, autocomplete: "off", spellcheck: false });
    field.setAttribute("autocapitalize", "none");
    field.setAttribute("autocorrect", "off");
    field.addEventListener("focus", () => field.setSelectionRange(1, 1));
    field.addEventListener("click", () => {
      field.setSelectionRange(1, 1);
      this.#followsQ = false;
      const now = BONUSES.indexOf(this.#drafts[cell[0]][cell[1]].bonus);
      if (this.#tapsSetBonuses) this.#setBonus(cell, (now + 1) % BONUSES.length);
    });
    field.addEventListener("keydown", ({ key }) => key === "Delete" && this.#put(cell, ""));
    field.addEventListener("input", (event) => {
      const typed = field.value.replace(FILLER, "").normalize().toLowerCase();
      const isHalfAnAccent = /** @type {InputEvent} */ (event).isComposing && !/\p{L}/u.test(typed);
      if (isHalfAnAccent) return;
      field.value = FILLER;
      if (typed) this.#type(cell, typed);
      else this.#erase(cell);
    });
    return field;
  }

  /**
   * @param {Cell} start
   * @param {string} typed
   */
  #type(start, typed) {
    let cell = start;
    for (const sign of typed.match(/\p{L}\p{M}*|[0-4.? ]/gu) ?? []) {
      // Whoever copies a Qu tile may well type both of its letters.
      const endsQu = sign === "u" && this.#followsQ && this.#hasQu;
      this.#followsQ = sign === "q";
      if (/\d/.test(sign)) this.#setBonus(cell, Number(sign));
      else if (!endsQu) {
        const next = this.#step(cell, 1);
        this.#put(cell, ". ".includes(sign) ? "" : sign, String(next) === String(cell));
        cell = next;
      }
    }
    this.view.focus(cell);
  }

  /** Empty this cell or, if it is empty, the one before. @param {Cell} cell */
  #erase(cell) {
    const target = this.#drafts[cell[0]][cell[1]].source ? cell : this.#step(cell, -1);
    this.#followsQ = false;
    this.#put(target, "");
    this.view.focus(target);
  }

  /**
   * @param {Cell} cell
   * @param {string} source
   */
  #put([row, col], source, isLastCell = false) {
    this.#drafts[row][col] = { ...draft(source), bonus: this.#drafts[row][col].bonus };
    this.#draw();
    this.#onEdit(isLastCell);
  }

  /**
   * @param {Cell} cell
   * @param {number} index
   */
  #setBonus([row, col], index) {
    if (!this.#takesBonuses) return;
    this.#drafts[row][col].bonus = BONUSES[index];
    this.#draw();
    this.#onEdit(false);
  }

  /** The next or the last cell in reading order. The ends stay put.
   * @param {Cell} cell
   * @param {1 | -1} by
   * @returns {Cell}
   */
  #step([row, col], by) {
    const { rows, cols } = this.view;
    const place = Math.min(Math.max(row * cols + col + by, 0), rows * cols - 1);
    return [Math.floor(place / cols), place % cols];
  }

  #shown() {
    const plain = (/** @type {Draft} */ each) => ({ ...each, bonus: null, value: null });
    return this.#takesBonuses ? this.#drafts : this.#drafts.map((row) => row.map(plain));
  }

  #draw() {
    if (!this.#drafts.length) return;
    this.view.show(this.#shown());
    for (const field of this.view.grid.querySelectorAll("input")) {
      field.inputMode = this.#tapsSetBonuses ? "none" : "text";
    }
  }
}

/**
 * @param {string} source
 * @returns {Draft}
 */
function draft(source) {
  return { source, text: source, face: source.toUpperCase(), value: null, bonus: null };
}

/** A tile as text that reads back the same under any rules. @param {string} tile */
function spelled(tile) {
  return tile.length === 1 && tile !== "q" ? tile : `[${tile}]`;
}
