// The host's button that allows or bans the chosen word, from the next round on.

/** @import { Appeals, Send } from "./messages.js" */
import { button, make } from "./dom.js";
import { say } from "./text.js";

export class AppealsView {
  /** @type {Appeals | null} */
  #appeals = null;
  /** @type {HTMLElement | null} */
  #button = null;
  #hadFocus = false;
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
  }

  /** Call it before the results are drawn again. @param {Appeals | null} appeals */
  update(appeals) {
    this.#appeals = appeals;
    this.#hadFocus = document.activeElement === this.#button;
  }

  /** @param {string} word */
  isRefused(word) {
    return this.#appeals?.refused.some((each) => each.word === word) ?? false;
  }

  /**
   * @param {string} word
   * @param {HTMLElement} note What is said of the word. The button follows it.
   */
  offer(word, note) {
    if (!this.#appeals) return;
    const isOverruled = this.#appeals.overruled.includes(word);
    const willCount = this.isRefused(word) === isOverruled;
    const action = say(willCount ? "word.ban" : "word.allow");
    const overrule = () => this.#send({ type: "overrule", word, counts: !willCount });
    this.#button = button("link", overrule, isOverruled ? say("word.undo") : action);
    const news = isOverruled && `${say(willCount ? "word.allowed" : "word.banned")} `;
    note.after(make("p", "muted", news, this.#button));
    if (this.#hadFocus) this.#button.focus({ preventScroll: true });
    this.#hadFocus = false;
  }
}
