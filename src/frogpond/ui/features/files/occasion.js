/** When and where a saved game was played, in words. */

import { _ } from "../../kit/i18n.js";

/** @typedef {{players?: string[], date?: string, tags?: Record<string, string>}} Details As a record has them. */

const DAYS = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "medium" });

/** @param {Details} details A day that comes with a time is in UTC, and is shown as this device's day. */
export function dayOf({ date, tags = {} }) {
  if (!date) return tags.Date ?? "";
  const times = [new Date(`${date}T${tags.UTCTime}Z`), new Date(`${date}T12:00`)];
  return DAYS.format(times.find((time) => !Number.isNaN(time.getTime())));
}

/** @param {Details} details */
export function occasionOf(details) {
  const { Event: event, Round: round, Board: board } = details.tags ?? {};
  const parts = [
    dayOf(details),
    event,
    round && _("Round {round}", { round }),
    board && _("Board {board}", { board }),
  ];
  return parts.flatMap((part) => (part ? `\u2068${part}\u2069` : [])).join(" · ");
}
