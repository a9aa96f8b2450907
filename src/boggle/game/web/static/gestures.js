// Turns swipes and taps into paths. Whether a path is a word is for the server to say.

/** @import { Cell } from "./messages.js" */
/** @import { BoardView } from "./board.js" */
/** @typedef {[y: number, x: number]} Point In cells, from the centre of the first tile. */

// A moving finger picks a tile up only this near its centre. A diagonal passes its neighbours'
// centres at 0.71, so it may stray by a third of a tile to either side.
const REACH = 0.36;
const DIE = 0.44; // from its centre to its edge; a finger that is lifted on a die means that tile
const STRIDE = 0.1; // a quick swipe gives few points, so the line between them is walked
const CLICK_DELAY_MS = 1000;

export class Gestures {
  /** @type {Cell[]} */
  path = [];
  /** @type {{id: number, start: Point, at: Point, isSwipe: boolean} | null} */
  #finger = null;
  #liftedAt = -Infinity;
  #board;
  #onChange;
  #onEnter;

  /**
   * @param {BoardView} board
   * @param {(path: Cell[]) => void} onChange
   * @param {() => void} onEnter
   */
  constructor(board, onChange, onEnter) {
    this.#board = board;
    this.#onChange = onChange;
    this.#onEnter = onEnter;
    board.grid.addEventListener("pointerdown", (event) => this.#press(event));
    board.grid.addEventListener("pointermove", (event) => this.#move(event));
    board.grid.addEventListener("pointerup", (event) => this.#lift(event));
    board.grid.addEventListener("lostpointercapture", (event) => {
      if (event.target === board.grid && event.pointerId === this.#finger?.id) this.#finger = null;
    });
    board.grid.addEventListener("contextmenu", (event) => event.preventDefault());
    // Or Chrome takes a quick swipe for a fling, and spends the next tap on stopping it.
    board.grid.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  }

  /** Keys and screen readers click. So does a finger that is lifted, but its tap is counted.
   * @param {Cell} cell
   */
  click(cell) {
    if (performance.now() - this.#liftedAt > CLICK_DELAY_MS) this.#tap(cell);
  }

  /** Add a tile, or go back to it. A second tap on the last tile enters the word.
   * @param {Cell} cell
   */
  #tap(cell) {
    if (!this.#hasTile(cell)) return;
    const last = this.path.at(-1);
    const place = this.#placeOf(cell);
    if (place < 0) this.#set(last && distance(last, cell) === 1 ? [...this.path, cell] : [cell]);
    else if (place < this.path.length - 1) this.#set(this.path.slice(0, place + 1));
    else if (place > 0) this.#onEnter();
    else this.#set([]);
  }

  reset() {
    this.path = [];
    this.#finger = null;
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const at = this.#pointOf(event);
    if (this.#finger || event.button !== 0 || !this.#hasTile(nearest(at))) return;
    event.preventDefault(); // so that the focus stays where one can type
    this.#board.grid.setPointerCapture(event.pointerId);
    this.#finger = { id: event.pointerId, start: at, at, isSwipe: false };
    if (!this.path.length) this.#board.light([nearest(at)]);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const finger = this.#finger;
    if (finger?.id !== event.pointerId) return;
    // A slow phone merges points, and the merged line would cut the corners that the finger took.
    for (const sample of [...(event.getCoalescedEvents?.() ?? []), event]) {
      const [[fromY, fromX], [toY, toX]] = [finger.at, this.#pointOf(sample)];
      const strides = Math.ceil(Math.hypot(toY - fromY, toX - fromX) / STRIDE);
      for (let stride = 1; stride <= strides; stride++) {
        const share = stride / strides;
        this.#pass([fromY + (toY - fromY) * share, fromX + (toX - fromX) * share]);
      }
      finger.at = [toY, toX];
    }
  }

  /** @param {Point} point */
  #pass(point) {
    const cell = nearest(point);
    if (Math.hypot(point[0] - cell[0], point[1] - cell[1]) <= REACH) this.#touch(cell);
  }

  /** @param {Cell} cell */
  #touch(cell) {
    const finger = this.#finger;
    if (!finger) return;
    const start = nearest(finger.start);
    if (!finger.isSwipe && distance(cell, start) > 0) {
      finger.isSwipe = true;
      const last = this.path.at(-1);
      // A swipe goes on from the last tapped tile. From any other, it starts a word.
      if (!last || distance(last, start) > 0) this.#set([start]);
    }
    if (finger.isSwipe) this.#reach(cell);
  }

  /** @param {Cell} cell */
  #reach(cell) {
    const last = this.path[this.path.length - 1];
    const place = this.#placeOf(cell);
    /** @type {Cell} */
    const between = [(last[0] + cell[0]) / 2, (last[1] + cell[1]) / 2];
    if (place >= 0 && place === this.path.length - 2) {
      this.#set(this.path.slice(0, -1));
    } else if (this.#isFree(cell) && distance(last, cell) === 1) {
      this.#set([...this.path, cell]);
    } else if (this.#isFree(cell) && distance(last, cell) === 2 && this.#isFree(between)) {
      this.#set([...this.path, between, cell]); // the finger skirted a tile on a straight run
    }
  }

  /** @param {PointerEvent} event */
  #lift(event) {
    const finger = this.#finger;
    if (finger?.id !== event.pointerId) return;
    this.#move(event);
    const cell = nearest(finger.at);
    const isTapThatSlid = !finger.isSwipe && distance(finger.at, finger.start) < DIE;
    if (!isTapThatSlid && this.#isFree(cell) && distance(finger.at, cell) <= DIE) this.#touch(cell);
    this.#finger = null;
    this.#liftedAt = performance.now();
    if (!finger.isSwipe) this.#tap(nearest(finger.start));
    else if (this.path.length > 1) this.#onEnter();
    else this.#set([]);
  }

  /**
   * @param {PointerEvent} event
   * @returns {Point}
   */
  #pointOf({ clientX, clientY }) {
    const { top, left, height, width } = this.#board.grid.getBoundingClientRect();
    const { rows, cols } = this.#board;
    return [((clientY - top) / height) * rows - 0.5, ((clientX - left) / width) * cols - 0.5];
  }

  /** @param {Cell} cell */
  #hasTile([row, col]) {
    return Boolean(this.#board.tiles[row]?.[col]);
  }

  /** @param {Cell} cell */
  #isFree(cell) {
    return this.#hasTile(cell) && this.#placeOf(cell) < 0;
  }

  /** @param {Cell} cell */
  #placeOf(cell) {
    return this.path.findIndex((other) => distance(other, cell) === 0);
  }

  /** @param {Cell[]} path */
  #set(path) {
    this.path = path;
    this.#onChange(path);
  }
}

/**
 * @param {Point} point
 * @returns {Cell}
 */
function nearest([y, x]) {
  return [Math.round(y), Math.round(x)];
}

/** In steps along rows, columns and diagonals.
 * @param {Point} one
 * @param {Point} other
 */
function distance(one, other) {
  return Math.max(Math.abs(one[0] - other[0]), Math.abs(one[1] - other[1]));
}
