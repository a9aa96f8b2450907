/** @import { Seat } from "./messages.js" */
import { make } from "./dom.js";
import { say } from "./text.js";

const GOLDEN_ANGLE = 137.5; // keeps the hues of neighbouring seats far apart
const TWIN = / \((\d\d?)\)$/;

/** A little die in the seat's colour. @param {Seat} seat */
export function avatar(seat) {
  // The number that tells two of one name apart goes here too: their initials are the same.
  const twin = seat.name.match(TWIN)?.[1] ?? "";
  const initial = seat.level ? "" : [...seat.name][0].toUpperCase() + twin;
  const die = tinted(make("span", seat.level ? "avatar robot" : "avatar", initial), seat);
  die.setAttribute("aria-hidden", "true");
  return die;
}

/** A computer's name is in the page's language. @param {Seat} seat */
export function nameOf({ name, level }) {
  return level ? say(`bot.${level}`) + (name.match(TWIN)?.[0] ?? "") : name;
}

/** @param {Seat} seat */
export function nameTag(seat) {
  return make("bdi", "name", nameOf(seat));
}

/**
 * @template {HTMLElement} Kind
 * @param {Kind} element
 * @param {Seat} seat
 */
export function tinted(element, seat) {
  element.style.setProperty("--hue", String((seat.number * GOLDEN_ANGLE + 250) % 360));
  return element;
}
