/** Animating a Frogiz action's events, one after another. */

/** @import {Event, Snapshot, Turned, View} from "../types.js" */
/** @import {FrogizScene} from "./scene.js" */

import { faceOf, nameOf } from "../../../features/players/characters.js";
import { make } from "../../../kit/elements.js";
import { _, listOf } from "../../../kit/i18n.js";
import { animate, bounce, pause } from "../../../kit/motion.js";
import { sound } from "../../../kit/sound.js";
import { h } from "../../../kit/view.js";
import { describeEvent } from "../event_words.js";
import { countsThings } from "../help_levels.js";
import { cardName, faceDown, faceUp, fly } from "./cards.js";

export class EventAnimation {
  /** @type {Turned[][]} By seat, the cards that last chance has turned over so far. */
  #turned = [];

  /**
   * @param {FrogizScene} scene
   * @param {Snapshot} before
   * @param {Snapshot} after
   */
  constructor(scene, before, after) {
    this.scene = scene;
    this.before = before;
    this.after = after;
    /** The table after the events that have been shown so far. */
    this.view = structuredClone(before.view);
  }

  async run() {
    for (const event of this.after.events) await this.#act(event);
    // Someone else's card stays up long enough to be seen.
    if (!this.before.legal_actions.length && this.after.view.hand) {
      this.scene.paint(this.before, this.after.view);
      await pause(0.9);
    }
  }

  /** @param {Partial<View>} changes */
  #paint(changes = {}) {
    this.scene.paint(this.before, Object.assign(this.view, changes), this.#turned);
  }

  /** @param {string} card */
  #held(card, useless = false) {
    return faceUp(card, useless, countsThings(this.before));
  }

  /** @param {number} seat */
  #name(seat) {
    return nameOf(this.after.seats, seat);
  }

  /** @param {Event} event */
  async #act(event) {
    const { piles, stage } = this.scene;
    const words = describeEvent(event, this.after.seats);
    if (words) stage.announce(words);
    switch (event.type) {
      case "reshuffle":
        this.#paint({ garbage: this.view.garbage.slice(-1) });
        await fly(faceDown(), piles.garbage, piles.draw, { hop: true });
        return this.#paint({ draw_pile: event.cards });
      case "draw":
        sound("flip");
        this.#paint({ draw_pile: this.view.draw_pile - 1 });
        return fly(this.#held(event.card), piles.draw, piles.hand, { back: faceDown() });
      case "take":
        sound("flip");
        this.#paint({ garbage: this.view.garbage.slice(0, -1) });
        return fly(this.#held(event.card), piles.garbage, piles.hand);
      case "place":
        return this.#place(event);
      case "discard":
        this.#paint({ hand: null });
        await fly(this.#held(event.card, true), piles.hand, piles.garbage);
        sound("plop");
        return this.#paint({ garbage: this.after.view.garbage });
      case "row_complete":
        return this.#rowComplete(event.seat, event.first);
      case "last_chance":
        return this.#lastChance(event.seat, event.cards, event.advances);
      case "expose":
        for (const { slot, card } of event.cards) this.view.rows[event.seat][slot - 1] = card;
        this.#paint();
        return pause(1);
      case "round_end":
        return this.#roundEnd(event.advanced);
      case "deal":
        return this.#deal();
    }
  }

  /** @param {Extract<Event, {type: "place"}>} event */
  async #place({ seat, slot, card, lifted, freed_frog: freed }) {
    const { piles, areas } = this.scene;
    const place = areas[seat].slots[slot - 1];
    this.#paint({ hand: null });
    await fly(faceUp(card), piles.hand, place);
    sound(freed ? "hop" : "flip");
    this.view.rows[seat][slot - 1] = card;
    this.#paint();
    await fly(
      this.#held(lifted),
      place,
      piles.hand,
      freed ? { hop: true } : { back: areas[seat].back(slot) },
    );
    this.#paint({ hand: lifted, useful: this.after.view.useful });
  }

  /**
   * @param {number} seat
   * @param {boolean} first
   */
  async #rowComplete(seat, first) {
    const name = this.#name(seat);
    sound("chime");
    const wave = this.scene.areas[seat].slots.map((slot, index) =>
      pause(index * 0.15).then(() => bounce(slot)),
    );
    const words = first
      ? _("{name} has a full row! Everyone else gets one last turn.", { name })
      : _("{name} has a full row too!", { name });
    await Promise.all([...wave, this.#banner(seat, words, first ? 6 : 3.5)]);
  }

  /**
   * @param {number} seat
   * @param {Turned[]} cards
   * @param {boolean} advances
   */
  async #lastChance(seat, cards, advances) {
    const area = this.scene.areas[seat];
    const name = this.#name(seat);
    this.scene.spotlight(seat);
    await this.#banner(seat, _("Last chance for {name}!", { name }), 3.5);
    let hopeful = true;
    for (const [index, { slot, card, right }] of cards.entries()) {
      const place = area.slots[slot - 1];
      // Cards turn slowly until one is wrong, since the rest cannot change the result.
      await pause(hopeful ? 1 : 0);
      sound("flip");
      place.classList.add("lifted");
      await fly(faceUp(card), place, place, { back: area.back(slot), beats: hopeful ? 1.3 : 0.6 });
      this.view.rows[seat][slot - 1] = card;
      this.#turned[seat] = cards.slice(0, index + 1);
      this.#paint();
      this.scene.stage.announce(_("Slot {number}: {card}", { number: slot, card: cardName(card) }));
      if (hopeful) sound(right ? "turn" : "oops");
      hopeful &&= right;
    }
    if (advances) {
      sound("chime");
      await this.#banner(seat, _("What luck! Every card is right."), 3.5);
    } else await pause(1.5);
    this.scene.spotlight(null);
  }

  /** @param {number[]} advanced */
  async #roundEnd(advanced) {
    const { areas, stage } = this.scene;
    const words = _("One lily pad further: {names}", {
      names: listOf(advanced.map((seat) => this.#name(seat))),
    });
    stage.say(words, true);
    sound("hop");
    const view = this.after.view;
    this.#paint({ steps_left: view.steps_left, advanced: view.advanced });
    const leap = { transform: ["translateX(-85%)", "translate(-42%, -130%) scale(1.7)", "none"] };
    await Promise.all(advanced.map((seat) => animate(areas[seat].hopper, leap, 2)));
    await pause(this.after.legal_actions.length ? 1 : 3.5);
  }

  async #deal() {
    const { piles, areas } = this.scene;
    this.#paint(structuredClone(this.after.view));
    const slots = areas.flatMap((area) => area.slots);
    for (const slot of slots) slot.classList.add("lifted");
    await Promise.all(
      slots.map(async (slot, index) => {
        await pause((index / slots.length) * 1.6);
        if (index % 3 === 0) sound("flip");
        const area = areas.find((each) => each.slots.includes(slot)) ?? areas[0];
        await fly(area.back(Number(slot.dataset.slot)), piles.draw, slot);
        slot.classList.remove("lifted");
      }),
    );
  }

  /**
   * @param {number} seat
   * @param {string} words
   * @param {number} beats
   */
  async #banner(seat, words, beats) {
    const banner = make(
      "div",
      { class: "banner", dir: document.dir, "aria-hidden": "true" },
      faceOf(this.after.seats, seat),
      h("p", {}, words),
    );
    this.scene.stage.say(words, true);
    this.scene.piles.element.append(banner);
    await pause(beats);
    banner.remove();
  }
}
