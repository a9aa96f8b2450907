/** @import { Goal, Progress } from "./messages.js" */

/** As in "1 word" and "2,344 words".
 * @param {number} number
 * @param {string} noun
 */
export function counted(number, noun) {
  return `${figure(number)} ${noun}${number === 1 ? "" : "s"}`;
}

/** @param {number} number */
export function figure(number) {
  return number.toLocaleString("en");
}

/** "word-hunt" as "Word Hunt". @param {string} name */
export function title(name) {
  return name.replaceAll("-", " ").replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}

/** A word as people write it: "Masse/Maße" for the tiles' "masse".
 * @param {string} word
 * @param {string[]} [spellings]
 */
export function asWritten(word, spellings) {
  return spellings?.join("/") || word;
}

/** @param {number} seconds */
export function minutesAndSeconds(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {number[]} size */
export function sizeName(size) {
  return size.join("×");
}

/**
 * @param {Progress} progress
 * @param {Goal} goal
 */
export function wordsOfGoal({ word_count, goal_word_count }, goal) {
  const [found, all] = [word_count, goal_word_count].map(figure);
  return goal === "everyday" ? `Everyday words: ${found} of ${all}` : `Words: ${found} of ${all}`;
}

/** As in "Ann, Ben and 3 more". @param {string[]} names */
export function listed(names) {
  const shown = names.length > 3 ? [...names.slice(0, 2), `${names.length - 2} more`] : names;
  return new Intl.ListFormat("en-GB").format(shown);
}
