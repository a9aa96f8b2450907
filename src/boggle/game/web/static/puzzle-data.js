// Reads what Python decided beforehand. game/publish/page_data.py writes it.

/** @import { Meaning } from "./meaning.js" */
/** @import { Goal, Tile } from "./messages.js" */
import { byId } from "./dom.js";

/**
 * @typedef {{number: number, id: string, date: string | null}} Listing Numbered from 1.
 * @typedef {{title: string, place: string | null, min_length: number, ranks: [string, number][],
 *   letters: Record<string, string | undefined>, wiktionary: string, puzzles: Listing[]}} Index
 * @typedef {{word: string, points: number, path: number[], spellings: string[] | undefined,
 *   isTheme: boolean}} Word Cells are numbered row by row.
 * @typedef {Word & {length: number, start: string, initial: string, starts: number[],
 *   uses: number[]}} GoalWord
 * @typedef {{cols: number, tiles: (Tile | null)[], readings: Record<string, string[] | null>,
 *   goal: Goal, words: GoalWord[], extras: Word[], hidden: Word[]}} Sheet The `words` are in the
 *   order of the hints. Only special tiles have `readings`, and null is any letter.
 */

const FIRST_CELL = "=".charCodeAt(0);

/** @type {Index} */
export const index = JSON.parse(textOf("index"));
for (const [at, listing] of index.puzzles.entries()) listing.number = at + 1;

/** @type {{texts: string[][], words: Record<string, number[]>} | undefined} */
let meanings;

/**
 * @param {Listing} listing
 * @returns {Sheet}
 */
export function sheetOf({ number }) {
  const sheet = unscrambled(`sheet-${number - 1}`);
  const spellings = new Map(sheet.spellings);
  /** @param {string} row */
  function fromRow(row) {
    const [word, points, path, length, start, initial, starts = "", uses = ""] = row.split(" ");
    return {
      word,
      points: Number(points),
      path: cells(path),
      spellings: spellings.get(word),
      isTheme: sheet.theme.includes(word),
      length: Number(length),
      start,
      initial,
      starts: cells(starts),
      uses: cells(uses),
    };
  }
  for (const kind of ["words", "extras", "hidden"]) {
    sheet[kind] = sheet[kind].split(",").filter(Boolean).map(fromRow);
  }
  return sheet;
}

/**
 * @param {string} word
 * @param {string} written As a dictionary has it.
 * @returns {Promise<Meaning>} The meanings come last in the file, which may still be loading.
 */
export async function meaningOf(word, written) {
  if (document.readyState === "loading")
    await new Promise((loaded) => document.addEventListener("DOMContentLoaded", loaded));
  meanings ??= unscrambled("meanings");
  const { texts = [], words = {} } = meanings ?? {};
  const places = Array.isArray(words[word]) ? words[word] : []; // "constructor" is a word too
  return {
    headings: places.flatMap((place, at) =>
      at % 2 ? [] : [[texts[place][0], texts[places[at + 1]]]],
    ),
    url: index.wiktionary + encodeURIComponent(written),
    has_definitions: texts.length > 0,
  };
}

/** `text` as tiles spell it, a character at a time. @param {string} text */
export function onTiles(text) {
  return [...text.normalize()].map((char) => index.letters[char] ?? char.toLowerCase()).join("");
}

/** @param {string} text */
function cells(text) {
  return [...text].map((char) => char.charCodeAt(0) - FIRST_CELL);
}

/** @param {string} id */
function unscrambled(id) {
  const bytes = new TextEncoder().encode(textOf(id));
  const traded = bytes.map((byte) => (byte >= 0x40 && byte < 0xc0 ? byte ^ 1 : byte));
  return JSON.parse(new TextDecoder().decode(traded));
}

/** @param {string} id */
function textOf(id) {
  return byId(id).textContent ?? "";
}
