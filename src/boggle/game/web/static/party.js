// The party page: keeps what the server last said, and shows the screen that fits it.

/** @import { Message, Party, Roster, Stage, Welcome } from "./messages.js" */
import { Clock } from "./clock.js";
import { byId, memory, replay, setText } from "./dom.js";
import { connect } from "./link.js";
import { byTotal, LobbyScreen, playerRow } from "./lobby.js";
import { listed, termsInBrief } from "./phrases.js";
import { ResultsScreen } from "./results.js";
import { RoundScreen } from "./round.js";

// By address, so that the host and a guest can each have a seat in one browser.
const token = memory("localStorage", `seat at ${location.pathname}`);
const isWatching = memory("sessionStorage", `watching ${location.pathname}`);
const lastName = memory("localStorage", "name");
const nameField = byId("name", HTMLInputElement);

/** @type {{welcome?: Welcome, roster?: Roster, stage?: Stage, counts: Party["counts"]}} */
const told = { counts: {} };
/** @type {number | null} */
let yourNumber = null;
/** Where the player has gone by their own choice. @type {"join" | "lobby" | null} */
let detour = null;
let hasEnded = false;

const send = connect(token.get, receive, (isOnline) => {
  byId("offline").hidden = isOnline;
});
const clock = new Clock();
const lobby = new LobbyScreen(send);
const round = new RoundScreen(send);
const results = new ResultsScreen();

/** @param {Message} message */
function receive(message) {
  switch (message.type) {
    case "welcome":
      told.welcome = message;
      document.body.dataset.role = message.is_host ? "host" : "guest";
      nameField.maxLength = message.longest_name;
      lobby.setUp(message);
      break;
    case "seat":
      yourNumber = message.number;
      token.set(message.token ?? "");
      if (detour === "join") detour = null;
      break;
    case "roster":
      told.roster = message;
      break;
    case "counts":
      told.counts = message.words;
      break;
    case "lobby":
    case "countdown":
    case "playing":
    case "results":
      enterStage(message);
      break;
    case "clock":
      return clock.set(message.seconds_left);
    case "trace":
      return round.entry.traced(message);
    case "answer":
      return round.answered(message);
    case "refusal":
      return message.id === null ? toast(message.text) : round.entry.answered(message);
    case "notice":
      return toast(message.text);
    case "goodbye":
      return sayGoodbye(message.text);
  }
  draw();
}

/** A stage is sent again after each lost connection. @param {Stage} stage */
function enterStage(stage) {
  const isNew = !told.stage || nameOf(stage) !== nameOf(told.stage);
  told.stage = stage;
  if (isNew) {
    const lost = round.entry.end();
    if (lost.length) toast(`Too late for ${listed(lost)}.`);
    if (detour === "lobby" || yourNumber !== null) detour = null;
  }
  if (stage.type === "countdown") clock.set(stage.seconds_left);
  if (stage.type === "results" && isNew) results.show(stage, yourNumber);
  if (stage.type === "playing") {
    clock.set(stage.seconds_left, stage.seconds);
    round.begin(stage);
  }
}

/** Round numbers start again when the totals are reset. @param {Stage} stage */
function nameOf(stage) {
  return `${stage.type} ${stage.round} ${"board" in stage ? stage.board.text : ""}`;
}

function draw() {
  const { welcome, roster, stage, counts } = told;
  if (!welcome || !roster || !stage || hasEnded) return;
  const you = roster.players.find(({ number }) => number === yourNumber);
  const party = { welcome, roster, stage, counts, you };
  if (stage.type === "playing") round.draw(party);
  else lobby.draw(party);
  setText(byId("join-button"), you ? "Change my name" : "Join the party");
  setText(byId("watch"), you ? "Back" : "Just show the game on this screen");
  setText(byId("countdown-title"), `Round ${stage.round}`);
  setText(byId("countdown-terms"), termsInBrief(roster.terms).join(" · "));
  for (const id of ["lobby-wait", "results-wait"]) {
    setText(byId(id), roster.has_host ? "Waiting for the host" : "The host is away");
  }
  showScreen(yourNumber === null && !isWatching.get() ? "join" : (detour ?? stage.type));
}

/** @param {string} id */
function showScreen(id) {
  const screen = byId(id);
  if (!screen.hidden) return;
  for (const other of document.querySelectorAll("main")) other.hidden = other !== screen;
  scrollTo(0, 0);
  // On a phone, a field with the focus would cover the board with a keyboard.
  const field = screen.querySelector("input:not([type])");
  const hasKeyboard = matchMedia("(pointer: fine)").matches;
  if (hasKeyboard && field instanceof HTMLElement && field.offsetParent) field.focus();
  else screen.querySelector("h1")?.focus({ preventScroll: true });
}

/** @param {string} text */
function toast(text) {
  byId("toast").textContent = text;
  replay(byId("toast"));
}

/** @param {string} text */
function sayGoodbye(text) {
  hasEnded = true;
  const scorers = byTotal(told.roster?.players ?? []).filter(({ total }) => total > 0);
  byId("final-totals").replaceChildren(...scorers.map((seat) => playerRow(seat, "", true)));
  byId("final-totals").hidden = !scorers.length;
  byId("goodbye-text").textContent = text;
  byId("offline").hidden = true;
  showScreen("goodbye");
}

/** @param {"join" | "lobby" | null} screen */
function goTo(screen) {
  detour = screen;
  draw();
}

memory("sessionStorage", "party").set(location.pathname); // the solver page's way back
nameField.value = lastName.get();
byId("join-form").addEventListener("submit", (event) => {
  event.preventDefault();
  lastName.set(nameField.value);
  isWatching.set("");
  if (send({ type: "join", name: nameField.value }) && yourNumber !== null) goTo(null);
});
byId("watch").addEventListener("click", () => {
  if (yourNumber === null) isWatching.set("yes");
  goTo(null);
});
byId("take-seat").addEventListener("click", () => goTo("join"));
byId("to-lobby").addEventListener("click", () => goTo("lobby"));
byId("to-results").addEventListener("click", () => goTo(null));
byId("next").addEventListener("click", () => send({ type: "start" }));
