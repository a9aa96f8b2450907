import { make } from "./dom.js";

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
  try {
    const response = await fetch(`define?${new URLSearchParams({ word })}`);
    /** @type {{headings: [string, string[]][]}} */
    const { headings } = await response.json();
    for (const [part, glosses] of headings) {
      senses.append(make("div", "", make("dt", "", part), " ", make("dd", "", glosses.join("; "))));
    }
    if (!headings.length) senses.replaceWith(make("p", "muted", "No definition for this one."));
  } catch {
    senses.replaceWith(make("p", "muted", "The definition did not arrive."));
  }
}
