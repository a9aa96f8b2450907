// The token that gets a seat back. It is kept by address, so that the host and a guest can each
// have a seat in one browser.

import { memory } from "./dom.js";

const KEY = keyAt(location.pathname);
const ofThisTab = memory("sessionStorage", KEY);

/** The address at which this tab was last at the party, which is the solver page's way back. */
export const partyPath = memory("sessionStorage", "party");

/** Set while this tab only shows the game. */
export const isWatching = memory("sessionStorage", `watching ${location.pathname}`);

/** This tab's, or else the last that any tab was given, even a moment ago. */
export function seatToken() {
  return ofThisTab.get() || (isWatching.get() ? "" : memory("localStorage", KEY).get());
}

/** A tab without a seat leaves the others' token alone. @param {string | null} token */
export function keepSeatToken(token) {
  ofThisTab.set(token ?? "");
  if (token) memory("localStorage", KEY).set(token);
}

/** Whether any tab was given a seat at that address. @param {string} path */
export function hasSeatAt(path) {
  return Boolean(memory("localStorage", keyAt(path)).get());
}

/** @param {string} path */
function keyAt(path) {
  return `seat at ${path}`;
}
