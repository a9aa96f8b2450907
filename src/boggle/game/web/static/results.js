// The reveal: the scores, everyone's words, and any word's path and meaning.

/** @import { ListedWord, Results, Standing } from "./messages.js" */
import { avatar, nameTag, tinted } from "./avatar.js";
import { BoardView } from "./board.js";
import { button, byId, fetchJson, make, spoken } from "./dom.js";
import { showMeaning } from "./meaning.js";
import { counted, figure, listed } from "./phrases.js";
import { solverQuery } from "./solver-address.js";
import { oneTabStop } from "./tab-stop.js";

const CONFETTI = 28;
const OPEN_LISTS = 6; // in a larger party, the other lists open at a touch

export class ResultsScreen {
  #board = new BoardView(byId("results-board"));
  /** @type {Map<string, ListedWord>} */
  #words = new Map();
  /** @type {Standing[]} */
  #standings = [];

  constructor() {
    byId("all-standings").addEventListener("click", () => byId("standings").classList.add("whole"));
  }

  /**
   * @param {Results} results
   * @param {number | null} yourNumber
   */
  show(results, yourNumber) {
    const { standings, longest, unfound } = results;
    const you = standings.find(({ number }) => number === yourNumber);
    this.#words = new Map(results.words.map((each) => [each.word, each]));
    this.#standings = standings;
    this.#board.show(results.board.tiles);
    byId("results-round").textContent = `Round ${results.round}`;
    byId("headline").textContent = headline(standings, you);
    const isWon = standings.length > 1 && standings[0].score > 0;
    byId("confetti").replaceChildren(...Array.from({ length: isWon ? CONFETTI : 0 }, confetto));
    byId("standings").replaceChildren(
      ...standings.map((each) => this.#standing(each, each === you, results.round)),
    );
    byId("highlights").replaceChildren(
      ...longest.slice(0, 1).map((word) => this.#highlight("Longest word", word)),
      ...unfound.slice(0, 1).map((word) => this.#highlight("Best one missed", word)),
    );
    const yoursFirst = you ? [you, ...standings.filter((each) => each !== you)] : standings;
    byId("lists").replaceChildren(
      ...yoursFirst.map((each, at) => this.#playerList(each, at < OPEN_LISTS)),
      this.#unfoundList(results),
    );
    this.#choose(longest[0] ?? unfound[0]);
  }

  /**
   * @param {Standing} standing
   * @param {boolean} isYou
   * @param {number} round
   */
  #standing(standing, isYou, round) {
    const { place, score, total, words } = standing;
    const cancelled = words.filter((word) => this.#words.get(word)?.is_cancelled).length;
    const notes = [counted(words.length, "word")];
    if (cancelled) notes.push(`${cancelled} shared`);
    if (this.#standings.length === 1) notes.push(`${standing.percent}% of the points`);
    const row = make(
      "li",
      `standing ${isYou ? "you" : ""} ${place === 1 && score ? "first" : ""}`,
      make("span", "place", String(place)),
      avatar(standing),
      make("span", "who", nameTag(standing), " ", make("small", "", notes.join(" · "))),
      make(
        "span",
        "score",
        make("b", "", figure(score), spoken(" points ")),
        round > 1 && make("small", "", `total ${figure(total)}`),
      ),
    );
    row.style.setProperty("--share", String(score / (this.#standings[0].score || 1)));
    return tinted(row, standing);
  }

  /**
   * @param {string} label
   * @param {string} word
   */
  #highlight(label, word) {
    const note = listed(this.#finders(word)) || counted(this.#pointsOf(word), "point");
    const parts = [make("span", "eyebrow", label), make("b", "", word), make("small", "", note)];
    const card = this.#chooser("highlight", word, ...parts);
    card.style.setProperty("--letters", String([...word].length));
    return card;
  }

  /**
   * @param {Standing} standing
   * @param {boolean} isOpen
   */
  #playerList(standing, isOpen) {
    const tally = make("small", "", counted(standing.words.length, "word"));
    const list = this.#list([avatar(standing), nameTag(standing), tally], standing.words);
    list.open = isOpen;
    return list;
  }

  /** @param {Results} results */
  #unfoundList({ unfound, unfound_count, board, rules }) {
    const tally = make("small", "", counted(unfound_count, "word"));
    const list = this.#list([make("span", "name", "No one found"), tally], unfound);
    const link = make("a", "link", "Open this board in the solver");
    link.href = `solver?${solverQuery(board, rules)}`;
    const more = button("link", () => this.#showAllUnfound(list, more), "Show them all");
    more.hidden = unfound.length === unfound_count;
    list.append(more, " ", link);
    list.classList.add("unfound");
    list.open = true;
    return list;
  }

  /**
   * @param {HTMLElement} list
   * @param {HTMLElement} more The button, which stays for another try if the words do not come.
   */
  async #showAllUnfound(list, more) {
    /** @type {{words: ListedWord[]} | null} */
    const answer = await fetchJson("unfound");
    if (!answer || !list.isConnected || more.hidden) return;
    const rest = answer.words.filter(({ word }) => !this.#words.has(word));
    for (const each of rest) this.#words.set(each.word, each);
    const items = this.#items(rest.map(({ word }) => word));
    list.querySelector("ul")?.append(...items);
    items[0]?.querySelector("button")?.focus();
    more.hidden = true;
  }

  /**
   * @param {Node[]} heading
   * @param {string[]} words
   */
  #list(heading, words) {
    const items = oneTabStop(make("ul", "words", ...this.#items(words)));
    return make("details", "card word-list", make("summary", "", ...heading), items);
  }

  /** @param {string[]} words */
  #items(words) {
    return words.map((word, at) => {
      const { is_cancelled, is_common } = this.#words.get(word) ?? {};
      const chip = this.#chooser(
        `word ${is_cancelled ? "cancelled" : ""} ${is_common ? "" : "rare"}`,
        word,
        make("span", "", word),
        is_cancelled ? spoken(", cancelled") : make("small", "", figure(this.#pointsOf(word))),
      );
      chip.style.setProperty("--order", String(at / words.length));
      return make("li", "", chip);
    });
  }

  /**
   * @param {string} className
   * @param {string} word
   * @param {...Node} children
   */
  #chooser(className, word, ...children) {
    const chooser = button(className, () => this.#choose(word), ...children);
    chooser.dataset.word = word;
    return chooser;
  }

  /** @param {string} word */
  #choose(word) {
    const chosen = this.#words.get(word);
    this.#board.light(chosen?.path ?? [], "shown");
    for (const each of byId("results").querySelectorAll("button[data-word]")) {
      each.setAttribute("aria-pressed", String(each.getAttribute("data-word") === word));
    }
    if (!chosen) return byId("meaning").replaceChildren("This board has no word.");
    const finders = listed(this.#finders(word));
    const worth = chosen.is_cancelled ? "Cancelled" : counted(chosen.points, "point");
    const note = make("p", "muted", `${worth} · ${finders || "no one found it"}`);
    showMeaning(byId("meaning"), word, make("h2", "", word), note);
  }

  /** @param {string} word */
  #finders(word) {
    return this.#standings.filter(({ words }) => words.includes(word)).map(({ name }) => name);
  }

  /** @param {string} word */
  #pointsOf(word) {
    return this.#words.get(word)?.points ?? 0;
  }
}

/**
 * @param {Standing[]} standings
 * @param {Standing | undefined} you
 */
function headline(standings, you) {
  const winners = standings.filter(({ place, score }) => place === 1 && score > 0);
  if (!winners.length) return "No points this time";
  if (standings.length === 1) return `${winners[0].rank}: ${counted(winners[0].score, "point")}`;
  if (winners.length > 1) return `${listed(winners.map(({ name }) => name))} tie!`;
  return winners[0] === you ? "You win!" : `${winners[0].name} wins!`;
}

function confetto() {
  const piece = make("i");
  for (const name of ["--x", "--tint", "--pace"]) {
    piece.style.setProperty(name, Math.random().toFixed(3));
  }
  return piece;
}
