// The token that gets a seat back. It is kept by address, so that the host and a guest can each
// have a seat in one browser.

import { memory } from "./dom.js";

const KEY = `seat at ${location.pathname}`;
const ofThisTab = memory("sessionStorage", KEY);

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
