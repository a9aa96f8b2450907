// The solver page: asks the server about the board after every change.

/** @import { Find, Rules, Solution } from "./messages.js" */
import { button, byId, make, memory } from "./dom.js";
import { GridEditor } from "./grid-editor.js";
import { showMeaning } from "./meaning.js";
import { counted, figure, sizeName, title } from "./phrases.js";
import { solverQuery } from "./solver-address.js";

const SIZES = ["3×3", "3×4", "4×4", "4×5", "5×5", "6×6", "7×7", "8×8"];
const RETRY_MS = 2000;

const sizeField = byId("size", HTMLSelectElement);
const rulesField = byId("rules", HTMLSelectElement);
const textField = byId("text", HTMLInputElement);
const bonusMode = byId("bonus-mode", HTMLInputElement);
const letterMode = byId("letter-mode", HTMLInputElement);
const editor = new GridEditor(byId("grid"), (isLastCell) => {
  if (isLastCell) suggestMode();
  askAboutGrid();
});

/** @type {Rules[]} */
const namedRules = await (await fetch("rules")).json();
/** The latest question. `isText` means that the grid has yet to be read from its answer.
 * @type {{query: string, isText: boolean} | null} */
let wanted = null;
let isAsking = false;

function askAboutGrid() {
  const { board, isEmpty } = editor;
  editor.view.light([]);
  textField.value = isEmpty ? "" : board.text;
  if (isEmpty) showNoBoard();
  else ask(solverQuery(board, rulesField.value), false);
}

/** @param {string} text */
function askAboutText(text) {
  editor.view.light([]);
  if (text.trim()) ask(solverQuery({ text, tiles: [] }, rulesField.value), true);
  else showNoBoard();
}

/** One question is out at a time, and only the latest is answered.
 * @param {string} query
 * @param {boolean} isText
 */
async function ask(query, isText) {
  const question = { query, isText };
  wanted = question;
  if (isAsking) return;
  isAsking = true;
  const { solution, isFinal } = await fetchSolution(query);
  isAsking = false;
  if (wanted !== question) {
    if (wanted) ask(wanted.query, wanted.isText);
    return;
  }
  if (!isFinal) setTimeout(() => wanted === question && ask(query, isText), RETRY_MS);
  show(solution, isText);
}

/**
 * @param {string} query
 * @returns {Promise<{solution: Solution, isFinal: boolean}>}
 */
async function fetchSolution(query) {
  try {
    const response = await fetch(`solve?${query}`);
    return { solution: await response.json(), isFinal: response.status !== 503 };
  } catch {
    return { solution: { refusal: "The server does not answer." }, isFinal: false };
  }
}

/**
 * @param {Solution} solution
 * @param {boolean} isText
 */
function show({ board, refusal, words = [], word_count = 0, score = 0 }, isText) {
  if (board && isText) {
    editor.load(board.tiles);
    if (document.activeElement !== textField) textField.value = board.text;
    showSize();
    suggestMode();
  } else if (board) editor.dress(board.tiles);
  if (board) history.replaceState(null, "", `?${solverQuery(editor.board, rulesField.value)}`);
  const tally = `${counted(word_count, "word")} · ${counted(score, "point")}`;
  byId("tally").textContent = words.length < word_count ? `Best of ${tally}` : tally;
  byId("words").replaceChildren(...words.map((find) => make("li", "", chip(find, words[0]))));
  byId("answers").hidden = !words.length;
  if (words.length) choose(words[0], words[0]);
  else byId("best").replaceChildren(make("span", "advice", refusal ?? "No word yet."));
}

function showNoBoard() {
  wanted = null;
  history.replaceState(null, "", `?${new URLSearchParams({ rules: rulesField.value })}`);
  show({ refusal: "Type the letters, or paste a board." }, false);
}

/**
 * @param {Find} find
 * @param {Find} best
 */
function chip(find, best) {
  const points = make("small", "", figure(find.points));
  const element = button("word", () => choose(find, best), make("span", "", find.word), points);
  element.dataset.word = find.word;
  return element;
}

/**
 * @param {Find} find
 * @param {Find} best
 */
function choose({ word, points, path }, best) {
  editor.view.light(path, "shown");
  const label = make("span", "eyebrow", word === best.word ? "Best" : "");
  const worth = make("small", "", counted(points, "pt"));
  byId("best").style.setProperty("--letters", String([...word].length));
  byId("best").replaceChildren(label, " ", make("b", "", word), " ", worth);
  for (const each of byId("words").querySelectorAll("button")) {
    each.setAttribute("aria-pressed", String(each.dataset.word === word));
  }
  showMeaning(byId("meaning"), word);
}

function showSize() {
  const size = sizeName([editor.view.rows, editor.view.cols]);
  const sizes = [...new Set([...SIZES, size])].sort();
  sizeField.replaceChildren(...sizes.map((name) => new Option(name, name, false, name === size)));
}

/** Once the letters are in, what is left to tap is bonuses. */
function suggestMode() {
  (editor.isFull ? bonusMode : letterMode).checked = true;
  applyMode();
}

function applyMode() {
  const rules = namedRules.find(({ name }) => name === rulesField.value);
  byId("modes").hidden = !rules?.has_values;
  editor.setMode(rules, bonusMode.checked);
}

/** @param {boolean} keep */
function resize(keep) {
  const [rows, cols] = sizeField.value.split("×").map(Number);
  editor.resize(rows, cols, keep);
  suggestMode();
  askAboutGrid();
}

/** Open the board that the address holds. */
function start() {
  const given = new URLSearchParams(location.search);
  const rules = given.get("rules") || namedRules[0].name;
  const names = new Set([...namedRules.map(({ name }) => name), rules]);
  rulesField.append(...[...names].map((name) => new Option(title(name), name)));
  rulesField.value = rules;
  editor.resize(4, 4);
  showSize();
  applyMode();
  if (given.get("board")) ask(String(given), true);
  else {
    showNoBoard();
    if (matchMedia("(pointer: fine)").matches) editor.view.focus([0, 0]);
  }
}

byId("play-link", HTMLAnchorElement).href = memory("sessionStorage", "party").get() || "./";
byId("modes").addEventListener("change", applyMode);
byId("clear").addEventListener("click", () => {
  resize(false);
  editor.view.focus([0, 0]);
});
sizeField.addEventListener("change", () => resize(true));
rulesField.addEventListener("change", () => {
  suggestMode();
  askAboutGrid();
});
textField.addEventListener("input", () => askAboutText(textField.value));
document.addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text") ?? "";
  // A field of one line would join the rows of a board.
  if (event.target === textField ? text.includes("\n") : text.trim().length > 1) {
    event.preventDefault();
    textField.blur();
    askAboutText(text);
  }
});
start();
