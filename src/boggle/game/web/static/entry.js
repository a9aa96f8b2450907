// The word that a player is making, by finger or by keyboard, and its way to the server and back.

/** @import { Answer, Cell, Playing, Refusal, Send, Trace } from "./messages.js" */
import { BoardView } from "./board.js";
import { byId, make, replay } from "./dom.js";
import { Gestures } from "./gestures.js";
import { forCapitals, remarkText, verdictOf } from "./phrases.js";
import { say } from "./text.js";

const SEND_GAP_MS = 50; // keeps a pasted list under the server's limit on messages
const LONGEST_ENTRY = 160; // past any word, and within the server's limit on a message
const FLASH_MS = 450;
/** @type {Record<string, string | undefined>} */
const MOODS = { accepted: "good", already_found: "again" };

export class Entry {
  board = new BoardView(byId("round-board"), (cell) => this.#tileButton(cell));
  #gestures = new Gestures(
    this.board,
    (path) => this.#spell(path),
    () => this.#submit(),
  );
  #field = byId("word", HTMLInputElement);
  /** Words without an answer yet. They are sent again after a lost connection.
   * @type {Map<number, {text: string, path: Cell[], isTyped: boolean, isSent: boolean}>} */
  #unanswered = new Map();
  /** @type {Cell[]} */
  #path = [];
  #nextId = 1;
  #round = 0;
  #isTracing = false;
  #isResting = false;
  #flashTimer = 0;
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    byId("entry").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#submit();
    });
    byId("clear").addEventListener("click", () => this.#clear());
    this.#field.addEventListener("input", () => this.#typed());
    document.addEventListener("keydown", (event) => this.#catchKey(event));
  }

  /** Start a round, or take it up again on a new connection.
   * @param {Pick<Playing, "round" | "board" | "found">} stage
   */
  begin({ round, board, found }) {
    this.board.show(board.tiles);
    this.board.grid.classList.toggle("locked", !found);
    if (round !== this.#round) {
      this.#round = round;
      this.#clear();
      byId("verdict").replaceChildren();
      byId("verdict").classList.remove("animated");
      replay(this.board.grid);
    }
    for (const [id, word] of this.#unanswered) {
      // Only the answer was lost, if the server has the word.
      if (word.isSent && found?.some(([text]) => text === word.text)) this.#unanswered.delete(id);
      word.isSent = false;
    }
    this.#isTracing = false;
    this.#sendNext();
  }

  /** Whether a word has had no answer yet. */
  get isWaiting() {
    return this.#unanswered.size > 0;
  }

  /** Returns the words that never reached the server. */
  end() {
    const lost = [...this.#unanswered.values()].map(({ text }) => text);
    this.#unanswered.clear();
    this.#round = 0;
    return lost;
  }

  /** @param {Omit<Answer, "text" | "progress"> | Refusal} answer */
  answered(answer) {
    const asked = this.#unanswered.get(answer.id ?? 0);
    if (!asked) return;
    this.#unanswered.delete(answer.id ?? 0);
    const mood = (answer.type === "answer" && MOODS[answer.verdict]) || "bad";
    const word = answer.type === "answer" ? forCapitals(answer.word, answer.spellings) : asked.text;
    this.#tell(word, answer.type === "answer" ? verdictOf(answer) : remarkText(answer), mood);
    if (!this.#field.value) {
      this.#light(asked.path, mood);
      this.#flashTimer = setTimeout(() => this.#light([]), FLASH_MS);
    }
    if (mood === "good" && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(15);
  }

  /** @param {Trace} trace */
  traced({ text, path }) {
    this.#isTracing = false;
    if (this.#gestures.path.length || !this.#field.value) return;
    if (text !== this.#field.value) this.#trace();
    else this.#light(path);
  }

  /** @param {Cell} cell */
  #tileButton(cell) {
    const tile = make("button");
    tile.type = "button";
    tile.addEventListener("click", () => this.#gestures.click(cell));
    return tile;
  }

  /** A letter goes to the word, wherever the focus is. @param {KeyboardEvent} event */
  #catchKey({ key, ctrlKey, metaKey, altKey }) {
    // Alt and AltGr make shortcuts of plain letters, but they also type letters such as ż.
    const isShortcut = metaKey || (altKey ? /^[a-z]$/i.test(key) : ctrlKey);
    if (!this.#field.offsetParent || isShortcut) return;
    if (key === "Escape") this.#clear();
    if (/^\p{L}$/u.test(key) || key === "Backspace" || key === "Dead") this.#field.focus();
  }

  #typed() {
    const words = this.#field.value.split(/[\s,;]+/).map((word) => word.slice(0, LONGEST_ENTRY));
    const unfinished = words[words.length - 1];
    if (unfinished !== this.#field.value) this.#field.value = unfinished;
    this.#gestures.reset();
    for (const word of words.slice(0, -1)) this.#enter(word);
    if (this.#field.value) this.#trace();
    else this.#light([]);
  }

  /** Ask for a path to light. One question is out at a time. */
  #trace() {
    this.#isTracing ||= this.#send({ type: "trace", text: this.#field.value });
  }

  /** @param {Cell[]} path */
  #spell(path) {
    this.#field.value = path
      .map(([row, col]) => this.board.tiles[row][col]?.text)
      .join("")
      .replaceAll("-", "");
    this.#light(path);
  }

  #submit() {
    this.#enter(this.#field.value);
    this.#clear();
  }

  /** @param {string} text */
  #enter(text) {
    if (!text) return;
    const isTyped = !this.#gestures.path.length;
    this.#unanswered.set(this.#nextId++, { text, path: this.#path, isTyped, isSent: false });
    if (!this.#sendNext()) this.#tell(text, say("verdict.unsent"), "again");
  }

  /** Returns false if there is no connection. */
  #sendNext() {
    const next = [...this.#unanswered].find(([, word]) => !word.isSent);
    if (!next || this.#isResting) return true;
    const [id, word] = next;
    const entry = word.isTyped ? { text: word.text } : { path: word.path };
    word.isSent = this.#send({ type: "word", id, round: this.#round, ...entry });
    this.#isResting = word.isSent;
    if (word.isSent) {
      setTimeout(() => {
        this.#isResting = false;
        this.#sendNext();
      }, SEND_GAP_MS);
    }
    return word.isSent;
  }

  #clear() {
    this.#field.value = "";
    this.#gestures.reset();
    this.#light([]);
  }

  /**
   * @param {Cell[]} path
   * @param {string} [mood]
   */
  #light(path, mood) {
    clearTimeout(this.#flashTimer);
    this.#path = mood ? [] : path; // an answer's flash is no part of the next word
    this.board.light(path, mood);
  }

  /**
   * @param {string} word
   * @param {string} text
   * @param {string} mood
   */
  #tell(word, text, mood) {
    const verdict = byId("verdict");
    verdict.dataset.mood = mood;
    verdict.replaceChildren(make("b", "", word), " ", make("span", "", text));
    replay(verdict);
  }
}
