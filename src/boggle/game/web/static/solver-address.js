/** @import { Board } from "./messages.js" */

/**
 * The query that holds a board, for the solver page and for the server behind it.
 * @param {{text: string, tiles: ({bonus: string | null} | null)[][]} | Board} board
 * @param {string} rules
 */
export function solverQuery({ text, tiles }, rules) {
  const query = new URLSearchParams({ board: text, rules });
  if (tiles.flat().some((tile) => tile?.bonus)) {
    query.set("bonus", tiles.map((row) => row.map((tile) => tile?.bonus ?? ".").join()).join("/"));
  }
  // Slashes and commas are safe in a query, and an address that people share should be readable.
  return String(query).replaceAll("%2F", "/").replaceAll("%2C", ",");
}
