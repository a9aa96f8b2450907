// The terms of a round: in words for the guests, and as a form for the host.

/** @import { Send, Terms, Welcome } from "./messages.js" */
import { byId, make } from "./dom.js";
import { counted, minutesAndSeconds, sizeName, title } from "./phrases.js";

const SIDES = [3, 4, 5, 6];
const SECONDS = [60, 120, 180, 300, 0];
const ALWAYS_TOLD = ["min_length", "sharing"];

export class TermsForm {
  #rules = byId("rules", HTMLSelectElement);
  #cancelShared = byId("cancel-shared", HTMLInputElement);
  #everyday = byId("everyday-goal", HTMLInputElement);
  #together = byId("together", HTMLInputElement);
  #drawn = "";
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    this.#onChange(this.#rules, () => ({ rules: this.#rules.value }));
    this.#onChange(this.#cancelShared, () => ({ cancel_shared: this.#cancelShared.checked }));
    this.#onChange(this.#everyday, () => ({ goal: this.#everyday.checked ? "everyday" : "all" }));
    this.#onChange(this.#together, () => ({ together: this.#together.checked }));
  }

  /** @param {Welcome} welcome */
  setUp({ rules, first_terms, knows_everyday_words }) {
    byId("everyday-switch").hidden = !knows_everyday_words;
    const sizes = new Set([...SIDES.map((side) => [side, side]), first_terms.size].map(sizeName));
    byId("sizes").replaceChildren(
      ...[...sizes].sort().map((name) => {
        const [rows, cols] = name.split("×").map(Number);
        return this.#choice("size", name, name, { rows, cols });
      }),
    );
    const times = [...new Set([...SECONDS, first_terms.seconds])];
    times.sort((one, other) => (one || Infinity) - (other || Infinity));
    byId("times").replaceChildren(
      ...times.map((seconds) => {
        const label = seconds % 60 ? minutesAndSeconds(seconds) : String(seconds / 60 || "∞");
        return this.#choice("seconds", String(seconds), label, { seconds });
      }),
    );
    this.#rules.replaceChildren(...rules.map(({ name }) => new Option(title(name), name)));
    this.#drawn = "";
  }

  /** @param {Terms} terms */
  draw(terms) {
    // Drawing again would undo a choice that is on its way.
    if (JSON.stringify(terms) === this.#drawn) return;
    this.#drawn = JSON.stringify(terms);
    for (const radio of byId("terms").querySelectorAll("input")) {
      radio.checked = [sizeName(terms.size), String(terms.seconds)].includes(radio.value);
    }
    this.#rules.value = terms.rules;
    this.#cancelShared.checked = terms.cancel_shared && !terms.together;
    this.#cancelShared.disabled = terms.together;
    this.#everyday.checked = terms.goal === "everyday";
    this.#together.checked = terms.together;
  }

  /**
   * @param {string} name
   * @param {string} value
   * @param {string} label
   * @param {Record<string, number>} change
   */
  #choice(name, value, label, change) {
    const radio = Object.assign(make("input", "unseen"), { type: "radio", name, value });
    if (value === "0") radio.setAttribute("aria-label", "Untimed");
    this.#onChange(radio, () => change);
    return make("label", "", radio, label);
  }

  /**
   * @param {HTMLElement} control
   * @param {() => Record<string, unknown>} change
   */
  #onChange(control, change) {
    control.addEventListener("change", () => this.#send({ type: "terms", ...change() }));
  }
}

/** Each term in a few words.
 * @param {Terms} terms
 * @param {Welcome} welcome
 */
export function termsInBrief({ size, seconds, rules, goal, together, cancel_shared }, welcome) {
  const time = seconds % 60 ? counted(seconds, "second") : counted(seconds / 60, "minute");
  const least = welcome.rules.find(({ name }) => name === rules)?.min_length;
  const sharing = cancel_shared ? "Shared words cancel" : "Shared words score";
  return {
    size: sizeName(size),
    seconds: seconds ? time : "Untimed",
    rules: `${title(rules)} rules`,
    min_length: least === 1 ? "Words of any length" : `${least} letters or more`,
    goal: goal === "everyday" ? "Goal: everyday words" : "Goal: all words",
    sharing: together ? "Together, as one team" : sharing,
  };
}

/**
 * What is new in `terms` since `before`, and with it those that decide whether a word scores.
 * Empty if nothing is new.
 * @param {Terms} terms
 * @param {Terms} before
 * @param {Welcome} welcome
 */
export function newsOfTerms(terms, before, welcome) {
  const known = Object.values(termsInBrief(before, welcome));
  const told = Object.entries(termsInBrief(terms, welcome))
    .map(([name, text]) => ({ name, text, isNew: !known.includes(text) }))
    .filter(({ name, isNew }) => isNew || ALWAYS_TOLD.includes(name));
  return told.some(({ isNew }) => isNew) ? told : [];
}

/** How to play on `terms`, in sentences. @param {Terms} terms */
export function howToPlay({ goal, together, cancel_shared }) {
  const scoring = cancel_shared
    ? "A word scores only if no one else finds it."
    : "Every word scores.";
  const everyday = together
    ? "The goal is the everyday words, and rarer ones are extras."
    : "Whoever finds all the everyday words wins at once.";
  return [
    "Swipe across neighbouring tiles, diagonals too, each tile once.",
    together ? "Every word counts for the team, and shows on every screen." : scoring,
    ...(goal === "everyday" ? [everyday] : []),
  ];
}
