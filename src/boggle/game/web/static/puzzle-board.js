// A puzzle's board as it lies before the player, who may have turned it.

/** @import { BoardView } from "./board.js" */
/** @import { Cell } from "./messages.js" */
/** @import { GoalWord, Sheet } from "./puzzle-data.js" */
import { make } from "./dom.js";
import { say } from "./text.js";

export class Layout {
  /** The sheet's number for each cell on the screen. @type {number[][]} */
  #numbers = [];
  #sheet;

  /** @param {Sheet} sheet */
  constructor(sheet) {
    this.#sheet = sheet;
    const numbers = [...sheet.tiles.keys()];
    while (numbers.length) this.#numbers.push(numbers.splice(0, sheet.cols));
  }

  get tiles() {
    return this.#numbers.map((row) => row.map((number) => this.#sheet.tiles[number]));
  }

  /** A quarter turn clockwise. */
  turn() {
    const rows = this.#numbers;
    this.#numbers = rows[0].map((_, col) => rows.map((row) => row[col]).reverse());
  }

  /** @param {Cell[]} cells */
  numbersOf(cells) {
    return cells.map(([row, col]) => this.#numbers[row][col]);
  }

  /**
   * @param {number[]} numbers
   * @returns {Cell[]}
   */
  cellsOf(numbers) {
    const [flat, cols] = [this.#numbers.flat(), this.#numbers[0].length];
    return numbers.map((n) => flat.indexOf(n)).map((at) => [Math.floor(at / cols), at % cols]);
  }

  /**
   * Fade the tiles that no word of `left` needs, and say on the others how many do.
   * @param {BoardView} board
   * @param {GoalWord[]} left
   * @param {boolean} showsCounts
   */
  mark(board, left, showsCounts) {
    const numbers = this.#numbers.flat();
    board.grid.classList.toggle("counted", showsCounts);
    for (const [at, cell] of [...board.grid.querySelectorAll(".cell")].entries()) {
      const starts = left.filter((word) => word.starts.includes(numbers[at])).length;
      const uses = left.filter((word) => word.uses.includes(numbers[at])).length;
      const isTile = !cell.classList.contains("hole");
      cell.classList.toggle("spent", isTile && !uses);
      for (const old of cell.querySelectorAll(".starts, .uses, .told")) old.remove();
      if (showsCounts)
        cell.querySelector(".die")?.append(...count("starts", starts), ...count("uses", uses));
      const told = make("span", "told");
      told.id = `told-${at}`;
      told.hidden = true;
      if (isTile && (showsCounts || !uses))
        told.append(say("puzzle.tile_counts", { starts, uses }));
      cell.append(told);
      cell.querySelector(".control")?.setAttribute("aria-describedby", told.id);
    }
  }
}

/**
 * @param {string} kind
 * @param {number} number
 */
function count(kind, number) {
  return number ? [make("span", kind, String(number))] : [];
}
