// The screen of a running round.

/** @import { Answer, Goal, Party, Player, Playing, Progress, Refusal, Send, Team } from "./messages.js" */
import { avatar, nameTag, tinted } from "./avatar.js";
import { byId, make, setText, spoken } from "./dom.js";
import { Entry } from "./entry.js";
import { keepFitted } from "./fit.js";
import { commonest, rankName, wordsOfGoal } from "./phrases.js";
import { RoundActions } from "./round-actions.js";
import { figure, say, sayWith } from "./text.js";
import { followViewport } from "./viewport.js";

export class RoundScreen {
  /** @type {Map<string, number>} */
  #found = new Map();
  #round = 0;
  /** @type {Goal} */
  #goal = "all";
  #isTogether = false;
  #drawnFinds = "";
  #actions;

  /** @param {Send} send */
  constructor(send) {
    followViewport();
    this.entry = new Entry(send);
    this.#actions = new RoundActions(send, this.entry);
    keepFitted(byId("rivals"));
  }

  /** @param {Playing} stage */
  begin(stage) {
    const { found, together } = stage;
    const spellings = new Map(stage.spellings);
    [this.#round, this.#goal, this.#isTogether] = [stage.round, stage.goal, together];
    this.#found = new Map(found);
    this.#drawnFinds = "";
    byId("playing").dataset.as = found ? "player" : "watcher";
    byId("playing").classList.toggle("together", together);
    byId("found").setAttribute(
      "aria-label",
      say(together ? "round.team_words" : "round.your_words"),
    );
    byId("found").dataset.empty = say(
      together ? "round.team_words_empty" : "round.your_words_empty",
    );
    const items = [...this.#found].map(([word, points]) =>
      foundWord(word, points, spellings.get(word)),
    );
    byId("found").replaceChildren(...items.reverse());
    this.#drawOwnScore(stage.goal === "everyday" ? stage.progress : null);
    this.entry.begin(stage);
    this.#actions.begin(stage);
  }

  /** Returns the words that never reached the server. */
  end() {
    this.#actions.end();
    return this.entry.end();
  }

  /** @param {Answer | Refusal} answer */
  answered(answer) {
    const isFind = answer.type === "answer" && answer.verdict === "accepted";
    if (isFind && !this.#isTogether && !this.#found.has(answer.word)) {
      this.#found.set(answer.word, answer.points);
      byId("found").prepend(foundWord(answer.word, answer.points, answer.spellings));
      this.#drawOwnScore(this.#goal === "everyday" ? answer.progress : null);
    }
    this.entry.answered(answer);
    this.#actions.sendWish();
  }

  /** @param {Party} party */
  draw(party) {
    const { roster, counts, you } = party;
    const watching = say(you ? "round.watching" : "round.number", { number: this.#round });
    setText(byId("watching"), watching);
    /** @param {Player} player */
    const count = (player) => counts.words[player.number] ?? -1;
    const players = roster.players.filter((player) => player.is_playing);
    players.sort((one, other) => count(other) - count(one));
    byId("rivals").replaceChildren(
      ...players.map((each) => rival(each, count(each), each === you)),
    );
    if (counts.team) this.#drawTeam(counts.team, roster.players);
    this.#actions.draw(party);
  }

  /**
   * @param {Team} team
   * @param {Player[]} players
   */
  #drawTeam(team, players) {
    this.#drawScore(team.score, team);
    if (String(team.finds) === this.#drawnFinds) return;
    this.#drawnFinds = String(team.finds);
    const spellings = new Map(team.spellings);
    const items = team.finds.map(([word, points, finderNumber]) => {
      const item = foundWord(word, points, spellings.get(word));
      const finder = players.find(({ number }) => number === finderNumber);
      if (finder) tinted(item, finder).append(" ", nameTag(finder));
      return item;
    });
    byId("found").replaceChildren(...items.reverse());
  }

  /** @param {Progress | null} progress */
  #drawOwnScore(progress) {
    const points = [...this.#found.values()].reduce((sum, each) => sum + each, 0);
    this.#drawScore(points, progress);
  }

  /**
   * @param {number} points
   * @param {Progress | null} progress Only where the round is about its goal.
   */
  #drawScore(points, progress) {
    const count = make("b", "", figure(points));
    byId("points").replaceChildren(...sayWith("count.points_short", { count: points }, { count }));
    byId("goal").hidden = !progress;
    if (!progress) return;
    setText(byId("goal-rank"), rankName(progress.rank));
    setText(byId("goal-text"), wordsOfGoal(progress, this.#goal));
    byId("goal").style.setProperty("--share", `${progress.percent}%`);
  }
}

/**
 * @param {string} word
 * @param {number} points
 * @param {string[]} [spellings]
 */
function foundWord(word, points, spellings) {
  return make("li", "word", commonest(word, spellings), " ", make("small", "", figure(points)));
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
  const notes = [player.level ? say("round.rival_computer") : say("count.words", { count: words })];
  if (state) notes.push(say(player.is_away ? "lobby.away" : "round.rival_done"));
  const classes = `rival ${state} ${isYou ? "you" : ""}`;
  return make(
    "li",
    classes,
    avatar(player),
    nameTag(player),
    shown,
    spoken(`, ${notes.join(", ")}`),
  );
}
