// Words for what the server tells of.

/** @import { Answer, Goal, Progress, Remark } from "./messages.js" */
import { canSay, say } from "./text.js";

/** Rules that are named after a game keep its name: "word-hunt" is "Word Hunt".
 * @param {string} name
 */
export function rulesName(name) {
  if (canSay(`rules.${name}`)) return say(`rules.${name}`);
  return name.replaceAll("-", " ").replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}

/** @param {string} rank As the server names it. */
export function rankName(rank) {
  return say(`rank.${rank.toLowerCase()}`);
}

/** @param {Pick<Answer, "verdict" | "points" | "is_extra">} answer */
export function verdictOf({ verdict, points, is_extra }) {
  return say(is_extra ? "verdict.extra" : `verdict.${verdict}`, { points });
}

/** @param {Remark} remark */
export function remarkText({ kind, facts }) {
  return say(`remark.${kind}`, facts);
}

/** A word as people write it: "Masse/Maße" for the tiles' "masse". "Tee" stands for "tee" too.
 * @param {string} word
 * @param {string[]} [spellings]
 */
export function asWritten(word, spellings = []) {
  return distinct(spellings, (each) => each.toLowerCase()).join("/") || word;
}

/** As `asWritten`, where there is room for only one.
 * @param {string} word
 * @param {string[]} [spellings]
 */
export function commonest(word, spellings) {
  return spellings?.[0] ?? word;
}

/** As `asWritten`, where capitals are shown, in which "Masse/Maße" would say the same twice.
 * @param {string} word
 * @param {string[]} [spellings]
 */
export function forCapitals(word, spellings = []) {
  return distinct(spellings, (each) => each.toUpperCase()).join("/") || word;
}

/** The first spelling of each `look`.
 * @param {string[]} spellings
 * @param {(spelling: string) => string} look
 */
function distinct(spellings, look) {
  const looks = spellings.map(look);
  return spellings.filter((_, at) => looks.indexOf(looks[at]) === at);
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
  const key = goal === "everyday" ? "round.goal_everyday" : "round.goal_all";
  return say(key, { found: word_count, all: goal_word_count });
}
