// Follows the letters of one word over the tiles, to light them. It finds no words.

/** @import { Sheet } from "./puzzle-data.js" */
import { onTiles } from "./puzzle-data.js";

const MOST_STEPS = 50_000; // a keystroke must not wait, however repetitive the board

/**
 * A path that spells `letters`, or none.
 * @param {Sheet} sheet
 * @param {string} letters
 * @param {{mayStopInTile?: boolean, along?: number[]}} [terms] With `mayStopInTile`, "q" lights the
 *   Qu tile. With `along`, no other path will do.
 */
export function trace({ cols, tiles, readings }, letters, { mayStopInTile, along } = {}) {
  const choices = tiles.map((tile) => {
    if (!tile) return [];
    return readings[tile.text] === null ? null : (readings[tile.text] ?? [tile.text]).map(onTiles);
  });
  let steps = 0;

  /** @param {number[]} path */
  function nextCells(path) {
    if (along) return along.slice(path.length, path.length + 1);
    const last = path.at(-1);
    return [...tiles.keys()].filter(
      (cell) => !path.includes(cell) && (last === undefined || touch(last, cell, cols)),
    );
  }

  /**
   * @param {number[]} path
   * @param {string} rest
   * @returns {number[] | null}
   */
  function extend(path, rest) {
    if (!rest) return along && path.length < along.length ? null : path;
    if (++steps > MOST_STEPS) return null;
    for (const cell of nextCells(path)) {
      for (const reading of choices[cell] ?? [[...rest][0]]) {
        const fits = rest.startsWith(reading) || (mayStopInTile && reading.startsWith(rest));
        const whole = fits && extend([...path, cell], rest.slice(reading.length));
        if (whole) return whole;
      }
    }
    return null;
  }

  return extend([], letters) ?? [];
}

/**
 * @param {number} one
 * @param {number} other
 * @param {number} cols
 */
function touch(one, other, cols) {
  const down = Math.floor(one / cols) - Math.floor(other / cols);
  return Math.abs(down) <= 1 && Math.abs((one % cols) - (other % cols)) <= 1;
}
