/** Saying who joins a table or a gathering from this device: one of its players, or someone new. */

/** @import {Person} from "../../backend/types.js" */
/** @import {Child} from "../../kit/view.js" */

import { button } from "../../kit/buttons.js";
import { _ } from "../../kit/i18n.js";
import { closeSheet, openSheet } from "../../kit/sheet.js";
import { speak } from "../../kit/voice.js";
import { roster } from "../../storage/device.js";
import { CREATURES } from "../../storage/keys.js";
import { animalTiles, playerTiles } from "./pickers.js";
import { me, usedPlayers } from "./player.js";
import { addPlayer, ownNameField } from "./player_strip.js";

/** The words that go with `joiningChoices`. */
export const joiningWords = () => (usedPlayers().length ? _("Who is playing?") : _("Pick an animal to join"));

/**
 * @param {(person: Person) => void} join
 * @param {boolean} [wantsName] Whether a player who has none is asked for one.
 * @param {string[]} [busy] Players who have joined already.
 * @returns {(taken: string[]) => Child[]} A view, given the creatures that others have there.
 */
export function joiningChoices(join, wantsName = false, busy = []) {
  let typed = "";
  const field = () =>
    ownNameField((name) => {
      typed = name;
    });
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
        roster.relabel(roster.current, { name: typed, animal });
        joinAs(roster.current);
      };
      return [field(), animalTiles(free, become)];
    }
    /** @param {string} id Another creature is only for this once, and they keep their own. */
    const pick = (id) => {
      const { name, animal } = me(id);
      const asksName = wantsName && !name;
      if (!asksName && free.includes(animal)) return joinAs(id);
      const title = _("Pick an animal to join");
      const picked = (/** @type {string} */ chosen) => {
        if (asksName) roster.relabel(id, { name: typed });
        joinAs(id, chosen);
      };
      openSheet(title, asksName && field(), animalTiles(free, picked));
      speak(title);
    };
    const unowned = roster.freeCreatures().filter((animal) => free.includes(animal));
    const others = usedPlayers().filter((id) => !busy.includes(id));
    if (!others.length)
      return [field(), animalTiles(unowned, (animal) => joinAs(roster.add({ name: typed, animal })))];
    return [
      playerTiles(others, pick),
      unowned.length > 0 &&
        button("plus", _("A new player"), () => addPlayer((id) => joinAs(id), unowned, busy)),
    ];
  };
}
