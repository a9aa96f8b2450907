// The screen between rounds: who is here, the host's choices, and the way in for others.

/** @import { Party, Send, Welcome } from "./messages.js" */
import { ask } from "./ask.js";
import { button, byId, make, setText } from "./dom.js";
import { keepFitted } from "./fit.js";
import { PlayerList } from "./players.js";
import { howToPlay, TermsForm, termsInBrief } from "./terms.js";
import { say } from "./text.js";

const BEFORE_RESET = {
  question: "ask.reset",
  outcome: "ask.reset_outcome",
  action: "ask.reset_yes",
};
const BEFORE_LEAVING = {
  question: "ask.leave",
  outcome: "ask.leave_outcome",
  action: "ask.leave_yes",
};

export class LobbyScreen {
  #players;
  #terms;
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    this.#players = new PlayerList("players", "lock", send);
    this.#terms = new TermsForm(send);
    keepFitted(byId("players"));
    byId("start").addEventListener("click", () => send({ type: "start" }));
    byId("reset").addEventListener("click", () => ask(BEFORE_RESET, () => send({ type: "reset" })));
    byId("leave").addEventListener("click", () => {
      ask(BEFORE_LEAVING, () => send({ type: "leave" }));
    });
  }

  /** @param {Welcome} welcome */
  setUp(welcome) {
    this.#terms.setUp(welcome);
    byId("add-computers").replaceChildren(
      byId("add-title"),
      ...welcome.levels.map((level) =>
        button("pill", () => this.#send({ type: "add_computer", level }), say(`level.${level}`)),
      ),
    );
    byId("lobby").classList.toggle("on-lan", welcome.is_on_lan);
    byId("not-on-lan").hidden = welcome.is_on_lan;
  }

  /** @param {Party} party */
  draw(party) {
    const { welcome, roster, stage, you } = party;
    const { players, terms } = roster;
    const computers = players.filter((player) => player.level).length;
    setText(
      byId("players-title"),
      say(players.length ? "count.players" : "lobby.players", { count: players.length }),
    );
    setText(
      byId("start"),
      say(stage.round ? "lobby.start_round" : "lobby.start", { number: stage.round + 1 }),
    );
    setText(byId("take-seat"), say(you ? "join.rename" : "lobby.join"));
    setText(byId("add-title"), say(terms.together ? "lobby.no_computers" : "lobby.add_computer"));
    byId("leave").hidden = !you;
    byId("reset").hidden = !welcome.is_host || !stage.round;
    byId("to-results").hidden = stage.type !== "results";
    for (const pill of byId("add-computers").querySelectorAll("button")) {
      pill.disabled = terms.together || computers >= welcome.most_computers;
    }
    this.#players.draw(party);
    this.#terms.draw(party);
    const brief = Object.values(termsInBrief(terms, welcome));
    byId("summary").replaceChildren(...brief.map((text) => make("li", "", text)));
    setText(byId("how-to"), howToPlay(terms).join(" "));
    drawInvitation("invitation", party);
  }
}

/** The way in for others.
 * @param {string} id Of a card with a heading, a picture and an `.address`.
 * @param {Party} party
 */
export function drawInvitation(id, { welcome, roster }) {
  const part = (/** @type {string} */ selector) =>
    /** @type {HTMLElement} */ (byId(id).querySelector(selector));
  const open = welcome.is_on_lan ? "lobby.scan" : "lobby.address";
  setText(part("h2"), say(roster.is_locked ? "lobby.locked" : open));
  const { host, pathname } = new URL(welcome.invitation);
  const [address, secret] = [part(".address"), pathname.replaceAll("/", "")];
  if (!address.textContent) address.append(`${host}/`, make("wbr"), secret);
  part("img").hidden = !welcome.is_on_lan;
  byId(id).classList.toggle("closed", roster.is_locked);
}
