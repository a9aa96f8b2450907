// One puzzle as it stands: the player's moves, looked up in what Python decided.

/** @import { Listing, Word } from "./puzzle-data.js" */
/** @import { Store } from "./puzzle-store.js" */
import { today } from "./puzzle-calendar.js";
import { index, onTiles, sheetOf } from "./puzzle-data.js";
import { trace } from "./puzzle-tracing.js";

export class Play {
  /** Every word that scores, by its letters. @type {Map<string, Word>} */
  #words;
  #store;

  /**
   * @param {Listing} listing
   * @param {Store} store
   */
  constructor(listing, store) {
    this.listing = listing;
    this.sheet = sheetOf(listing);
    this.#store = store;
    const { words, extras, hidden } = this.sheet;
    this.#words = new Map([...words, ...extras, ...hidden].map((one) => [onTiles(one.word), one]));
  }

  get moves() {
    return this.#store.moves(this.listing.id);
  }

  /** The words of the goal that are neither found nor revealed, in the order of the hints. */
  get left() {
    const { found, revealed } = this.moves;
    return this.sheet.words.filter(({ word }) => !found.includes(word) && !revealed.includes(word));
  }

  get isFinished() {
    return this.moves.answers_shown || !this.left.length;
  }

  /** The word whose start was given, while it is still to be found. */
  get openHint() {
    const { hinted } = this.moves;
    return this.left.find(({ word }) => word === hinted);
  }

  /** The words that the player has found, less any that the puzzle no longer has. */
  get found() {
    return this.moves.found.flatMap((word) => this.#words.get(onTiles(word)) ?? []);
  }

  get progress() {
    const { found, sheet } = this;
    const reached = sheet.words.filter((word) => found.includes(word));
    const is_complete = reached.length === sheet.words.length;
    const [points, goalPoints] = [reached, sheet.words].map(pointsOf);
    const percent = goalPoints ? Math.floor((100 * points) / goalPoints) : 100 * +is_complete;
    return {
      rank: index.ranks.filter(([, least]) => percent >= least).at(-1)?.[0] ?? "",
      percent,
      word_count: reached.length,
      goal_word_count: sheet.words.length,
      is_complete,
      score: pointsOf(found),
    };
  }

  /** Answer an entry as the party's server would, and keep it if it counts. @param {string} text */
  enter(text) {
    const letters = onTiles(text);
    const listed = this.#words.get(letters);
    const verdict = this.#verdict(letters);
    const { word = letters, points = 0, spellings = [] } = listed ?? {};
    const { goal, words } = this.sheet;
    if (verdict === "accepted") {
      const { id, date } = this.listing;
      this.#store.add(id, { found: [word], streak_day: date === today() ? date : null });
    }
    const is_extra =
      verdict === "accepted" && goal === "everyday" && !words.some((each) => each === listed);
    return { verdict, word, points, spellings, is_extra };
  }

  /** What a path spells. Where a tile leaves a choice, the likeliest word that can still score.
   * @param {number[]} path
   */
  wordOn(path) {
    const { tiles, readings, words, extras } = this.sheet;
    const texts = path.map((cell) => tiles[cell]?.text ?? "");
    if (texts.some((text) => readings[text] !== undefined)) {
      const spelled = [...words, ...extras].map(({ word }) => onTiles(word));
      const fitting = spelled.filter((word) => trace(this.sheet, word, { along: path }).length);
      if (fitting.length) return fitting.find((w) => this.#verdict(w) === "accepted") ?? fitting[0];
    }
    return texts.map((text) => readings[text]?.[0] ?? text).join("");
  }

  /** The tiles to light for the start of a word. A word's own path would tell that it is one.
   * @param {string} typed
   */
  pathOf(typed) {
    return trace(this.sheet, onTiles(typed), { mayStopInTile: true });
  }

  /** First come the counts by letter. Then comes the start of a word, and then that word. */
  hint() {
    if (this.isFinished) return;
    const { openHint, moves } = this;
    this.#store.add(this.listing.id, {
      hints_used: moves.hints_used + 1,
      hinted: moves.hints_used ? (openHint ?? this.left[0]).word : null,
      revealed: openHint ? [openHint.word] : [],
    });
  }

  showAnswers() {
    this.#store.add(this.listing.id, { answers_shown: true });
  }

  /** @param {string} letters */
  #verdict(letters) {
    const word = this.#words.get(letters)?.word;
    const { found, revealed, answers_shown } = this.moves;
    if (word && found.includes(word)) return "already_found";
    if (word) return answers_shown || revealed.includes(word) ? "revealed" : "accepted";
    if (lengthOf(letters) < index.min_length) return "too_short";
    return trace(this.sheet, letters).length ? "not_in_list" : "not_on_board";
  }
}

/** In letters as a reader sees them. @param {string} word */
function lengthOf(word) {
  return [...word.replace(/\p{M}/gu, "")].length;
}

/** @param {Word[]} words */
function pointsOf(words) {
  return words.reduce((sum, { points }) => sum + points, 0);
}
