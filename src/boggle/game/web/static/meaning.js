import { fetchJson, make } from "./dom.js";

/**
 * Show `heading` at once, and the word's definitions under it when they come.
 * @param {HTMLElement} panel
 * @param {string} word
 * @param {...Node} heading
 */
export async function showMeaning(panel, word, ...heading) {
  const senses = make("dl", "senses");
  panel.replaceChildren(...heading, senses);
  panel.scrollTop = 0;
  /** @type {{headings: [string, string[]][]} | null} */
  const answer = await fetchJson(`define?${new URLSearchParams({ word })}`);
  if (!answer) return senses.replaceWith(make("p", "muted", "The definition did not arrive."));
  for (const [part, glosses] of answer.headings) {
    senses.append(make("div", "", make("dt", "", part), " ", make("dd", "", glosses.join("; "))));
  }
  if (!answer.headings.length)
    senses.replaceWith(make("p", "muted", "No definition for this one."));
}
