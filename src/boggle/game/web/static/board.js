/** @import { Cell, Tile } from "./messages.js" */
import { make } from "./dom.js";
import { canSay, say } from "./text.js";

const SVG = "http://www.w3.org/2000/svg";
/** @type {Record<string, Cell | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** A tray of dice that fills its slot, with a path drawn over them. */
export class BoardView {
  /** @type {(Tile | null)[][]} */
  tiles = [];
  /** The dice, with no gap or margin: a point in it maps straight to a row and a column. */
  grid = make("div", "dice");
  /** @type {{cell: HTMLElement, die: HTMLElement, control: HTMLElement}[][]} */
  #parts = [];
  #tray = make("div", "tray", this.grid);
  #svg = document.createElementNS(SVG, "svg");
  #line = document.createElementNS(SVG, "polyline");
  #arrows = document.createElementNS(SVG, "path");
  #makeControl;

  /**
   * @param {HTMLElement} slot
   * @param {(cell: Cell) => HTMLElement} [makeControl] Gives a button or a field to lie on a die.
   */
  constructor(slot, makeControl = picture) {
    this.#makeControl = makeControl;
    this.#svg.append(this.#line, this.#arrows);
    this.#arrows.classList.add("arrows");
    this.#svg.setAttribute("aria-hidden", "true");
    this.grid.setAttribute("role", "group");
    slot.append(this.#tray);
    // Container units would do this, but only since iOS 16 and Chrome 105.
    new ResizeObserver(([{ contentRect }]) => {
      this.#tray.style.setProperty("--slot-width", `${contentRect.width}px`);
      this.#tray.style.setProperty("--slot-height", `${contentRect.height}px`);
    }).observe(slot);
  }

  get rows() {
    return this.tiles.length;
  }

  get cols() {
    return this.tiles[0]?.length ?? 0;
  }

  /** The controls stay, and keep the focus, unless the size changes.
   * @param {(Tile | null)[][]} tiles
   */
  show(tiles) {
    const isResized = tiles.length !== this.rows || tiles[0].length !== this.cols;
    this.tiles = tiles;
    if (isResized) this.#build();
    const label = say("board.label", { rows: this.rows, columns: this.cols });
    this.grid.setAttribute("aria-label", label);
    for (const [row, line] of tiles.entries()) {
      for (const [col, tile] of line.entries()) this.#draw([row, col], tile);
    }
  }

  /**
   * @param {Cell[]} path
   * @param {string} [mood] How the tiles are coloured: see board.css.
   */
  light(path, mood = "tracing") {
    for (const { cell } of this.#parts.flat()) delete cell.dataset.step;
    for (const [step, [row, col]] of path.entries()) {
      this.#parts[row][col].cell.dataset.step = String(step + 1);
    }
    this.grid.dataset.mood = mood;
    this.#line.setAttribute("points", path.map(([r, c]) => `${c + 0.5},${r + 0.5}`).join(" "));
    const arrows = path.slice(1).map((cell, step) => arrowhead(path[step], cell));
    this.#arrows.setAttribute("d", arrows.join(""));
  }

  /** @param {Cell} cell */
  focus([row, col]) {
    this.#parts[row]?.[col]?.control.focus();
  }

  #build() {
    this.#parts = this.tiles.map((line, row) => line.map((_, col) => this.#makeCell([row, col])));
    this.#tray.style.setProperty("--rows", String(this.rows));
    this.#tray.style.setProperty("--cols", String(this.cols));
    this.#svg.setAttribute("viewBox", `0 0 ${this.cols} ${this.rows}`);
    this.grid.replaceChildren(...this.#parts.flat().map(({ cell }) => cell), this.#svg);
    this.light([]);
  }

  /** @param {Cell} cell */
  #makeCell([row, col]) {
    const die = make("div", "die");
    const control = this.#makeControl([row, col]);
    const cell = make("div", "cell", die, control);
    die.setAttribute("aria-hidden", "true");
    cell.style.setProperty("--order", String(row + col));
    control.classList.add("control");
    if (control.tabIndex >= 0) this.#steerByArrows(control, [row, col]);
    return { cell, die, control };
  }

  /** The board is one stop for the Tab key.
   * @param {HTMLElement} control
   * @param {Cell} cell
   */
  #steerByArrows(control, [row, col]) {
    control.tabIndex = row || col ? -1 : 0;
    control.addEventListener("focus", () => {
      for (const part of this.#parts.flat()) part.control.tabIndex = -1;
      control.tabIndex = 0;
    });
    control.addEventListener("keydown", (event) => {
      const step = ARROWS[event.key];
      if (!step) return;
      event.preventDefault();
      this.focus([row + step[0], col + step[1]]);
    });
  }

  /**
   * @param {Cell} cell
   * @param {Tile | null} tile
   */
  #draw([row, col], tile) {
    const { cell, die, control } = this.#parts[row][col];
    const { face = "", value = null, bonus = null } = tile ?? {};
    cell.classList.toggle("hole", !face);
    cell.classList.toggle("valued", value !== null);
    cell.dataset.bonus = bonus ?? "";
    die.style.setProperty("--letters", String([...face].length));
    die.replaceChildren(make("span", "face", face));
    if (value !== null) die.append(make("span", "value", value));
    if (bonus) die.append(make("span", "bonus", bonus));
    control.setAttribute("aria-label", tileLabel([row, col], tile));
  }
}

/**
 * @param {Cell} cell
 * @param {Tile | null} tile
 */
function tileLabel([row, col], tile) {
  const { face = "", value = null, bonus = null } = tile ?? {};
  const plain = bonus ? "board.bonus_tile" : "board.tile";
  const valued = bonus ? "board.valued_bonus_tile" : "board.valued_tile";
  return say(value === null ? plain : valued, {
    face: face || say("board.empty"),
    value: value ?? "",
    bonus: bonus && canSay(`bonus.${bonus}`) ? say(`bonus.${bonus}`) : (bonus ?? ""),
    row: row + 1,
    column: col + 1,
  });
}

/** Path data for a chevron between two cells.
 * @param {Cell} from
 * @param {Cell} to
 */
function arrowhead([fromRow, fromCol], [toRow, toCol]) {
  const [down, across] = [toRow - fromRow, toCol - fromCol];
  const share = down && across ? 0.66 : 0.53; // two diagonals may cross in the middle
  const [x, y] = [fromCol + 0.5 + across * share, fromRow + 0.5 + down * share];
  const arm = 0.048 / Math.hypot(down, across);
  const [dx, dy] = [across * arm, down * arm];
  return `M${x - dx - dy} ${y - dy + dx}L${x} ${y}L${x - dx + dy} ${y - dy - dx}`;
}

function picture() {
  const element = make("span");
  element.setAttribute("role", "img");
  return element;
}
