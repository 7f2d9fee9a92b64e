/** Saying who joins a table or a gathering from this device: one of its players, or someone new. */

/** @import {Person} from "../backend/types.js" */
/** @import {Child} from "./dom.js" */

import { CREATURES } from "../storage/keys.js";
import { button } from "./dom.js";
import { nameField } from "./fields.js";
import { _ } from "./i18n.js";
import { animalTiles, playerTiles } from "./pickers.js";
import { me, usedPlayers } from "./player.js";
import { addPlayer } from "./player_strip.js";
import { closeSheet, openSheet } from "./sheet.js";
import { roster } from "./storage.js";
import { speak } from "./voice.js";

/** The words that go with `joiningChoices`. */
export const joiningWords = () => (usedPlayers().length ? _("Who is playing?") : _("Pick an animal to join"));

/**
 * @param {(person: Person) => void} join
 * @param {boolean} [wantsName] Whether a player who has none is asked for one.
 * @returns {(taken: string[]) => Child[]} It draws the choices, given the creatures that others have there.
 *   A name that is being typed stays when they are drawn again.
 */
export function joiningChoices(join, wantsName = false) {
  const field = nameField(_("Your name"), "", _("Your name, if you like"), () => {});
  /** @type {(id: string, animal?: string) => void} */
  const joinAs = (id, animal = me(id).animal) => {
    closeSheet();
    roster.choose(id);
    join({ ...me(id), animal });
  };

  return (taken) => {
    const free = CREATURES.filter((animal) => !taken.includes(animal));
    if (!usedPlayers().length) {
      const become = (/** @type {string} */ animal) => {
        roster.relabel(roster.current, { name: field.value, animal });
        joinAs(roster.current);
      };
      return [field, animalTiles(free, become)];
    }
    /** @param {string} id Another creature is only for this once, and they keep their own. */
    const pick = (id) => {
      const { name, animal } = me(id);
      const asksName = wantsName && !name;
      if (!asksName && free.includes(animal)) return joinAs(id);
      const title = _("Pick an animal to join");
      const picked = (/** @type {string} */ chosen) => {
        if (asksName) roster.relabel(id, { name: field.value });
        joinAs(id, chosen);
      };
      openSheet(title, asksName && field, animalTiles(free, picked));
      speak(title);
    };
    const unowned = roster.freeCreatures().filter((animal) => free.includes(animal));
    return [
      playerTiles(usedPlayers(), pick),
      unowned.length > 0 && button("plus", _("A new player"), () => addPlayer((id) => joinAs(id), unowned)),
    ];
  };
}
