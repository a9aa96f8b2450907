// A published collection: which puzzle its address asks for, and whether that is open yet.

/** @import { Listing } from "./puzzle-data.js" */
import { byId, closeDialogs, make, setText } from "./dom.js";
import { rankName } from "./phrases.js";
import { dayName, isOpen, linkTo, nameOf, streakOf, today } from "./puzzle-calendar.js";
import { index } from "./puzzle-data.js";
import { Play } from "./puzzle-play.js";
import { PuzzleScreen } from "./puzzle-screen.js";
import { Store } from "./puzzle-store.js";
import { say, usePageCatalogue } from "./text.js";

const CALENDAR_CHECK_MS = 30_000;

usePageCatalogue();
const { puzzles } = index;
const store = new Store(index.place, draw);
/** @type {PuzzleScreen | undefined} */
let screen;
/** The puzzle that is asked for, or null for the list. Midnight does not take it from a player.
 * @type {Listing | null} */
let chosen = null;
let drawnDay = "";

function follow() {
  const named = puzzles.find((each) => [linkTo(each), `#${each.number}`].includes(location.hash));
  chosen = location.hash === "#all" && isOpen(puzzles[0]) ? null : (named ?? usualPuzzle());
  // A reload must not move on from a finished puzzle, but a bookmark must open each day's own.
  if (chosen && !chosen.date) history.replaceState(null, "", linkTo(chosen));
  draw();
}

/** The latest day's puzzle, or the first numbered one that is unfinished. */
function usualPuzzle() {
  if (puzzles[0].date) return puzzles.filter(isOpen).at(-1) ?? puzzles[0];
  return puzzles.find((each) => !new Play(each, store).isFinished) ?? puzzles[0];
}

function draw() {
  drawnDay = today();
  const shown = !chosen ? "list" : isOpen(chosen) ? "puzzle" : "closed";
  for (const id of ["list", "puzzle", "closed"]) byId(id).hidden = id !== shown;
  byId("page").hidden = false;
  byId("to-list").hidden = !chosen || !isOpen(puzzles[0]) || puzzles.length === 1;
  byId("unsaved").hidden = store.isKeeping;
  const streak = streakOf(store.streakDays());
  byId("heading").replaceChildren(chosen ? nameOf(chosen) : say("puzzle.all"));
  if (streak && chosen) byId("heading").append(" ", streakBadge(streak));
  setText(byId("streak"), streak ? say("puzzle.streak", { count: streak }) : "");
  drawNotice();
  if (!chosen) drawShelf();
  else if (shown === "closed") {
    const date = dayName(chosen.date ?? "");
    setText(
      byId("closed-text"),
      say(chosen.number > 1 ? "puzzle.opens" : "puzzle.begins", { date }),
    );
  } else {
    screen ??= new PuzzleScreen(chosen, store);
    screen.open(chosen);
    screen.draw();
  }
}

/** Says that the collection is over, or leads to today's puzzle from any other. */
function drawNotice() {
  const notice = byId("notice");
  const last = puzzles[puzzles.length - 1].date;
  const todays = puzzles.find(({ date }) => date === today());
  const isOver = last !== null && last < today();
  const text = isOver ? say("puzzle.ended", { date: dayName(last) }) : say("puzzle.to_today");
  notice.hidden = !isOver && (!todays || !chosen || chosen === todays);
  const link = todays && Object.assign(make("a", "", text), { href: linkTo(todays) });
  if (notice.textContent !== text || drawnDay !== notice.dataset.day)
    notice.replaceChildren(link ?? text);
  notice.dataset.day = drawnDay;
}

function drawShelf() {
  const open = puzzles.filter(isOpen);
  byId("shelf").replaceChildren(...(open[0].date ? open.reverse() : open).map(shelfItem));
}

/** @param {Listing} listing */
function shelfItem(listing) {
  const name = listing.date === today() ? say("puzzle.today") : nameOf(listing);
  const link = make("a", "card", make("b", "", name), " ");
  link.href = linkTo(listing);
  const { found, hints_used, answers_shown } = store.moves(listing.id);
  const progress =
    (found.length || hints_used || answers_shown) && new Play(listing, store).progress;
  const standing = make(
    "span",
    "goal",
    progress ? rankName(progress.rank) : say("puzzle.unplayed"),
  );
  standing.style.setProperty("--share", `${progress ? progress.percent : 0}%`);
  link.append(standing);
  return make("li", "", link);
}

/** @param {number} count */
function streakBadge(count) {
  const badge = make("span", "flame", String(count));
  badge.title = say("puzzle.streak", { count });
  badge.setAttribute("role", "img");
  badge.setAttribute("aria-label", badge.title);
  return badge;
}

function checkCalendar() {
  if (today() !== drawnDay) draw();
}

addEventListener("hashchange", () => {
  closeDialogs();
  follow();
  byId("heading").focus();
  scrollTo(0, 0);
});
document.addEventListener("visibilitychange", checkCalendar);
setInterval(checkCalendar, CALENDAR_CHECK_MS);
follow();
