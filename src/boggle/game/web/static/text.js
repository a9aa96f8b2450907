// Looks text up in a language's catalogue. docs/languages.md gives the format.

import { byId } from "./dom.js";

/**
 * @typedef {{language: string, locale: string,
 *   texts: Record<string, string | Record<string, string>>}} Catalogue
 * @typedef {Record<string, string | number>} Facts What goes in a text's places. The fact `count`
 *   chooses its plural form.
 */

const ATTRIBUTE_MARK = "data-say-";

/** @type {Catalogue} */
let catalogue = { language: "en", locale: "en", texts: {} };
let plurals = new Intl.PluralRules(catalogue.locale);
let numbers = new Intl.NumberFormat(catalogue.locale);

/**
 * Speak the language of `chosen` from now on, and word the page in it: `data-say="key"` gives an
 * element its text, and `data-say-title="key"` its `title`, or likewise any other attribute.
 * @param {Catalogue} chosen
 */
export function useCatalogue(chosen) {
  catalogue = chosen;
  plurals = new Intl.PluralRules(chosen.locale);
  numbers = new Intl.NumberFormat(chosen.locale);
  document.documentElement.lang = chosen.language;
  for (const element of document.querySelectorAll("*")) {
    for (const { name, value: key } of [...element.attributes]) {
      if (name === "data-say") element.textContent = say(key);
      else if (name.startsWith(ATTRIBUTE_MARK)) {
        element.setAttribute(name.slice(ATTRIBUTE_MARK.length), say(key));
      }
    }
  }
}

/** Speak the language whose catalogue was written into the page. */
export function usePageCatalogue() {
  useCatalogue(JSON.parse(byId("catalogue", HTMLScriptElement).text));
}

/** The code of the language that is spoken. */
export function spokenLanguage() {
  return catalogue.language;
}

/** @param {string} key */
export function canSay(key) {
  return key in catalogue.texts;
}

/**
 * @param {string} key
 * @param {Facts} [facts]
 */
export function say(key, facts = {}) {
  return sayWith(key, facts, {}).join("");
}

/** As `say`, but in parts, with `nodes` in the places that they name.
 * @param {string} key
 * @param {Facts} facts
 * @param {Record<string, Node>} nodes
 */
export function sayWith(key, facts, nodes) {
  const text = catalogue.texts[key];
  if (text === undefined) throw new Error(`the catalogue lacks ${key}`);
  const pattern =
    typeof text === "string" ? text : (text[plurals.select(Number(facts.count))] ?? text.other);
  return pattern.split(/\{(\w+)\}/).map((part, at) => {
    if (at % 2 === 0) return part;
    const fact = nodes[part] ?? facts[part];
    if (fact === undefined) throw new Error(`${key} needs its ${part}`);
    return typeof fact === "number" ? figure(fact) : fact;
  });
}

/** @param {number} number */
export function figure(number) {
  return numbers.format(number);
}

/** As in "Ann, Ben and 3 more". @param {string[]} names */
export function listed(names) {
  const others = say("count.others", { count: names.length - 2 });
  const shown = names.length > 3 ? [...names.slice(0, 2), others] : names;
  return new Intl.ListFormat(catalogue.locale).format(shown);
}
