/** The course's chapters, with the positions that this player has solved in each. None is locked. */

/** @import {Screen} from "../../../app/types.js" */

import { showScreen } from "../../../app/frame.js";
import { link } from "../../../app/links.js";
import { art } from "../../../kit/art.js";
import { _ } from "../../../kit/i18n.js";
import { h } from "../../../kit/view.js";
import { progress } from "../puzzles/progress.js";

/** @param {Screen<{chapters: {id: string, title: string, exercises: string[]}[]}>} screen */
export function open({ data: { chapters } }) {
  const solved = progress();
  const next = chapters.find(({ exercises }) => !exercises.every((id) => id in solved));
  const rows = chapters.map((chapter, index) => {
    const { id, title, exercises } = chapter;
    const done = _("Positions solved: {solved} of {count}", {
      solved: exercises.filter((each) => each in solved).length,
      count: exercises.length,
    });
    const stars = exercises.map((each) => art("icons", "star", each in solved ? "art" : "art unearned"));
    return h(
      "li",
      {},
      link(
        `/course/${id}`,
        { class: "button chapter", "aria-current": chapter === next ? "step" : null },
        h("strong", {}, `${index + 1}`),
        h("span", {}, title),
        h("span", { class: "chapter-stars", role: "img", "aria-label": done }, stars),
      ),
    );
  });
  showScreen(() => [
    h(
      "p",
      { class: "panel" },
      _(
        "Each chapter shows one idea of PiFroG, and then you use it against the computer. The figures come from games that the computer played against itself.",
      ),
    ),
    h("ol", { class: "chapters" }, rows),
  ]);
}
