// The screen of a running round.

/** @import { Answer, Party, Player, Playing, Send } from "./messages.js" */
import { avatar, nameTag } from "./avatar.js";
import { byId, make, setText, spoken } from "./dom.js";
import { Entry } from "./entry.js";
import { counted, figure } from "./phrases.js";
import { followViewport } from "./viewport.js";

const CONFIRM_MS = 3000;

export class RoundScreen {
  /** @type {Map<string, number>} */
  #found = new Map();
  #round = 0;
  #isDone = false;

  /** @param {Send} send */
  constructor(send) {
    followViewport();
    this.entry = new Entry(send);
    byId("done").addEventListener("click", () => {
      send({ type: "done", round: this.#round, is_done: !this.#isDone });
    });
    // It lies under a swiping thumb, and ends everyone's round: so it asks first.
    const finish = byId("finish");
    const disarm = () => {
      finish.textContent = "End the round";
      finish.classList.remove("primary");
    };
    finish.addEventListener("click", () => {
      if (finish.classList.contains("primary")) send({ type: "finish" });
      finish.textContent = "End it for all?";
      finish.classList.add("primary");
      setTimeout(disarm, CONFIRM_MS);
    });
    disarm();
  }

  /** @param {Playing} stage */
  begin(stage) {
    this.#round = stage.round;
    this.#found = new Map(stage.found);
    byId("playing").dataset.as = stage.found ? "player" : "watcher";
    byId("found").replaceChildren(...[...this.#found].reverse().map(foundWord));
    this.#drawPoints();
    this.entry.begin(stage);
  }

  /** @param {Answer} answer */
  answered(answer) {
    if (answer.verdict === "accepted" && !this.#found.has(answer.word)) {
      this.#found.set(answer.word, answer.points);
      byId("found").prepend(foundWord([answer.word, answer.points]));
      this.#drawPoints();
    }
    this.entry.answered(answer);
  }

  /** @param {Party} party */
  draw({ roster, counts, you }) {
    this.#isDone = you?.is_done ?? false;
    setText(byId("done"), this.#isDone ? "Keep looking" : "I'm done");
    const watching = you ? "You're in the next round." : `Round ${this.#round}`;
    setText(byId("watching"), watching);
    /** @param {Player} player */
    const count = (player) => counts[player.number] ?? -1;
    const players = roster.players.filter((player) => player.is_playing);
    players.sort((one, other) => count(other) - count(one));
    byId("rivals").replaceChildren(
      ...players.map((each) => rival(each, count(each), each === you)),
    );
  }

  #drawPoints() {
    const points = [...this.#found.values()].reduce((sum, each) => sum + each, 0);
    byId("points").replaceChildren(make("b", "", figure(points)), points === 1 ? " pt" : " pts");
  }
}

/** @param {[string, number]} found */
function foundWord([word, points]) {
  return make("li", "word", word, " ", make("small", "", figure(points)));
}

/**
 * @param {Player} player
 * @param {number} count
 * @param {boolean} isYou
 */
function rival(player, count, isYou) {
  const words = Math.max(count, 0);
  const shown = make("b", "count", player.level ? "?" : String(words));
  shown.setAttribute("aria-hidden", "true");
  const state = player.is_away ? "away" : player.is_done ? "done" : "";
  const said = player.level ? "plays at the end" : `${counted(words, "word")} ${state}`;
  const classes = `rival ${state} ${isYou ? "you" : ""}`;
  return make("li", classes, avatar(player), nameTag(player), shown, spoken(`, ${said}`));
}
