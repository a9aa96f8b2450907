import { fetchJson, make } from "./dom.js";
import { commonest } from "./phrases.js";
import { say } from "./text.js";

/** @typedef {{headings: [string, string[]][], url: string, has_definitions: boolean}} Meaning */

/**
 * Show `heading` at once and, when they come, the word's definitions or its link to Wiktionary.
 * @param {HTMLElement} panel
 * @param {{word: string, spellings?: string[]}} find
 * @param {string | null} language The word's, unless that is the party's present one.
 * @param {...Node} heading
 */
export async function showMeaning(panel, find, language, ...heading) {
  const word = commonest(find.word, find.spellings);
  const senses = make("dl", "senses");
  panel.replaceChildren(...heading, senses);
  panel.scrollTop = 0;
  const query = new URLSearchParams(language === null ? { word } : { word, language });
  /** @type {Meaning | null} */
  const answer = await fetchJson(`define?${query}`);
  senses.replaceWith(
    answer ? definitions(word, answer) : make("p", "muted", say("word.definition_lost")),
  );
}

/** The definitions of `word` or, for want of any, its link to Wiktionary.
 * @param {string} word
 * @param {Meaning} meaning
 */
export function definitions(word, { headings, url, has_definitions }) {
  const senses = headings.map(([part, glosses]) =>
    make("div", "", make("dt", "", part), " ", make("dd", "", glosses.join("; "))),
  );
  if (senses.length) return make("dl", "senses", ...senses);
  const link = make("a", "link", say("word.look_up", { word }));
  Object.assign(link, { href: url, target: "_blank", rel: "noreferrer" });
  return make("div", "", has_definitions && make("p", "muted", say("word.no_definition")), link);
}
