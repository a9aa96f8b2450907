// A few lines to paste to a friend. They hold no word and no tile.

/** @import { Play } from "./puzzle-play.js" */
import { byId } from "./dom.js";
import { rankName, wordsOfGoal } from "./phrases.js";
import { linkTo, nameOf } from "./puzzle-calendar.js";
import { index } from "./puzzle-data.js";
import { say } from "./text.js";

const SQUARES = 10;

/**
 * @param {Play} play
 * @param {number} streak
 */
export function share(play, streak) {
  const field = byId("share-text", HTMLTextAreaElement);
  const copy = byId("copy");
  field.value = shareText(play, streak);
  copy.textContent = say("puzzle.copy");
  copy.onclick = () => {
    field.select();
    // The newer clipboard is closed to a page that comes by plain HTTP, as those of `serve` do.
    if (document.execCommand("copy")) copy.textContent = say("puzzle.copied");
  };
  byId("sharing", HTMLDialogElement).showModal();
  copy.focus();
}

/**
 * @param {Play} play
 * @param {number} streak
 */
function shareText({ listing, progress, moves, sheet }, streak) {
  const { percent, rank, is_complete } = progress;
  const filled = Math.min(Math.ceil((percent * SQUARES) / 100), SQUARES - (is_complete ? 0 : 1));
  const facts = [
    wordsOfGoal(progress, sheet.goal),
    say("puzzle.hints_used", { count: moves.hints_used }),
    streak && say("puzzle.streak", { count: streak }),
  ];
  const lines = [
    `${index.title} · ${nameOf(listing)}`,
    `${"🟩".repeat(filled)}${"⬜".repeat(SQUARES - filled)} ${percent}% ${rankName(rank)}`,
    facts.filter(Boolean).join(" · "),
    location.protocol.startsWith("http") && new URL(linkTo(listing), location.href),
  ];
  return lines.filter(Boolean).join("\n");
}
