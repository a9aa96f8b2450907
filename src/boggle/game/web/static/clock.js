// Shows the server's time. It decides nothing: a round starts and ends when the server says so.

import { byId, replay, setText } from "./dom.js";
import { minutesAndSeconds } from "./phrases.js";
import { say } from "./text.js";

const HURRY_SECONDS = 10;
const FUSE_STEPS = 200; // about a pixel each on a phone, which is spared a repaint between them

export class Clock {
  /** @type {number | null} */
  #deadline = null;
  #length = 0;

  constructor() {
    setInterval(() => this.#draw(), 100);
  }

  /**
   * @param {number | null} secondsLeft
   * @param {number} [length] Of the whole round.
   */
  set(secondsLeft, length = this.#length) {
    this.#deadline = secondsLeft === null ? null : performance.now() + 1000 * secondsLeft;
    this.#length = length;
    this.#draw();
  }

  #draw() {
    const left = Math.max(0, ((this.#deadline ?? Infinity) - performance.now()) / 1000);
    const isTimed = Number.isFinite(left);
    const isUrgent = left <= HURRY_SECONDS;
    const die = byId("countdown-number");
    const number = String(Math.max(1, Math.ceil(left)));
    if (isTimed && !byId("countdown").hidden && die.textContent !== number) {
      die.textContent = number;
      replay(die);
    }
    setText(byId("clock"), isTimed ? minutesAndSeconds(Math.ceil(left)) : say("terms.untimed"));
    const steps = Math.ceil(FUSE_STEPS * Math.min(left / this.#length, 1));
    byId("fuse").style.width = `${(100 * steps) / FUSE_STEPS}%`;
    byId("playing").classList.toggle("untimed", !isTimed);
    byId("playing").classList.toggle("urgent", isUrgent);
    setText(byId("time-warning"), isUrgent ? say("round.hurry", { count: HURRY_SECONDS }) : "");
  }
}
