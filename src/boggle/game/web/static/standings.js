// The top of the results: who won, everyone's score, and what comes next.

/** @import { Party, Results, Standing } from "./messages.js" */
import { avatar, nameOf, nameTag, tinted } from "./avatar.js";
import { byId, dotted, make, spoken } from "./dom.js";
import { keepFitted } from "./fit.js";
import { drawInvitation } from "./lobby.js";
import { rankName, wordsOfGoal } from "./phrases.js";
import { overallRows } from "./players.js";
import { newsOfTerms } from "./terms.js";
import { figure, listed, say, sayWith } from "./text.js";

const FEW = 8; // results.css shows no more on a player's own screen, until they ask

export class Standings {
  constructor() {
    byId("all-standings").addEventListener("click", () => byId("scores").classList.add("whole"));
    keepFitted(byId("standings"));
    keepFitted(byId("overall"));
  }

  /**
   * @param {Results} results
   * @param {number | null} yourNumber
   */
  show(results, yourNumber) {
    const { standings, team, round } = results;
    const you = standings.find(({ number }) => number === yourNumber);
    byId("results-round").textContent = say("round.number", { number: round });
    byId("headline").textContent = headline(results, you);
    const feats = team
      ? [wordsOfGoal(team, results.goal), say("results.of_points", { percent: team.percent })]
      : [];
    byId("team-result").replaceChildren(...dotted(feats));
    byId("scores").classList.toggle("many", standings.length > FEW);
    byId("scores").classList.toggle("with-overall", round > 1);
    byId("standings").replaceChildren(...standings.map((each) => row(each, each === you, results)));
  }

  /** What may change while the results are up.
   * @param {Party} party
   * @param {Results} results
   */
  draw(party, results) {
    const { welcome, roster, you } = party;
    byId("overall").replaceChildren(...overallRows(roster.players, you));
    const news = newsOfTerms(roster.terms, results.terms, welcome);
    const chips = news.map(({ text, isNew }) => make("li", isNew ? "" : "unchanged", text));
    const list = byId("new-terms");
    // A screen reader announces each change.
    if (list.textContent !== news.map(({ text }) => text).join("")) list.replaceChildren(...chips);
    byId("next-terms").hidden = !news.length;
    drawInvitation("late-invitation", party);
  }
}

/**
 * @param {Standing} standing
 * @param {boolean} isYou
 * @param {Results} results
 */
function row(standing, isYou, results) {
  const { place, score, total, has_won, team_percent } = standing;
  const item = make(
    "li",
    `standing ${isYou ? "you" : ""} ${has_won ? "first" : ""}`,
    !results.team && make("span", "place", String(place)),
    avatar(standing),
    make("span", "who", nameTag(standing), " ", make("small", "", notesOn(standing, results))),
    team_percent !== null && make("span", "share", `${team_percent}%`),
    make(
      "span",
      "score",
      make("b", "", ...scoreOf(score), " "),
      results.round > 1 && make("small", "", say("results.total", { count: total })),
    ),
  );
  const best = Math.max(1, ...results.standings.map((each) => each.score));
  item.style.setProperty("--share", String(score / best));
  return tinted(item, standing);
}

/** The figure, and for screen readers the words around it. @param {number} score */
function scoreOf(score) {
  const parts = sayWith("count.points", { count: score }, { count: new Text(figure(score)) });
  return parts.map((part) => (part && typeof part === "string" ? spoken(part) : part));
}

/**
 * @param {Standing} standing
 * @param {Results} results
 */
function notesOn(standing, { words, standings, goal, team }) {
  const own = new Set(standing.words);
  const cancelled = words.filter(({ word, is_cancelled }) => is_cancelled && own.has(word)).length;
  const notes = [say("count.words", { count: own.size })];
  if (cancelled) notes.push(say("results.shared", { count: cancelled }));
  if (team) return notes.join(" · ");
  const { percent } = standing;
  if (goal === "everyday") notes.push(say("results.of_goal", { percent }));
  else if (standings.length === 1) notes.push(say("results.of_points", { percent }));
  return notes.join(" · ");
}

/**
 * @param {Results} results
 * @param {Standing | undefined} you
 */
function headline({ standings, team }, you) {
  const winners = standings.filter(({ has_won }) => has_won);
  const alone = standings.length === 1 ? standings[0] : null;
  if (team?.score) return say("results.team", { rank: rankName(team.rank) });
  if (alone?.score) return say("results.alone", { rank: rankName(alone.rank), count: alone.score });
  if (!winners.length) return say("results.no_points");
  if (winners.length > 1) return say("results.tie", { names: listed(winners.map(nameOf)) });
  return say(winners[0] === you ? "results.you_win" : "results.winner", {
    name: nameOf(winners[0]),
  });
}
