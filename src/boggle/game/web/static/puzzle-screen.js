// The screen of one puzzle. It stands in for the party's server, so the entry is the party's own.

/** @import { Cell, Send } from "./messages.js" */
/** @import { Listing, Word } from "./puzzle-data.js" */
/** @import { Store } from "./puzzle-store.js" */
import { ask } from "./ask.js";
import { BoardView } from "./board.js";
import { byId, make, memory, setText } from "./dom.js";
import { Entry } from "./entry.js";
import { definitions } from "./meaning.js";
import { asWritten, commonest, rankName, wordsOfGoal } from "./phrases.js";
import { Layout } from "./puzzle-board.js";
import { isOpen, linkTo, streakOf } from "./puzzle-calendar.js";
import { index, meaningOf } from "./puzzle-data.js";
import { Play } from "./puzzle-play.js";
import { share } from "./puzzle-share.js";
import { wordGroups, wordParts } from "./puzzle-words.js";
import { oneTabStop } from "./tab-stop.js";
import { say } from "./text.js";

export class PuzzleScreen {
  #entry = new Entry((command) => this.#receive(command));
  #wordBoard = new BoardView(byId("word-board"));
  #counts = byId("counts", HTMLInputElement);
  #showings = 0;
  #store;
  #play;
  #layout;

  /**
   * @param {Listing} listing The first to show.
   * @param {Store} store
   */
  constructor(listing, store) {
    this.#store = store;
    this.#play = new Play(listing, store);
    this.#layout = new Layout(this.#play.sheet);
    const counts = memory("localStorage", "boggle-puzzle-counts");
    this.#counts.checked = counts.get() !== "off";
    this.#counts.addEventListener("change", () => {
      counts.set(this.#counts.checked ? "on" : "off");
      this.draw();
    });
    byId("hint").addEventListener("click", () => {
      this.#play.hint();
      byId("hint-text").scrollIntoView({ block: "nearest" }); // a short screen ends above it
    });
    byId("rotate").addEventListener("click", () => {
      this.#layout.turn();
      this.#lay();
      this.draw();
    });
    byId("share").addEventListener("click", () => share(this.#play, streakOf(store.streakDays())));
    byId("answers").addEventListener("click", () => this.#askForAnswers());
    byId("min-length").textContent = say("sheet.min_length", { count: index.min_length });
    oneTabStop(byId("lists"));
    this.#lay();
  }

  /** @param {Listing} listing */
  open(listing) {
    if (listing === this.#play.listing) return;
    this.#entry.end();
    this.#play = new Play(listing, this.#store);
    this.#layout = new Layout(this.#play.sheet);
    this.#lay();
  }

  draw() {
    const play = this.#play;
    const { progress, sheet, moves, listing } = play;
    setText(byId("goal-rank"), rankName(progress.rank));
    setText(byId("goal-text"), wordsOfGoal(progress, sheet.goal));
    setText(byId("points"), say("count.points_short", { count: progress.score }));
    byId("goal").style.setProperty("--share", `${progress.percent}%`);
    // With no word left, there is nothing to tell one tile from another.
    this.#layout.mark(this.#entry.board, play.left, this.#counts.checked && !play.isFinished);
    byId("puzzle").classList.toggle("finished", play.isFinished);
    this.#entry.board.grid.classList.toggle("locked", moves.answers_shown);
    byId("entry").hidden = byId("answers").hidden = moves.answers_shown;
    byId("about-goal").hidden = sheet.goal !== "everyday";
    byId("about-streak").hidden = !listing.date;
    byId("lists").replaceChildren(...wordGroups(play, (word) => this.#showWord(word)));
    byId("hint", HTMLButtonElement).disabled = play.isFinished;
    setText(byId("hint"), say(play.openHint ? "puzzle.reveal" : "puzzle.hint"));
    setText(byId("hint-text"), hintText(play));
    this.#drawEnding();
  }

  #drawEnding() {
    const { isFinished, progress, listing } = this.#play;
    const text = say(progress.is_complete ? "puzzle.complete" : "puzzle.finished");
    const next = index.puzzles[listing.number];
    byId("ending").hidden = !isFinished;
    setText(byId("ending-text"), text);
    setText(byId("announcement"), isFinished ? text : "");
    byId("next").hidden = !(next && isOpen(next));
    byId("tomorrow").hidden = !next || isOpen(next);
    if (next) byId("next", HTMLAnchorElement).href = linkTo(next);
  }

  #lay() {
    const { tiles } = this.#layout;
    const shape = String((tiles.length + 0.28) / (tiles[0].length + 0.2));
    byId("round-board").style.setProperty("--tallness", shape);
    this.#entry.begin({ round: ++this.#showings, board: { tiles, text: "" }, found: [] });
  }

  /** The entry expects its answer later, as from a network. @type {Send} */
  #receive(command) {
    const { type, id, text, path } =
      /** @type {{type: string, id: number, text: string, path?: Cell[]}} */ (command);
    const [play, layout] = [this.#play, this.#layout];
    if (type === "trace") {
      const cells = layout.cellsOf(play.pathOf(text));
      queueMicrotask(() => this.#entry.traced({ type, text, path: cells }));
    } else {
      const answer = play.enter(path ? play.wordOn(layout.numbersOf(path)) : text);
      queueMicrotask(() => this.#entry.answered({ type: "answer", id, ...answer }));
    }
    return true;
  }

  #askForAnswers() {
    const texts = {
      question: "puzzle.answers_question",
      outcome: "puzzle.answers_outcome",
      action: "puzzle.answers",
    };
    const play = this.#play;
    ask(texts, () => {
      play.showAnswers();
      // The dialog would give the focus back to a button that is gone.
      byId("question", HTMLDialogElement).close();
      byId("ending-text").focus({ preventScroll: true });
      byId("ending").scrollIntoView();
    });
  }

  /** @param {Word} word */
  async #showWord(word) {
    const written = commonest(word.word, word.spellings);
    const meaning = await meaningOf(word.word, written);
    const points = make("small", "", say("count.points", { count: word.points }));
    byId("word-title").replaceChildren(...wordParts(word), " ", points);
    byId("meaning").replaceChildren(definitions(written, meaning));
    this.#wordBoard.show(this.#layout.tiles);
    this.#wordBoard.light(this.#layout.cellsOf(word.path), "shown");
    const card = byId("word-card", HTMLDialogElement);
    if (!card.open) card.showModal();
  }
}

/** What the last hint said, for as long as it is of use. @param {Play} play */
function hintText({ moves, openHint, left, sheet, isFinished }) {
  const revealed = sheet.words.find(
    ({ word }) => word === moves.hinted && moves.revealed.includes(word),
  );
  if (revealed)
    return say("puzzle.hint_word", { word: asWritten(revealed.word, revealed.spellings) });
  if (isFinished) return "";
  if (openHint) return say("puzzle.hint_start", { start: openHint.start, count: openHint.length });
  if (moves.hints_used !== 1) return "";
  const initials = left
    .map(({ initial }) => initial)
    .sort((one, other) => one.localeCompare(other));
  const counts = [...new Set(initials)].map(
    (initial) => `${initial}\u00a0${initials.filter((each) => each === initial).length}`,
  );
  return say("puzzle.hint_counts", { counts: counts.join(", ") });
}
