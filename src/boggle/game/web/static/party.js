// The party page: keeps what the server last said, and shows the screen that fits it.

/** @import { Status } from "./link.js" */
/** @import { Counts, Message, Party, Roster, Stage, Welcome } from "./messages.js" */
import { Clock } from "./clock.js";
import { byId, closeDialogs, dotted, memory, replay, setText } from "./dom.js";
import { keepFitted } from "./fit.js";
import { connect } from "./link.js";
import { LobbyScreen } from "./lobby.js";
import { remarkText } from "./phrases.js";
import { overallRows } from "./players.js";
import { ResultsScreen } from "./results.js";
import { RoundScreen } from "./round.js";
import { isWatching, keepSeatToken, partyPath, seatToken } from "./seat-token.js";
import { loadingNote, termsInBrief } from "./terms.js";
import { listed, say, spokenLanguage, useCatalogue, usePageCatalogue } from "./text.js";

const CROWD = 12; // with more players than this, their rows lose all but the name and the score

usePageCatalogue();

const lastName = memory("localStorage", "name");
const nameField = byId("name", HTMLInputElement);

/** @type {{welcome?: Welcome, roster?: Roster, stage?: Stage, counts?: Counts}} */
const told = {};
/** @type {number | null} */
let yourNumber = null;
/** Where the player has gone by their own choice. @type {"join" | "lobby" | null} */
let detour = null;
let isRemoved = false;
let hasEnded = false;

const send = connect(seatToken, receive, showStatus);
const clock = new Clock();
const lobby = new LobbyScreen(send);
const round = new RoundScreen(send);
const results = new ResultsScreen(send);

/** @param {Message} message */
function receive(message) {
  switch (message.type) {
    case "welcome":
      told.welcome = message;
      if (message.catalogue.language !== spokenLanguage()) changeLanguage(message);
      document.body.dataset.role = message.is_host ? "host" : "guest";
      nameField.maxLength = message.longest_name;
      lobby.setUp(message);
      break;
    case "seat":
      yourNumber = message.number;
      isRemoved = message.is_removed;
      keepSeatToken(message.token);
      if (detour === "join") detour = null;
      break;
    case "roster":
      told.roster = message;
      break;
    case "counts":
      told.counts = message;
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
      return message.id === null ? toast(remarkText(message)) : round.answered(message);
    case "notice":
      return notify(remarkText(message));
    case "goodbye":
      hasEnded = true;
      return sayGoodbye(remarkText(message));
  }
  draw();
}

/** @param {Welcome} welcome */
function changeLanguage({ catalogue }) {
  useCatalogue(catalogue);
  if (told.stage?.type === "results") results.show(told.stage, yourNumber);
}

/** @param {Status} status */
function showStatus(status) {
  const isLost = status === "lost";
  byId("offline").hidden = status === "online";
  setText(byId("offline"), say(isLost ? "page.no_answer" : "page.reconnecting"));
  // A round stays up: its player may still be making words, and be back in time.
  if (isLost && told.stage?.type !== "playing") sayGoodbye(say("page.no_answer"));
}

/** A stage is sent again after each lost connection. @param {Stage} stage */
function enterStage(stage) {
  const isNew = !told.stage || nameOf(stage) !== nameOf(told.stage);
  told.stage = stage;
  if (isNew) {
    closeDialogs();
    if (detour === "lobby" || yourNumber !== null) detour = null;
  }
  const lost = isNew ? round.end() : [];
  if (stage.type === "countdown") clock.set(stage.seconds_left);
  if (stage.type === "results" && isNew) results.show(stage, yourNumber);
  if (stage.type === "results") results.revise(stage, yourNumber);
  if (stage.type === "playing") {
    clock.set(stage.seconds_left, stage.seconds);
    round.begin(stage);
  }
  if (lost.length) notify(say("round.too_late", { words: listed(lost) }));
}

/** Round numbers start again when the totals are reset. @param {Stage} stage */
function nameOf(stage) {
  return `${stage.type} ${stage.round} ${"board" in stage ? stage.board.text : ""}`;
}

function draw() {
  const { welcome, roster, stage, counts } = told;
  if (!welcome || !roster || !stage || !counts || hasEnded) return;
  const you = roster.players.find(({ number }) => number === yourNumber);
  const party = { welcome, roster, stage, counts, you };
  // A screen without a seat, or the host's, may be on the wall.
  document.body.classList.toggle("on-show", !you || welcome.is_host);
  document.body.classList.toggle("crowd", roster.players.length > CROWD);
  document.body.style.setProperty("--players", String(roster.players.length));
  if (stage.type === "playing") round.draw(party);
  else lobby.draw(party);
  if (stage.type === "results") results.draw(party, stage);
  drawJoin(party);
  setText(byId("countdown-title"), say("round.number", { number: stage.round }));
  const terms = Object.values(termsInBrief(roster.terms, welcome));
  byId("countdown-terms").replaceChildren(...dotted(terms));
  const wait = loadingNote(party) || say(roster.has_host ? "lobby.waiting" : "lobby.host_away");
  for (const id of ["lobby-wait", "results-wait"]) setText(byId(id), wait);
  for (const id of ["start", "next"]) byId(id, HTMLButtonElement).disabled = !!roster.loading;
  showScreen(yourNumber === null && !isWatching.get() ? "join" : (detour ?? stage.type));
}

/** @param {Party} party */
function drawJoin({ welcome, roster, you }) {
  const isShutOut = roster.is_locked && !welcome.is_host;
  byId("removed").hidden = !isRemoved;
  byId("shut-out").hidden = !isShutOut;
  byId("join-button", HTMLButtonElement).disabled = isShutOut;
  setText(byId("join-button"), say(you ? "join.rename" : "join.join"));
  setText(byId("watch"), say(you ? "join.back" : "join.watch"));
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

/** The results have a line for it, so that it covers no word. @param {string} text */
function notify(text) {
  if (told.stage?.type === "results" && !detour) byId("results-note").append(`${text} `);
  else toast(text);
}

/** @param {string} text */
function sayGoodbye(text) {
  const players = told.roster?.players ?? [];
  const you = players.find(({ number }) => number === yourNumber);
  if (!byId("goodbye").hidden && byId("goodbye-text").textContent === text) return;
  closeDialogs();
  byId("final-totals").replaceChildren(...overallRows(players, you));
  byId("final-card").hidden = !players.some(({ total }) => total > 0);
  byId("goodbye-text").textContent = text;
  byId("offline").hidden = true;
  showScreen("goodbye");
}

/** @param {"join" | "lobby" | null} screen */
function goTo(screen) {
  detour = screen;
  draw();
}

partyPath.set(location.pathname);
keepFitted(byId("final-totals"));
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
