// Lists of who is at the party, and the host's say in that.

/** @import { Party, Player, Send } from "./messages.js" */
import { ask } from "./ask.js";
import { avatar, nameOf, nameTag } from "./avatar.js";
import { button, byId, make } from "./dom.js";
import { figure, say, spokenLanguage } from "./text.js";

/** The players, with the host's buttons to remove one and the switch that locks the party. */
export class PlayerList {
  #drawn = "";
  #list;
  #lock;
  #send;

  /**
   * @param {string} listId
   * @param {string} lockId
   * @param {Send} send
   */
  constructor(listId, lockId, send) {
    this.#list = byId(listId);
    this.#lock = byId(lockId, HTMLInputElement);
    this.#send = send;
    this.#lock.addEventListener("change", () => {
      const is_locked = this.#lock.checked;
      if (!send({ type: "lock", is_locked })) this.#lock.checked = !is_locked;
    });
  }

  /** @param {Party} party */
  draw({ welcome, roster, stage, you }) {
    // Drawing again would take the focus from a button, and undo a choice that is on its way.
    const shown = JSON.stringify([
      roster.players,
      roster.is_locked,
      you,
      stage.type,
      stage.round,
      spokenLanguage(),
    ]);
    if (shown === this.#drawn) return;
    this.#drawn = shown;
    this.#lock.checked = roster.is_locked;
    const isPlaying = stage.type === "playing";
    const players = isPlaying ? roster.players.filter(({ level }) => !level) : roster.players;
    const rows = byOverallPlace(players).map((player) => {
      const row = playerRow(player, player === you, stage.round > 0 && !isPlaying);
      // The host's own row has a gap for the button, so that the totals line up.
      if (welcome.is_host) {
        row.append(player === you ? make("span", "icon") : this.#removeButton(player));
      }
      return row;
    });
    this.#list.replaceChildren(...rows);
  }

  /** @param {Player} player */
  #removeButton(player) {
    const facts = { name: nameOf(player) };
    const keys = {
      question: "ask.remove",
      outcome: "ask.remove_outcome",
      action: "ask.remove_yes",
      facts,
    };
    const remove = () => this.#send({ type: "remove", number: player.number });
    const cross = button("icon", () => ask(keys, remove), "×");
    cross.setAttribute("aria-label", say("lobby.remove", facts));
    return cross;
  }
}

/** Everyone's place and total.
 * @param {Player[]} players
 * @param {Player | undefined} you
 */
export function overallRows(players, you) {
  return byOverallPlace(players).map((player) => playerRow(player, player === you, true));
}

/** @param {Player[]} players */
function byOverallPlace(players) {
  return [...players].sort((one, other) => one.overall_place - other.overall_place);
}

/**
 * @param {Player} player
 * @param {boolean} isYou
 * @param {boolean} withTotal
 */
function playerRow(player, isYou, withTotal) {
  const { overall_place, total, wins, is_away } = player;
  const notes = [
    isYou && say("lobby.you"),
    is_away && say("lobby.away"),
    wins && say("count.wins", { count: wins }),
  ];
  return make(
    "li",
    `player ${isYou ? "you" : ""} ${is_away ? "away" : ""}`,
    withTotal && make("span", "place", String(overall_place)),
    avatar(player),
    nameTag(player),
    make("small", "", notes.filter(Boolean).join(" · ")),
    withTotal && make("b", "total", figure(total)),
  );
}
