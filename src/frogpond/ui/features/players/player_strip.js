/** The row of faces by which a child says who is playing. It needs no reading. */

import { face, icon } from "../../kit/art.js";
import { button, pressable, roundButton } from "../../kit/buttons.js";
import { nameField } from "../../kit/fields.js";
import { _ } from "../../kit/i18n.js";
import { closed, closeSheet, closing, openSheet } from "../../kit/sheet.js";
import { h, redraw } from "../../kit/view.js";
import { speak } from "../../kit/voice.js";
import { roster } from "../../storage/device.js";
import { ANIMALS } from "./characters.js";
import { animalTiles, playerTiles } from "./pickers.js";
import { me, namesakes, playerName } from "./player.js";

/**
 * A tap on another face changes who is playing, and one on the present face edits it.
 * @param {() => void} [onchange]
 */
export function playerStrip(onchange = () => {}) {
  const greet = () => {
    speak(_("Hello, {name}!", { name: playerName(roster.current) }));
    onchange();
  };
  /** @param {string} id */
  const choose = (id) => {
    roster.choose(id);
    greet();
  };
  const faces = roster.ids().map((id) => {
    const [name, playing] = [playerName(id), id === roster.current];
    return pressable(
      id,
      () => (playing ? editPlayer(id, greet) : choose(id)),
      { class: "player-face", "aria-pressed": playing, "aria-label": name, title: name },
      face(me(id).animal),
      playing && h("span", { class: "turn-mark" }, icon("check")),
    );
  });
  return [
    faces,
    roster.freeCreatures().length > 0 && roundButton("plus", _("A new player"), () => addPlayer(choose)),
  ];
}

/**
 * @param {(id: string) => void} added Someone who types a name that a player has can say that they are that one.
 * @param {string[]} [animals] Those to choose from.
 * @param {string[]} [busy] Players who cannot be meant.
 */
export function addPlayer(added, animals = roster.freeCreatures(), busy = []) {
  const title = _("Pick your animal");
  let name = "";
  const known = () => {
    const same = namesakes(name).filter((id) => !busy.includes(id));
    const offer = [
      h("h3", {}, _("Is one of these you?")),
      playerTiles(same, closing(added)),
      h("h3", {}, _("A new player")),
    ];
    return h("div", { class: "stack", role: "status" }, same.length > 0 && offer);
  };
  const field = ownNameField((typed) => {
    name = typed;
  });
  openSheet(
    title,
    field,
    known,
    animalTiles(
      animals,
      closing((animal) => added(roster.add({ name, animal }))),
    ),
  );
  speak(title);
}

/** @param {(name: string) => void} oninput */
export const ownNameField = (oninput) => nameField(_("Your name"), "", _("Your name, if you like"), oninput);

/**
 * @param {string} id
 * @param {() => void} [done]
 */
export function editPlayer(id, done) {
  const { name, animal } = me(id);
  const title = _("Pick your animal");
  const sheet = openSheet(
    title,
    nameField(_("Name"), name, ANIMALS[animal], (typed) => roster.relabel(id, { name: typed })),
    animalTiles(
      [animal, ...roster.freeCreatures()],
      closing((chosen) => roster.relabel(id, { animal: chosen })),
    ),
    button("check", _("Done"), closeSheet, "go"),
  );
  closed(sheet).then(done).then(redraw);
  speak(title);
}
