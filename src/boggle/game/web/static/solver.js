// The solver page. Every control edits one state, and the page is drawn from that state alone.

/** @import { Board, Remark, Rules } from "./messages.js" */
/** @import { Draft } from "./solver-state.js" */
/** @import { Words } from "./solver-words.js" */
import { byId, fetchJson, make } from "./dom.js";
import { GridEditor } from "./grid-editor.js";
import { remarkText, rulesName, sizeName } from "./phrases.js";
import "./round-call.js";
import { partyPath } from "./seat-token.js";
import { query } from "./solver-address.js";
import * as states from "./solver-state.js";
import { Store } from "./solver-store.js";
import { SolverWords } from "./solver-words.js";
import { say, spokenLanguage, useCatalogue, usePageCatalogue } from "./text.js";
import { followViewport } from "./viewport.js";

/**
 * What solver_routes.py answers. It is a remark if it is a refusal.
 * @typedef {{language?: string, board?: Board, cells?: Draft[][], notes?: Remark[]}
 *   & Partial<Remark & Words>} Answer
 * @typedef {{address: string, onAnswer: (answer: Answer) => void}} Question
 */

const SIZES = ["3×3", "3×4", "4×4", "4×5", "5×5", "6×6", "7×7", "8×8"];
const RETRY_MS = 2000;
const MOST_TEXT_ROWS = 5;
const NO_WORDS = { words: [], word_count: 0, score: 0, rare_count: 0 };

usePageCatalogue();

const sizeField = byId("size", HTMLSelectElement);
const rulesField = byId("rules", HTMLSelectElement);
const textField = byId("text", HTMLTextAreaElement);
const everydayField = byId("everyday", HTMLInputElement);
const bonusMode = byId("bonus-mode", HTMLInputElement);

/** @type {Rules[]} */
let namedRules = await (await fetch("rules")).json();
const store = new Store(() => {
  draw();
  askAboutBoard();
});
const editor = new GridEditor(byId("grid"), (cell, change) =>
  store.edit(states.withCell(store.state, cell, change)),
);
const answers = new SolverWords(editor.view, (count) =>
  ask({
    address: solveAddress(count),
    onAnswer: (answer) => answers.add({ ...NO_WORDS, ...answer }),
  }),
);
/** The latest question. @type {Question | null} */
let wanted = null;
let isAsking = false;

function chosenRules() {
  return namedRules.find(({ name }) => name === store.state.rules);
}

function draw() {
  const { state } = store;
  const size = sizeName([state.rows, state.cols]);
  offer(sizeField, [...SIZES, size].sort(), size);
  offer(rulesField, [...namedRules.map(({ name }) => name), state.rules], state.rules);
  const text = state.text ?? (states.isEmpty(state) ? "" : states.boardText(state));
  if (textField.value !== text) textField.value = text;
  textField.rows = Math.min(text.split("\n").length, MOST_TEXT_ROWS);
  everydayField.checked = state.isEveryday;
  byId("notes").replaceChildren(...state.notes.map((note) => make("p", "", remarkText(note))));
  byId("undo", HTMLButtonElement).disabled = !store.canUndo;
  byId("redo", HTMLButtonElement).disabled = !store.canRedo;
  byId("modes").hidden = !chosenRules()?.has_values;
  editor.show(states.grid(state), chosenRules(), bonusMode.checked);
}

/**
 * @param {HTMLSelectElement} field
 * @param {string[]} choices
 * @param {string} chosen
 */
function offer(field, choices, chosen) {
  if (field.value === chosen) return;
  field.replaceChildren(...[...new Set(choices)].map((name) => new Option(rulesName(name), name)));
  field.value = chosen;
}

function askAboutBoard() {
  const { state } = store;
  answers.expire();
  if (!state.isRead) {
    const fields = { board: state.text ?? "", rows: `${state.rows}`, cols: `${state.cols}` };
    ask({ address: `read?${query(fields)}`, onAnswer: takeReading });
  } else if (states.isEmpty(state)) {
    wanted = null;
    showAnswer({}, say("solver.begin"));
  } else ask({ address: solveAddress(0), onAnswer: showAnswer });
}

/** @param {number} start */
function solveAddress(start) {
  const { state } = store;
  const marks = states
    .grid(state)
    .map((row) => row.map(({ source, bonus }) => (source === states.HOLE ? null : bonus)));
  return `solve?${query({
    board: states.boardText(state),
    bonus: chosenRules()?.has_values ? states.bonusText(marks) : "",
    rules: state.rules,
    everyday: state.isEveryday ? "1" : "",
    start: String(start),
  })}`;
}

/** One question is out at a time, and only the latest is answered. @param {Question} question */
async function ask(question) {
  wanted = question;
  if (isAsking) return;
  isAsking = true;
  /** @type {Answer} */
  const answer = (await fetchJson(question.address)) ?? { kind: "silent" };
  if (answer.language && answer.language !== spokenLanguage()) await followHost();
  isAsking = false;
  if (wanted !== question) return void (wanted && ask(wanted));
  if (answer.kind === "busy" || answer.kind === "silent") {
    setTimeout(() => wanted === question && ask(question), RETRY_MS);
  }
  question.onAnswer(answer);
}

/** The host has chosen another language. */
async function followHost() {
  const [catalogue, rules] = await Promise.all(["text", "rules"].map(fetchJson));
  if (!catalogue || !rules) return; // the next answer will tell of it again
  useCatalogue(catalogue);
  namedRules = rules;
  rulesField.replaceChildren();
  draw();
}

/** @param {Answer} answer */
function takeReading(answer) {
  const { cells, notes = [] } = answer;
  if (cells) store.amend(states.withReading(store.state, cells, notes));
  else showAnswer(answer);
}

/**
 * @param {Answer} answer
 * @param {string} [advice] For when it has no word, and is no refusal.
 */
function showAnswer(answer, advice = say("solver.no_word")) {
  const { kind, facts = {} } = answer;
  if (answer.board) editor.dress(answer.board.tiles);
  byId("filter").hidden = !(answer.rare_count || store.state.isEveryday);
  answers.show({ ...NO_WORDS, ...answer }, kind ? remarkText({ kind, facts }) : advice);
}

followViewport();
byId("play-link", HTMLAnchorElement).href = partyPath.get() || "./";
byId("modes").addEventListener("change", draw);
byId("undo").addEventListener("click", () => store.undo());
byId("redo").addEventListener("click", () => store.redo());
byId("clear").addEventListener("click", () => {
  byId("letter-mode").click();
  store.edit(states.cleared(store.state));
  editor.view.focus([0, 0]);
});
sizeField.addEventListener("change", () => {
  const [rows, cols] = sizeField.value.split("×").map(Number);
  store.edit(states.withSize(store.state, rows, cols));
});
rulesField.addEventListener("change", () =>
  store.edit({ ...store.state, rules: rulesField.value }),
);
everydayField.addEventListener("change", () =>
  store.edit({ ...store.state, isEveryday: everydayField.checked }),
);
textField.addEventListener("input", (event) => {
  // Typing is undone in one step, and so is deleting. Each paste is a step of its own.
  const { inputType = "" } = /** @type {InputEvent} */ (event);
  const run = inputType === "insertFromPaste" ? "" : inputType;
  store.edit(states.withText(store.state, textField.value), run);
});
document.addEventListener("paste", (event) => {
  const text = (event.clipboardData?.getData("text") ?? "").replace(/\r\n?/g, "\n");
  const isBoard = event.target === textField ? text.trim().includes("\n") : text.trim().length > 1;
  if (!isBoard) return;
  event.preventDefault();
  store.edit(states.withText(store.state, text));
});
document.addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  // A Cyrillic keyboard has no Z or Y, and so goes by where they would be.
  const key = (/[^ -ÿ]/.test(event.key) ? event.code.replace("Key", "") : event.key).toLowerCase();
  if (key !== "z" && key !== "y") return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) store.redo();
  else store.undo();
});

draw();
askAboutBoard();
if (!textField.value && matchMedia("(pointer: fine)").matches) editor.view.focus([0, 0]);
