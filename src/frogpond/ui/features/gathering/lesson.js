/** The teacher's part of a lesson: what the class and each child practise, and how each child gets on. */

/** @import {Lesson} from "../../backend/gathering_types.js" */
/** @import {Child} from "../../kit/view.js" */
/** @import {LiveGathering} from "./live_gathering.js" */
/** @import {LessonPart} from "./types.js" */

import { button, buttonRow } from "../../kit/buttons.js";
import { fold } from "../../kit/fields.js";
import { _, listOf } from "../../kit/i18n.js";
import { openSheet } from "../../kit/sheet.js";
import { h } from "../../kit/view.js";
import { faceOf, nameOf } from "../players/characters.js";
import { gatherings } from "./live_gathering.js";
import { download } from "./menu.js";
import { playerLabel } from "./player_lists.js";

/** @typedef {{step: string | null, length: number | null}} Task */

/** @type {(live: LiveGathering, task: Partial<Task> & {player?: number}) => Promise<void>} The sheet stays open. */
const setTask = (live, task) => live.takeWhenReady(gatherings().command(live.id, "set_task", task));

/** @type {(part: LessonPart, task: Task, set: (change: Partial<Task>) => void) => Child} */
const taskChoices = (part, { step, length }, set) => [
  part.stepChoice(step ?? "", (chosen) => set({ step: chosen })),
  part.lengthChoice(length ?? 0, (chosen) => set({ length: chosen })),
  h("small", {}, _("A new step holds at once, and a new length from the next round.")),
];

/** @type {(live: LiveGathering, part: LessonPart, player: number) => void} */
function openOwnTask(live, part, player) {
  const { players } = live.latest;
  openSheet([faceOf(players, player), nameOf(players, player)], () => {
    const { lesson } = live.latest;
    const own = lesson?.pupils.find((each) => each.player === player);
    if (!lesson || !own) return null;
    const { step, length } = own;
    const shown = { step: step ?? lesson.step, length: length ?? lesson.length };
    return [
      taskChoices(part, shown, (change) => setTask(live, { player, step, length, ...change })),
      (step !== null || length !== null) &&
        button("people", _("The same as the class"), () => setTask(live, { player })),
    ];
  });
}

/** @type {(live: LiveGathering, part: LessonPart, lesson: Lesson) => Child} */
function triesTable(live, part, { topics, pupils }) {
  const { outcomes } = part;
  /** @param {number[]} counts */
  const cell = (counts) =>
    h(
      "td",
      { class: part.needsHelp(counts) && "weak" },
      counts.map((count, at) =>
        h(
          "span",
          { class: count === 0 && "none" },
          h("span", { class: "unseen" }, outcomes[at].words),
          h("span", { "aria-hidden": "true" }, outcomes[at].sign),
          `${count}`,
        ),
      ),
    );
  const rows = pupils.map(({ player, step, length, tries }) =>
    h(
      "tr",
      { key: player },
      h(
        "th",
        { scope: "row" },
        playerLabel(live.latest, player, () => openOwnTask(live, part, player)),
        h("small", {}, part.taskWords(step, length)),
      ),
      tries.map(cell),
    ),
  );
  const heads = topics.map((topic) => h("th", { scope: "col" }, topic));
  return h(
    "div",
    { class: "tries", tabindex: 0, role: "group", "aria-label": part.caption },
    h(
      "table",
      {},
      h("thead", {}, h("tr", {}, h("th", { scope: "col" }, _("Player")), heads)),
      h("tbody", {}, rows),
    ),
  );
}

/** @type {(live: LiveGathering, part: LessonPart, lesson: Lesson) => Child} */
export function lessonPanels(live, part, lesson) {
  const { players } = live.latest;
  const needs = lesson.pupils.flatMap(({ player, tries }) => {
    const weak = lesson.topics.filter((_topic, at) => part.needsHelp(tries[at]));
    const words = { name: nameOf(players, player), topics: listOf(weak) };
    return weak.length ? h("li", { key: player }, _("{name} needs help with {topics}.", words)) : [];
  });
  return [
    fold(
      _("What the class practises"),
      { id: "task" },
      taskChoices(part, lesson, (change) => setTask(live, change)),
    ),
    lesson.pupils.length > 0 &&
      fold(
        part.caption,
        { id: "tries", open: true },
        needs.length > 0 && h("ul", { class: "needs" }, needs),
        h("small", {}, part.outcomes.map(({ sign, words }) => `${sign} ${words}`).join(" · ")),
        triesTable(live, part, lesson),
        h("small", {}, _("Only you see this. Tap a child to give them their own step or length.")),
        buttonRow(button("download", _("This table as CSV"), () => download(live, "lesson.csv"))),
      ),
  ];
}
