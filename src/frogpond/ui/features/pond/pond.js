/** A player's pond, with a creature for each thing that they have done for the first time. */

/** @import {Screen} from "../../app/types.js" */
/** @import {Child} from "../../kit/view.js" */
/** @import {Creature, PondPart} from "./firsts.js" */

import { showScreen } from "../../app/frame.js";
import { art, face } from "../../kit/art.js";
import { pressable } from "../../kit/buttons.js";
import { _ } from "../../kit/i18n.js";
import { bounce } from "../../kit/motion.js";
import { sound } from "../../kit/sound.js";
import { h } from "../../kit/view.js";
import { speak } from "../../kit/voice.js";
import { recall, remember, roster } from "../../storage/device.js";
import { me, playerName } from "../players/player.js";
import { playerStrip } from "../players/player_strip.js";
import { deedsIn, withDeeds } from "./firsts.js";

/** @param {Screen<null, PondPart>} screen */
export function open({ parts }) {
  /** @type {Record<string, Creature>} */
  const creatures = Object.assign({}, ...parts.map((part) => part.creatures));
  let story = "";
  /** @param {string} words */
  const tell = (words) => {
    story = words;
    speak(words);
  };
  const deeds = () => Object.keys(creatures).filter((deed) => deed in recall("firsts", {}));
  const welcome = () =>
    _("This is the pond of {name}. A creature moves in whenever you do something new.", {
      name: playerName(roster.current),
    });

  function arrive() {
    const earned = deedsIn(recall("puzzles", {}), recall("challenges", {}));
    const { fresh, firsts } = withDeeds(recall("firsts", {}), earned, Date.now());
    if (fresh.length) remember("firsts", firsts);
    const [newest] = deeds().sort((one, other) => firsts[other] - firsts[one]);
    tell(newest ? creatures[newest].story : welcome());
  }

  /** @type {(creature: Omit<Creature, "picture">, picture: Child) => Child} */
  function dweller({ x, y, story: words }, picture) {
    /** @param {any} event */
    const press = ({ currentTarget }) => {
      sound("plop");
      bounce(currentTarget.firstChild);
      tell(words);
    };
    const style = { left: `${x}%`, top: `${y}%`, animationDelay: `${-x / 20}s` };
    return pressable(words, press, { class: "dweller", "aria-label": words, style }, picture);
  }

  arrive();
  showScreen(() => [
    h(
      "nav",
      { id: "players", class: "player-strip", "aria-label": _("Who is playing?") },
      playerStrip(arrive),
    ),
    h(
      "div",
      { id: "pond", class: "pond" },
      art("pond", "scene"),
      dweller({ x: 50, y: 58, story: welcome() }, face(me().animal)),
      deeds().map((deed) => dweller(creatures[deed], art("pond", creatures[deed].picture))),
    ),
    h("p", { id: "story", class: "story panel", role: "status" }, story),
  ]);
}
