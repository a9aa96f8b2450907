// Days, by the player's own calendar. Each is text such as 2027-01-04, which sorts as days do.

/** @import { Listing } from "./puzzle-data.js" */
import { say, spokenLanguage } from "./text.js";

const DAY_MS = 24 * 60 * 60 * 1000;
/** Making a format is slow, and a year's list needs the same one throughout.
 * @type {Record<string, Intl.DateTimeFormat>} */
const formats = {};

export function today() {
  const now = new Date();
  return dayAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/** @param {Listing} listing */
export function isOpen({ date }) {
  return !date || date <= today();
}

/** Today's puzzle may be still to come, so a run that reached yesterday is current.
 * @param {Set<string | null>} days
 */
export function streakOf(days) {
  const last = Date.parse(today()) - (days.has(today()) ? 0 : DAY_MS);
  let length = 0;
  while (days.has(dayAt(last - length * DAY_MS))) length++;
  return length;
}

/**
 * @param {string} day
 * @param {"medium" | "long"} [dateStyle]
 */
export function dayName(day, dateStyle = "long") {
  formats[dateStyle] ??= new Intl.DateTimeFormat(spokenLanguage(), { dateStyle, timeZone: "UTC" });
  return formats[dateStyle].format(Date.parse(day));
}

/** @param {Listing} listing */
export function nameOf({ date, number }) {
  return date ? dayName(date, "medium") : say("puzzle.number", { number });
}

/** @param {Listing} listing */
export function linkTo({ date, number }) {
  return `#${date ?? number}`;
}

/** @param {number} time */
function dayAt(time) {
  return new Date(time).toISOString().slice(0, 10);
}
