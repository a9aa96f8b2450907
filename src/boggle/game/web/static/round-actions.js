// The buttons under a running round. They lie under a swiping thumb, so none ends it unasked.

/** @import { Party, Playing, Send } from "./messages.js" */
/** @import { Entry } from "./entry.js" */
import { ask } from "./ask.js";
import { byId, setText } from "./dom.js";
import { PlayerList } from "./players.js";
import { say } from "./text.js";

const BEFORE_DONE = { question: "ask.done", outcome: "ask.done_outcome", action: "ask.done_yes" };
const BEFORE_FINISH = {
  question: "ask.finish",
  outcome: "ask.finish_outcome",
  action: "ask.finish_yes",
};

export class RoundActions {
  #round = 0;
  #isDone = false;
  #isLastLooking = false;
  /** Whether the player wants to be done, until the server says the same. @type {boolean | null} */
  #wish = null;
  #players;
  #entry;
  #send;

  /**
   * @param {Send} send
   * @param {Entry} entry
   */
  constructor(send, entry) {
    this.#send = send;
    this.#entry = entry;
    this.#players = new PlayerList("round-players", "round-lock", send);
    byId("done").addEventListener("click", () => {
      if (!this.#isDone && this.#isLastLooking) ask(BEFORE_DONE, () => this.#wishFor(true));
      else this.#wishFor(!this.#isDone);
    });
    byId("finish").addEventListener("click", () => {
      ask(BEFORE_FINISH, () => send({ type: "finish" }));
    });
    byId("manage").addEventListener("click", () => byId("sheet", HTMLDialogElement).showModal());
  }

  /** Start a round, or take it up again on a new connection. @param {Playing} stage */
  begin(stage) {
    this.#round = stage.round;
    if (!stage.found) this.end();
    this.sendWish();
  }

  end() {
    this.#wish = null;
  }

  /** It goes after the player's words: it may end the round before they arrive. */
  sendWish() {
    if (this.#wish === null || this.#entry.isWaiting) return;
    this.#send({ type: "done", round: this.#round, is_done: this.#wish });
  }

  /** @param {Party} party */
  draw(party) {
    const { welcome, roster, you } = party;
    if (this.#wish === you?.is_done) this.#wish = null;
    this.#showDone(this.#wish ?? you?.is_done ?? false);
    this.#isLastLooking = roster.players.every(
      (each) => each === you || each.level || !each.is_playing || each.is_done || each.is_away,
    );
    if (welcome.is_host) this.#players.draw(party);
  }

  /** @param {boolean} isDone */
  #wishFor(isDone) {
    this.#wish = isDone;
    this.#showDone(isDone);
    this.sendWish();
  }

  /** @param {boolean} isDone */
  #showDone(isDone) {
    this.#isDone = isDone;
    setText(byId("done"), say(isDone ? "round.resume" : "round.done"));
  }
}
