// The solver page's board, which is typed into cell by cell.

/** @import { Cell, Rules, Tile } from "./messages.js" */
/** @import { Draft } from "./solver-state.js" */
import { BoardView } from "./board.js";
import { make } from "./dom.js";
import { HOLE } from "./solver-state.js";

const BONUSES = [null, "dl", "tl", "dw", "tw"];
// A phone's keyboard tells of Backspace only if there is something to delete.
const FILLER = "\u00a0";

export class GridEditor {
  /** @type {Draft[][]} */
  #drafts = [];
  /** @type {Rules | undefined} */
  #rules;
  #tapsSetBonuses = false;
  /** The server's faces and values, by rules and source. @type {Map<string, Tile>} */
  #looks = new Map();
  /** The tile just typed, until the cursor is moved. @type {{cell: Cell, sign: string} | null} */
  #typed = null;
  #onEdit;

  /**
   * @param {HTMLElement} slot
   * @param {(cell: Cell, change: Partial<Draft>) => void} onEdit Is to `show` the outcome.
   */
  constructor(slot, onEdit) {
    this.view = new BoardView(slot, (cell) => this.#field(cell));
    this.#onEdit = onEdit;
  }

  /**
   * @param {Draft[][]} drafts
   * @param {Rules | undefined} rules
   * @param {boolean} tapsSetBonuses
   */
  show(drafts, rules, tapsSetBonuses) {
    this.#drafts = drafts;
    this.#rules = rules;
    this.#tapsSetBonuses = Boolean(rules?.has_values) && tapsSetBonuses;
    this.#draw();
  }

  /** Take the faces and values that the server gives this very board.
   * @param {(Tile | null)[][]} tiles
   */
  dress(tiles) {
    const drafts = this.#drafts.flat();
    for (const [at, tile] of tiles.flat().entries()) {
      if (tile) this.#looks.set(`${this.#rules?.name} ${drafts[at].source}`, tile);
    }
    this.#draw();
  }

  /** @param {Cell} cell */
  #field(cell) {
    const field = make("input");
    Object.assign(field, { value: FILLER, autocomplete: "off", spellcheck: false });
    field.setAttribute("autocapitalize", "none");
    field.setAttribute("autocorrect", "off");
    const arrive = () => {
      field.setSelectionRange(1, 1);
      this.#typed = null;
    };
    field.addEventListener("focus", arrive);
    field.addEventListener("click", () => {
      arrive();
      const now = BONUSES.indexOf(this.#drafts[cell[0]][cell[1]].bonus);
      if (this.#tapsSetBonuses) this.#setBonus(cell, (now + 1) % BONUSES.length);
    });
    field.addEventListener("keydown", ({ key }) => {
      if (key === "Delete") this.#onEdit(cell, { source: HOLE });
      if (key === "Delete" || key.startsWith("Arrow")) this.#typed = null;
    });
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

  /** Spaces and other signs only part the tiles, as they do in a board's text.
   * @param {Cell} start
   * @param {string} text
   */
  #type(start, text) {
    let [cell, typed] = [start, this.#typed];
    for (const sign of text.match(/\p{L}\p{M}*|[0-4.?]|\s/gu) ?? []) {
      // Whoever copies a Qu tile may well type both of its letters.
      const endsQu = sign === "u" && typed?.sign === "q" && !this.#rules?.has_plain_q;
      if (/\d/.test(sign)) this.#setBonus(typed?.cell ?? cell, Number(sign));
      else if (endsQu || /\s/.test(sign)) typed &&= { ...typed, sign };
      else {
        this.#onEdit(cell, { source: sign });
        typed = { cell, sign };
        cell = this.#step(cell, 1);
      }
    }
    this.view.focus(cell);
    this.#typed = typed;
  }

  /** Empty this cell or, if it is empty, the one before. @param {Cell} cell */
  #erase(cell) {
    const target = this.#drafts[cell[0]][cell[1]].source === HOLE ? this.#step(cell, -1) : cell;
    this.#typed = null;
    this.#onEdit(target, { source: HOLE });
    this.view.focus(target);
  }

  /**
   * @param {Cell} cell
   * @param {number} index
   */
  #setBonus(cell, index) {
    if (this.#rules?.has_values) this.#onEdit(cell, { bonus: BONUSES[index] });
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

  /**
   * @param {Draft} draft
   * @returns {Tile}
   */
  #tile({ source, bonus }) {
    const text = source.replace(/[[\].]/g, "");
    const guess = { text, face: text.toUpperCase(), value: null };
    const look = this.#looks.get(`${this.#rules?.name} ${source}`) ?? guess;
    return { ...look, bonus: this.#rules?.has_values ? bonus : null };
  }

  #draw() {
    this.view.show(this.#drafts.map((row) => row.map((draft) => this.#tile(draft))));
    for (const field of this.view.grid.querySelectorAll("input")) {
      field.inputMode = this.#tapsSetBonuses ? "none" : "text";
    }
  }
}
