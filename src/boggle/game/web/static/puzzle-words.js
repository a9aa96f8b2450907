// The words beside the board: by length, with how many are left, and then the extras.

/** @import { Word } from "./puzzle-data.js" */
/** @import { Play } from "./puzzle-play.js" */
import { button, make, slashed, spoken } from "./dom.js";
import { asWritten } from "./phrases.js";
import { figure, say } from "./text.js";

/**
 * @param {Play} play
 * @param {(word: Word) => void} onChoose
 */
export function wordGroups(play, onChoose) {
  const { found, left, moves, sheet } = play;

  /** @param {Word} word */
  function item(word) {
    const chip = button("word", () => onChoose(word), ...wordParts(word));
    if (found.includes(word)) chip.append(" ", make("small", "", figure(word.points)));
    else {
      const isRevealed = moves.revealed.includes(word.word);
      chip.classList.add("missed");
      chip.append(spoken(`, ${say(isRevealed ? "verdict.revealed" : "puzzle.missed")}`));
    }
    return make("li", "", chip);
  }

  /**
   * @param {string} title
   * @param {string} remark
   * @param {Word[]} words
   */
  function group(title, remark, words) {
    const shown = words
      .filter(
        (one) => moves.answers_shown || found.includes(one) || moves.revealed.includes(one.word),
      )
      .sort((one, other) => one.word.localeCompare(other.word));
    const heading = make("h3", "", title, " ", make("small", "", remark));
    return make(
      "section",
      "group",
      heading,
      shown.length > 0 && make("ul", "words", ...shown.map(item)),
    );
  }

  /** @param {string} title @param {Word[]} words */
  function goalGroup(title, words) {
    const count = left.filter((word) => words.includes(word)).length;
    const remark = moves.answers_shown
      ? `${figure(words.filter((word) => found.includes(word)).length)} / ${figure(words.length)}`
      : say("puzzle.left", { count });
    const section = group(title, remark, words);
    section.classList.toggle("cleared", !count);
    return section;
  }

  const lengths = [...new Set(sheet.words.map(({ length }) => length))].sort((a, b) => a - b);
  const groups = lengths.map((count) =>
    goalGroup(
      say("count.letters", { count }),
      sheet.words.filter(({ length }) => length === count),
    ),
  );
  const theme = sheet.words.filter(({ isTheme }) => isTheme);
  if (theme.length) groups.unshift(goalGroup(`★ ${say("sheet.theme")}`, theme));
  const count = sheet.extras.filter((word) => found.includes(word)).length;
  if (count || (moves.answers_shown && sheet.extras.length)) {
    groups.push(group(say("puzzle.extras"), say("count.words", { count }), sheet.extras));
  }
  return groups;
}

/** A word as it is written, with the mark of the theme. @param {Word} word */
export function wordParts({ word, spellings, isTheme }) {
  const parts = [make("span", "", ...slashed(asWritten(word, spellings)))];
  if (!isTheme) return parts;
  const star = make("span", "star", "★");
  star.setAttribute("role", "img");
  star.setAttribute("aria-label", say("sheet.theme"));
  return [star, ...parts];
}
