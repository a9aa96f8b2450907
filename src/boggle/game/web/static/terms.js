// The terms of a round: in words for the guests, and as a form for the host.

/** @import { Party, Send, Terms, Welcome } from "./messages.js" */
import { byId, make, setText } from "./dom.js";
import { minutesAndSeconds, rulesName, sizeName } from "./phrases.js";
import { say } from "./text.js";

const SIDES = [3, 4, 5, 6];
const SECONDS = [60, 120, 180, 300, 0];
const ALWAYS_TOLD = ["min_length", "sharing"];

export class TermsForm {
  #language = byId("language", HTMLSelectElement);
  #rules = byId("rules", HTMLSelectElement);
  #cancelShared = byId("cancel-shared", HTMLInputElement);
  #everyday = byId("everyday-goal", HTMLInputElement);
  #together = byId("together", HTMLInputElement);
  #drawn = "";
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    this.#language.addEventListener("change", () => {
      send({ type: "language", code: this.#language.value });
    });
    this.#onChange(this.#rules, () => ({ rules: this.#rules.value }));
    this.#onChange(this.#cancelShared, () => ({ cancel_shared: this.#cancelShared.checked }));
    this.#onChange(this.#everyday, () => ({ goal: this.#everyday.checked ? "everyday" : "all" }));
    this.#onChange(this.#together, () => ({ together: this.#together.checked }));
  }

  /** @param {Welcome} welcome */
  setUp({ rules, first_terms, knows_everyday_words, languages }) {
    this.#language.replaceChildren(
      ...languages.map(([code, name]) => new Option(name || say("terms.own_list"), code)),
    );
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
    this.#rules.replaceChildren(...rules.map(({ name }) => new Option(rulesName(name), name)));
    this.#drawn = "";
  }

  /** @param {Party} party */
  draw(party) {
    const { terms, language, loading } = party.roster;
    // Drawing again would undo a choice that is on its way.
    const shown = JSON.stringify([terms, language, loading]);
    if (shown === this.#drawn) return;
    this.#drawn = shown;
    this.#language.value = loading ?? language;
    setText(byId("loading"), loadingNote(party));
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
    if (value === "0") radio.setAttribute("aria-label", say("terms.untimed"));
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

/** Empty unless a language is loading. @param {Party} party */
export function loadingNote({ welcome, roster }) {
  const name = welcome.languages.find(([code]) => code === roster.loading)?.[1];
  return name ? say("lobby.loading", { language: name }) : "";
}

/** Each term in a few words.
 * @param {Terms} terms
 * @param {Welcome} welcome
 */
export function termsInBrief({ size, seconds, rules, goal, together, cancel_shared }, welcome) {
  const time =
    seconds % 60
      ? say("count.seconds", { count: seconds })
      : say("count.minutes", { count: seconds / 60 });
  const least = welcome.rules.find(({ name }) => name === rules)?.min_length ?? 1;
  const sharing = cancel_shared ? "terms.shared_cancel" : "terms.shared_score";
  return {
    size: sizeName(size),
    seconds: seconds ? time : say("terms.untimed"),
    rules: say("terms.named_rules", { rules: rulesName(rules) }),
    min_length: say(least === 1 ? "terms.any_length" : "terms.min_length", { count: least }),
    goal: say(goal === "everyday" ? "terms.goal_everyday" : "terms.goal_all"),
    sharing: say(together ? "terms.together" : sharing),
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
  const scoring = cancel_shared ? "how.shared_cancel" : "how.shared_score";
  const keys = ["how.swipe", together ? "how.together" : scoring];
  if (goal === "everyday") keys.push(together ? "how.everyday_together" : "how.everyday");
  return keys.map((key) => say(key));
}
