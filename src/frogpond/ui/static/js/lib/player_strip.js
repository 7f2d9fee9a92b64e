/** The row of faces by which a child says who is playing. It needs no reading. */

import { ANIMALS, face } from "./characters.js";
import { button, fill, h, icon, roundButton } from "./dom.js";
import { nameField } from "./fields.js";
import { _ } from "./i18n.js";
import { animalTiles, playerTiles } from "./pickers.js";
import { me, namesakes, playerName } from "./player.js";
import { closeSheet, openSheet } from "./sheet.js";
import { roster } from "./storage.js";
import { speak } from "./voice.js";

/**
 * A tap on another face changes who is playing, and one on the present face edits it.
 * @param {HTMLElement} strip
 * @param {() => void} [onchange]
 */
export function showPlayerStrip(strip, onchange = () => {}) {
  const changed = () => {
    showPlayerStrip(strip, onchange);
    /** @type {HTMLElement | null} */ (strip.querySelector("[aria-pressed=true]"))?.focus();
    speak(_("Hello, {name}!", { name: playerName(roster.current) }));
    onchange();
  };
  /** @param {string} id */
  const faceButton = (id) => {
    const playing = id === roster.current;
    const onclick = () => {
      if (playing) return editPlayer(id, changed);
      roster.choose(id);
      changed();
    };
    const name = playerName(id);
    return h(
      "button",
      {
        type: "button",
        class: "player-face",
        "aria-pressed": `${playing}`,
        "aria-label": name,
        title: name,
        onclick,
      },
      face(me(id).animal),
      playing && h("span", { class: "turn-mark" }, icon("check")),
    );
  };
  const add = () =>
    addPlayer((id) => {
      roster.choose(id);
      changed();
    });
  fill(
    strip,
    ...roster.ids().map(faceButton),
    roster.freeCreatures().length > 0 && roundButton("plus", _("A new player"), add),
  );
}

/**
 * @param {(id: string) => void} added Someone who types a name that a player has can say that they are that one.
 * @param {string[]} [animals] Those to choose from.
 * @param {string[]} [busy] Players who cannot be meant.
 */
export function addPlayer(added, animals = roster.freeCreatures(), busy = []) {
  const title = _("Pick your animal");
  const done = (/** @type {string} */ id) => {
    closeSheet();
    added(id);
  };
  const known = h("div", { class: "stack", role: "status" });
  const field = nameField(_("Your name"), "", _("Your name, if you like"), (name) => {
    const same = namesakes(name).filter((id) => !busy.includes(id));
    const offer = [
      h("h3", {}, _("Is one of these you?")),
      playerTiles(same, done),
      h("h3", {}, _("A new player")),
    ];
    fill(known, ...(same.length ? offer : []));
  });
  const pick = (/** @type {string} */ animal) => done(roster.add({ name: field.value, animal }));
  openSheet(title, field, known, animalTiles(animals, pick));
  speak(title);
}

/**
 * @param {string} id
 * @param {() => void} done
 */
export function editPlayer(id, done) {
  const { name, animal } = me(id);
  const title = _("Pick your animal");
  const pick = (/** @type {string} */ chosen) => {
    roster.relabel(id, { animal: chosen });
    sheet.close();
  };
  const sheet = openSheet(
    title,
    nameField(_("Name"), name, ANIMALS[animal], (typed) => roster.relabel(id, { name: typed })),
    animalTiles([animal, ...roster.freeCreatures()], pick),
    button("check", _("Done"), () => sheet.close(), "go"),
  );
  sheet.addEventListener("close", done);
  speak(title);
}
