/** @import { Seat } from "./messages.js" */
import { make } from "./dom.js";

const GOLDEN_ANGLE = 137.5; // keeps the hues of neighbouring seats far apart

/** A little die in the seat's colour. @param {Seat} seat */
export function avatar(seat) {
  // The number that tells two of one name apart goes here too: their initials are the same.
  const twin = seat.name.match(/ \((\d\d?)\)$/)?.[1] ?? "";
  const initial = seat.level ? "" : [...seat.name][0].toUpperCase() + twin;
  const die = tinted(make("span", seat.level ? "avatar robot" : "avatar", initial), seat);
  die.setAttribute("aria-hidden", "true");
  return die;
}

/** @param {Seat} seat */
export function nameTag(seat) {
  return make("bdi", "name", seat.name);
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
