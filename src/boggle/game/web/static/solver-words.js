// The solver page's answers: the words, and the chosen one's path and meaning.

/** @import { BoardView } from "./board.js" */
/** @import { Find } from "./messages.js" */
import { button, byId, make, spoken } from "./dom.js";
import { showMeaning } from "./meaning.js";
import { asWritten, commonest } from "./phrases.js";
import { oneTabStop } from "./tab-stop.js";
import { figure, say } from "./text.js";

/**
 * @typedef {Find & {is_common: boolean, spellings?: string[]}} Word
 * @typedef {{words: Word[], word_count: number, score: number, rare_count: number}} Words `words`
 *   are only the next few hundred.
 */

export class SolverWords {
  #list = oneTabStop(byId("words"));
  #board;
  #end;

  /**
   * @param {BoardView} board
   * @param {(count: number) => void} onEnd Is to `add` the words after the first `count`.
   */
  constructor(board, onEnd) {
    this.#board = board;
    this.#end = new IntersectionObserver(
      (sightings) => {
        if (!sightings.some((each) => each.isIntersecting && each.target.isConnected)) return;
        this.#end.disconnect();
        onEnd(this.#list.childElementCount);
      },
      { root: this.#list, rootMargin: "200px" },
    );
  }

  /** The words stay until the next come, but they are no longer this board's. */
  expire() {
    this.#end.disconnect();
    this.#board.light([]);
    byId("answers").setAttribute("aria-busy", "true");
  }

  /**
   * @param {Words} answer
   * @param {string} advice Why there is no word, if there is none.
   */
  show(answer, advice) {
    const { words, word_count, score } = answer;
    byId("answers").setAttribute("aria-busy", "false");
    const tally = [
      say("count.words", { count: word_count }),
      say("count.points", { count: score }),
    ];
    byId("tally").textContent = tally.join(" · ");
    this.#list.replaceChildren();
    this.#list.scrollTop = 0;
    this.add(answer);
    if (words.length) return this.#choose(words[0]);
    byId("best").replaceChildren(make("span", "advice", advice));
    byId("meaning").replaceChildren();
  }

  /** @param {Words} answer */
  add({ words, word_count }) {
    const items = words.map((find) => make("li", "", this.#chip(find)));
    this.#list.append(...items);
    const hasMore = items.length > 0 && this.#list.childElementCount < word_count;
    if (hasMore) this.#end.observe(items[items.length - 1]);
  }

  /** @param {Word} find */
  #chip(find) {
    const chip = button(
      find.is_common ? "word" : "word rare",
      () => byId("answers").getAttribute("aria-busy") === "false" && this.#choose(find),
      make("span", "", asWritten(find.word, find.spellings)),
      make("small", "", figure(find.points), !find.is_common && spoken(`, ${say("word.rare")}`)),
    );
    chip.dataset.word = find.word;
    return chip;
  }

  /** @param {Word} find */
  #choose(find) {
    const { word, points, path, spellings } = find;
    const shown = commonest(word, spellings);
    const chips = [...this.#list.querySelectorAll("button")];
    for (const each of chips) each.setAttribute("aria-pressed", String(each.dataset.word === word));
    this.#board.light(path, "shown");
    const label = make("span", "eyebrow", word === chips[0].dataset.word ? say("solver.best") : "");
    const worth = make("small", "", say("count.points_short", { count: points }));
    byId("best").style.setProperty("--letters", String([...shown].length));
    byId("best").replaceChildren(label, " ", make("b", "", shown), " ", worth);
    showMeaning(byId("meaning"), find, null);
  }
}
