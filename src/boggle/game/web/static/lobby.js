// The screen between rounds: who is here, the host's choices, and the way in for others.

/** @import { Party, Player, Seat, Send, Terms, Welcome } from "./messages.js" */
import { avatar, nameTag } from "./avatar.js";
import { button, byId, make, setText } from "./dom.js";
import { counted, figure, minutesAndSeconds, sizeName, termsInBrief, title } from "./phrases.js";

const SIDES = [3, 4, 5, 6];
const SECONDS = [60, 120, 180, 300, 0];

export class LobbyScreen {
  #rules = byId("rules", HTMLSelectElement);
  #cancelShared = byId("cancel-shared", HTMLInputElement);
  #drawnPlayers = "";
  #drawnTerms = "";
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    this.#rules.addEventListener("change", () => send({ type: "terms", rules: this.#rules.value }));
    this.#cancelShared.addEventListener("change", () => {
      send({ type: "terms", cancel_shared: this.#cancelShared.checked });
    });
    for (const type of ["start", "reset", "leave"]) {
      byId(type).addEventListener("click", () => send({ type }));
    }
  }

  /** @param {Welcome} welcome */
  setUp({ rules, levels, first_terms, invitation, is_on_lan }) {
    const sizes = new Set([...SIDES.map((side) => [side, side]), first_terms.size].map(sizeName));
    byId("sizes").replaceChildren(
      ...[...sizes].sort().map((name) => {
        const [rows, cols] = name.split("×").map(Number);
        return this.#choice("size", name, name, { rows, cols });
      }),
    );
    const times = [...new Set([...SECONDS, first_terms.seconds])];
    times.sort((one, other) => (one || Infinity) - (other || Infinity));
    byId("times").replaceChildren(
      ...times.map((seconds) => {
        const label = seconds % 60 ? minutesAndSeconds(seconds) : String(seconds / 60 || "∞");
        return this.#choice("seconds", String(seconds), label, { seconds });
      }),
    );
    this.#rules.replaceChildren(...rules.map(({ name }) => new Option(title(name), name)));
    byId("add-computers").replaceChildren(
      byId("add-title"),
      ...levels.map((level) =>
        button("pill", () => this.#send({ type: "add_computer", level }), title(level)),
      ),
    );
    byId("invitation").textContent = invitation.replace("http://", "").replace(/\/$/, "");
    byId("invitation-title").textContent = is_on_lan ? "Scan to join" : "Guests' address";
    byId("qr-code").hidden = !is_on_lan;
    byId("not-on-lan").hidden = is_on_lan;
    this.#drawnTerms = "";
  }

  /** @param {Party} party */
  draw({ welcome, roster, stage, you }) {
    const { players, terms } = roster;
    const computers = players.filter((player) => player.level).length;
    setText(byId("players-title"), players.length ? counted(players.length, "player") : "Players");
    setText(byId("start"), stage.round ? `Start round ${stage.round + 1}` : "Start");
    byId("leave").hidden = !you;
    byId("take-seat").textContent = you ? "Change my name" : "Join in";
    byId("reset").hidden = !welcome.is_host || !stage.round;
    byId("to-results").hidden = stage.type !== "results";
    for (const pill of byId("add-computers").querySelectorAll("button")) {
      pill.disabled = computers >= welcome.most_computers;
    }
    // Drawing again would take the focus from a button, and undo a choice that is on its way.
    const shownPlayers = JSON.stringify([players, you, stage.round]);
    if (shownPlayers !== this.#drawnPlayers) {
      const rows = byTotal(players).map((player) => {
        const row = playerRow(player, noteOn(player, player === you), stage.round > 0);
        row.classList.toggle("away", player.is_away);
        if (welcome.is_host && player !== you) row.append(this.#removeButton(player));
        return row;
      });
      byId("players").replaceChildren(...rows);
    }
    if (JSON.stringify(terms) !== this.#drawnTerms) this.#drawTerms(terms, welcome);
    [this.#drawnPlayers, this.#drawnTerms] = [shownPlayers, JSON.stringify(terms)];
  }

  /**
   * @param {Terms} terms
   * @param {Welcome} welcome
   */
  #drawTerms(terms, welcome) {
    for (const radio of byId("terms").querySelectorAll("input")) {
      radio.checked = [sizeName(terms.size), String(terms.seconds)].includes(radio.value);
    }
    this.#rules.value = terms.rules;
    this.#cancelShared.checked = terms.cancel_shared;
    byId("summary").replaceChildren(...termsInBrief(terms).map((text) => make("li", "", text)));
    const least = welcome.rules.find(({ name }) => name === terms.rules)?.min_length;
    byId("how-to").textContent = [
      "Swipe across neighbouring tiles, diagonals too, each tile once.",
      least ? `A word has ${counted(least, "letter")} or more.` : "",
      terms.cancel_shared ? "It scores only if no one else finds it." : "Every word scores.",
    ].join(" ");
  }

  /**
   * @param {string} name
   * @param {string} value
   * @param {string} label
   * @param {Record<string, number>} change
   */
  #choice(name, value, label, change) {
    const radio = Object.assign(make("input", "unseen"), { type: "radio", name, value });
    if (value === "0") radio.setAttribute("aria-label", "Untimed");
    radio.addEventListener("change", () => this.#send({ type: "terms", ...change }));
    return make("label", "", radio, label);
  }

  /** @param {Player} player */
  #removeButton({ number, name }) {
    const remove = button("icon", () => this.#send({ type: "remove", number }), "×");
    remove.setAttribute("aria-label", `Remove ${name}`);
    return remove;
  }
}

/**
 * @template {Seat} Kind
 * @param {Kind[]} seats
 */
export function byTotal(seats) {
  return [...seats].sort((one, other) => other.total - one.total);
}

/**
 * @param {Seat} seat
 * @param {string} note
 * @param {boolean} withTotal
 */
export function playerRow(seat, note, withTotal) {
  const notes = [note, seat.wins ? counted(seat.wins, "win") : ""].filter(Boolean).join(" · ");
  const total = withTotal && make("b", "total", figure(seat.total));
  return make("li", "player", avatar(seat), nameTag(seat), make("small", "", notes), total);
}

/**
 * @param {Player} player
 * @param {boolean} isYou
 */
function noteOn(player, isYou) {
  return isYou ? "you" : player.is_away ? "away" : "";
}
