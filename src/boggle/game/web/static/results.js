// The reveal: the scores, everyone's words, and any word's path and meaning.

/** @import { ListedWord, Party, Results, Standing, Send } from "./messages.js" */
import { AppealsView } from "./appeals.js";
import { avatar, nameOf, nameTag } from "./avatar.js";
import { BoardView } from "./board.js";
import { button, byId, fetchJson, make, slashed, spoken } from "./dom.js";
import { showMeaning } from "./meaning.js";
import { asWritten, commonest, forCapitals } from "./phrases.js";
import { solverQuery } from "./solver-address.js";
import { Standings } from "./standings.js";
import { oneTabStop } from "./tab-stop.js";
import { figure, listed, say } from "./text.js";

const CONFETTI = 28;
const OPEN_LISTS = 6; // in a larger party, the other lists open at a touch
const TYPING_PAUSE_MS = 2000;

export class ResultsScreen {
  #board = new BoardView(byId("results-board"));
  /** @type {Map<string, ListedWord>} */
  #words = new Map();
  /** @type {Standing[]} */
  #standings = [];

  #top = new Standings();
  #language = "";
  #chosen = "";
  #shown = "";
  #appeals;

  /** @param {Send} send */
  constructor(send) {
    this.#appeals = new AppealsView(send);
    ignoreLateTyping(byId("headline"));
  }

  /**
   * @param {Results} results
   * @param {number | null} yourNumber
   */
  show(results, yourNumber) {
    const { standings, longest, unfound, team } = results;
    this.#words = new Map();
    this.#language = results.language;
    [this.#chosen, this.#shown] = [longest[0] ?? unfound[0], ""];
    this.#board.show(results.board.tiles);
    const isWon = team ? team.score > 0 : standings.some(({ has_won }) => has_won);
    byId("confetti").replaceChildren(...Array.from({ length: isWon ? CONFETTI : 0 }, confetto));
    byId("results-note").replaceChildren();
    byId("results-note").classList.toggle("awaited", results.is_saving);
    byId("lists").replaceChildren();
    this.revise(results, yourNumber);
    byId("results").classList.remove("revised");
  }

  /** The same round's results, after a change to a player or a word. The reader keeps their place.
   * @param {Results} results
   * @param {number | null} yourNumber
   */
  revise(results, yourNumber) {
    const { standings, longest, unfound } = results;
    const shown = JSON.stringify([standings, yourNumber, results.appeals?.overruled]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    byId("results").classList.add("revised");
    const refused = results.appeals?.refused ?? [];
    for (const each of [...results.words, ...refused]) this.#words.set(each.word, each);
    this.#appeals.update(results.appeals);
    this.#standings = standings;
    this.#top.show(results, yourNumber);
    byId("highlights").replaceChildren(
      ...longest.slice(0, 1).map((word) => this.#highlight(say("results.longest"), word)),
      ...unfound.slice(0, 1).map((word) => this.#highlight(say("results.best_missed"), word)),
    );
    const you = standings.find(({ number }) => number === yourNumber);
    const yoursFirst = you ? [you, ...standings.filter((each) => each !== you)] : standings;
    byId("lists").replaceChildren(
      ...yoursFirst.map((each, at) => this.#playerList(each, at < OPEN_LISTS)),
      ...(refused.length ? [this.#refusedList(refused.map(({ word }) => word))] : []),
      byId("lists").querySelector(".unfound") ?? this.#unfoundList(results),
    );
    const isListed = byId("lists").querySelector(`[data-word="${CSS.escape(this.#chosen)}"]`);
    this.#choose(isListed ? this.#chosen : (longest[0] ?? unfound[0]));
  }

  /**
   * @param {Party} party
   * @param {Results} results
   */
  draw(party, results) {
    this.#top.draw(party, results);
  }

  /**
   * @param {string} label
   * @param {string} word
   */
  #highlight(label, word) {
    const note =
      listed(this.#finders(word)) || say("count.points", { count: this.#pointsOf(word) });
    const shown = commonest(word, this.#words.get(word)?.spellings);
    const parts = [make("span", "eyebrow", label), make("b", "", shown), make("small", "", note)];
    const card = this.#chooser("highlight", word, ...parts);
    card.style.setProperty("--letters", String([...shown].length));
    return card;
  }

  /**
   * @param {Standing} standing
   * @param {boolean} isOpen
   */
  #playerList(standing, isOpen) {
    const tally = make("small", "", say("count.words", { count: standing.words.length }));
    const list = this.#list([avatar(standing), nameTag(standing), tally], standing.words);
    list.id = `words-of-${standing.number}`;
    list.open = document.getElementById(list.id)?.hasAttribute("open") ?? isOpen;
    return list;
  }

  /** It starts shut, as the host's screen may be on the wall. @param {string[]} words */
  #refusedList(words) {
    const tally = make("small", "", say("count.words", { count: words.length }));
    const list = this.#list([make("span", "name", say("results.refused")), tally], words);
    list.id = "refused-words";
    list.open = document.getElementById(list.id)?.hasAttribute("open") ?? false;
    return list;
  }

  /** @param {Results} results */
  #unfoundList({ unfound, unfound_count, board, rules }) {
    const tally = make("small", "", say("count.words", { count: unfound_count }));
    const list = this.#list([make("span", "name", say("results.unfound")), tally], unfound);
    const link = make("a", "link", say("results.open_solver"));
    link.href = `solver?${solverQuery(board, rules)}`;
    const more = button("link", () => this.#showAllUnfound(list, more), say("results.all_unfound"));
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
      const { is_cancelled, is_common, spellings } = this.#words.get(word) ?? {};
      const chip = this.#chooser(
        `word ${is_cancelled ? "cancelled" : ""} ${is_common ? "" : "rare"}`,
        word,
        make("span", "", ...slashed(asWritten(word, spellings))),
        is_cancelled
          ? spoken(`, ${say("word.cancelled")}`)
          : make("small", "", figure(this.#pointsOf(word))),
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
    this.#chosen = word;
    this.#board.light(chosen?.path ?? [], "shown");
    for (const each of byId("results").querySelectorAll("button[data-word]")) {
      each.setAttribute("aria-pressed", String(each.getAttribute("data-word") === word));
    }
    if (!chosen) return byId("meaning").replaceChildren(say("results.no_word"));
    const finders = listed(this.#finders(word));
    const worth = chosen.is_cancelled
      ? say("word.cancelled")
      : say("count.points", { count: chosen.points });
    const facts = this.#appeals.isRefused(word)
      ? say("verdict.not_in_list")
      : `${worth} · ${finders || say("results.no_finder")}`;
    const note = make("p", "muted", facts);
    const heading = make("h2", "", ...slashed(forCapitals(word, chosen.spellings)));
    showMeaning(byId("meaning"), chosen, this.#language, heading, note);
    this.#appeals.offer(word, note);
  }

  /** @param {string} word */
  #finders(word) {
    return this.#standings.filter(({ words }) => words.includes(word)).map(nameOf);
  }

  /** @param {string} word */
  #pointsOf(word) {
    return this.#words.get(word)?.points ?? 0;
  }
}

/**
 * When time is up the focus moves to `heading`, where a space that was meant to end a word would
 * scroll the result away.
 * @param {HTMLElement} heading
 */
function ignoreLateTyping(heading) {
  let typedAt = -Infinity;
  document.addEventListener("keydown", (event) => {
    const isTyping = event.timeStamp - typedAt < TYPING_PAUSE_MS;
    if (event.key === " " && event.target === heading && isTyping) event.preventDefault();
    else if (!/^\p{L}$/u.test(event.key)) return;
    typedAt = event.timeStamp;
  });
}

function confetto() {
  const piece = make("i");
  for (const name of ["--x", "--tint", "--pace"]) {
    piece.style.setProperty(name, Math.random().toFixed(3));
  }
  return piece;
}
