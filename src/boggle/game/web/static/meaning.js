import { fetchJson, make } from "./dom.js";
import { say } from "./text.js";

/**
 * Show `heading` at once and, when they come, the word's definitions or its link to Wiktionary.
 * @param {HTMLElement} panel
 * @param {{word: string, spellings?: string[]}} find
 * @param {string | null} language The word's, unless that is the party's present one.
 * @param {...Node} heading
 */
export async function showMeaning(panel, find, language, ...heading) {
  const word = find.spellings?.[0] ?? find.word;
  const senses = make("dl", "senses");
  panel.replaceChildren(...heading, senses);
  panel.scrollTop = 0;
  const query = new URLSearchParams(language === null ? { word } : { word, language });
  /** @type {{headings: [string, string[]][], url: string, has_definitions: boolean} | null} */
  const answer = await fetchJson(`define?${query}`);
  if (!answer) return senses.replaceWith(make("p", "muted", say("word.definition_lost")));
  for (const [part, glosses] of answer.headings) {
    senses.append(make("div", "", make("dt", "", part), " ", make("dd", "", glosses.join("; "))));
  }
  if (answer.headings.length) return;
  const link = make("a", "link", say("word.look_up", { word }));
  Object.assign(link, { href: answer.url, target: "_blank", rel: "noreferrer" });
  const lack = answer.has_definitions && make("p", "muted", say("word.no_definition"));
  senses.replaceWith(make("div", "", lack, link));
}
