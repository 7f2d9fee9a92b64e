/** A player's puzzles: their rating, the next one, each theme, and those that they have solved. */

/** @import {Screen} from "../../../app/types.js" */
/** @import {PuzzleChoice} from "../../../backend/types.js" */
/** @import {Child} from "../../../kit/view.js" */

import { showScreen } from "../../../app/frame.js";
import { link, withQuery } from "../../../app/links.js";
import { go } from "../../../app/router.js";
import { art, icon } from "../../../kit/art.js";
import { pressable } from "../../../kit/buttons.js";
import { choice } from "../../../kit/fields.js";
import { _ } from "../../../kit/i18n.js";
import { whileOpen } from "../../../kit/lifetime.js";
import { toastReason } from "../../../kit/sheet.js";
import { h, redraw } from "../../../kit/view.js";
import { recall, remember } from "../../../storage/device.js";
import { PRESETS } from "../notation.js";
import { choosePuzzle, openMistakes, progress } from "./progress.js";
import { GOALS, THEMES } from "./themes.js";

/** @type {(creature: string, picture: string) => Child} */
const pair = (creature, picture) => h("span", { class: "pair" }, art("faces", creature), icon(picture));

/** @param {PuzzleChoice} found */
function ways({ next, daily }) {
  const open = openMistakes().length;
  return h(
    "div",
    { class: "tiles ways" },
    link(
      `/puzzles/${next}`,
      { key: "next", id: "next", class: "tile" },
      pair("pig", "play"),
      _("Next puzzle"),
    ),
    link(
      `/puzzles/${daily}`,
      { key: "daily", id: "daily", class: daily in progress() ? "tile solved" : "tile" },
      pair("frog", "sun"),
      _("Puzzle of the day"),
    ),
    open > 0 &&
      link(
        "/puzzles/mistakes",
        { id: "mistakes", class: "tile" },
        pair("duck", "chart"),
        _("Learn from your mistakes"),
        h("small", {}, `${open}`),
      ),
    link("/course", { class: "tile" }, pair("level7", "ladder"), _("Strategy")),
  );
}

/** @type {(title: string, names: Record<string, string>, found: PuzzleChoice, preset: string) => Child} */
function themeList(title, names, { themes }, preset) {
  const buttons = Object.entries(names).map(([theme, words]) => {
    const known = themes.find(({ name }) => name === theme);
    const start = () =>
      choosePuzzle(preset, theme)
        .then(({ next }) => go(withQuery(`/puzzles/${next}`, { theme })))
        .catch(toastReason);
    const count = known && h("small", { dir: "ltr" }, `${known.solved} / ${known.count}`);
    return (
      count &&
      pressable(words, start, { class: "button", "data-theme-name": theme }, h("span", {}, words), count)
    );
  });
  return h("section", {}, h("h2", {}, title), h("div", { class: "themes" }, buttons));
}

/** @type {(id: string, number: number, mark: string) => Child} */
function solvedTile(id, number, mark) {
  const label =
    mark === "alone"
      ? _("Puzzle {number}, solved with a star", { number })
      : _("Puzzle {number}, solved", { number });
  const picture = mark === "alone" ? art("icons", "star") : icon("check");
  return link(`/puzzles/${id}`, { class: "tile solved", "aria-label": label }, picture, `${number}`);
}

/** @param {Screen<{presets: string[]}>} screen */
export async function open({ data: { presets } }) {
  const marks = Object.entries(progress());
  const chosen = recall("puzzlePreset", "");
  let preset = presets.includes(chosen) ? chosen : presets[0];
  let found = await whileOpen(choosePuzzle(preset, null));
  const solved = marks
    .map(([id, mark], index) => ({ id, mark, number: found.numbers[index] }))
    .filter(({ number }) => number > 0)
    .sort((one, other) => one.number - other.number);
  /** There may be thousands, so they are drawn only once they are asked for. */
  let showsSolved = false;

  /** @param {string} wanted */
  async function change(wanted) {
    const before = preset;
    preset = wanted;
    try {
      const answer = await choosePuzzle(wanted, null);
      if (preset === wanted) found = answer;
      remember("puzzlePreset", preset);
    } catch (error) {
      preset = before;
      toastReason(error);
    }
    redraw();
  }

  showScreen(() => [
    ways(found),
    h(
      "div",
      { class: "panel solver" },
      h("p", { id: "rating" }, _("Your puzzle rating"), " ", h("strong", {}, `${found.rating}`)),
      choice(
        _("Which game?"),
        presets.map((value) => ({ value, label: PRESETS[value].name })),
        preset,
        change,
      ),
    ),
    themeList(_("Pick a goal"), GOALS, found, preset),
    themeList(_("Pick a theme"), THEMES, found, preset),
    solved.length > 0 &&
      h(
        "details",
        { class: "puzzle-group panel", ontoggle: () => (showsSolved = true) },
        h("summary", {}, h("strong", {}, _("Solved puzzles")), h("span", {}, `${solved.length}`)),
        h(
          "div",
          { class: "tiles" },
          showsSolved && solved.map(({ id, number, mark }) => solvedTile(id, number, mark)),
        ),
      ),
  ]);
}
