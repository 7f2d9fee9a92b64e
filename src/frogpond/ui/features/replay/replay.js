/** A finished game, stepped through on the real table. */

/** @import {Replay, ReplayTools, Screen} from "../../app/types.js" */
/** @import {PastMoment} from "../../backend/types.js" */
/** @import {Details} from "../files/occasion.js" */

import { onMenu } from "../../app/frame.js";
import { linkButton } from "../../app/links.js";
import { keepAddress } from "../../app/router.js";
import { backend } from "../../backend/backend.js";
import { button } from "../../kit/buttons.js";
import { _ } from "../../kit/i18n.js";
import { later, whileOpen } from "../../kit/lifetime.js";
import { pause } from "../../kit/motion.js";
import { openSheet, toastReason } from "../../kit/sheet.js";
import { h } from "../../kit/view.js";
import { dayOf, occasionOf } from "../files/occasion.js";
import { recordButton } from "../files/record_button.js";
import { shareReplay } from "../seats/guests.js";
import { openSettings } from "../settings/settings.js";
import { asSnapshot } from "../stage/as_snapshot.js";
import { Stage } from "../stage/stage.js";
import { placeIn, Stepper } from "../stage/stepper.js";

const MOMENTS_A_REQUEST = 100;
// Even at the instant speed, each step of a replay that plays by itself can be seen.
const SHORTEST_STEP_MS = 60;

/** @param {Screen<Replay["data"] & {first: PastMoment[]}, new (replay: Replay) => ReplayTools>} screen */
export async function open({ data, address, game, parts: [Tools], signal }) {
  const { table, line } = data;
  let [page] = address.split("#");
  const batches = new Map([[0, Promise.resolve(data.first)]]);
  let near = Math.max(
    0,
    table.seats.findIndex((seat) => seat.yours),
  );
  /** @type {ReplayTools | undefined} */
  let tools;

  /** @param {number} at */
  async function snapshotAt(at) {
    const start = at - (at % MOMENTS_A_REQUEST);
    const coming = batches.get(start) ?? backend.replay(table.id, start);
    batches.set(start, coming);
    try {
      const moment = (await coming)[at - start];
      const seats = table.seats.map((seat, number) => ({ ...seat, yours: number === near, connected: null }));
      return asSnapshot(game.name, { ...moment, view: tools?.view?.(moment) ?? moment.view }, at, seats);
    } catch (error) {
      batches.delete(start);
      throw error;
    }
  }

  const here = () => `${page}#${stepper.at}`;

  function keepReview() {
    page = `/t/${table.id}/replay?review`;
    keepAddress(stepper.at || place !== null ? here() : page);
  }

  async function redraw() {
    const { at } = stepper;
    tools?.onStep?.();
    keepAddress(here());
    try {
      const snapshot = await snapshotAt(at);
      if (stepper.at === at) stage.skipTo(snapshot);
    } catch (error) {
      stepper.go(stage.snapshot.actions);
      toastReason(error);
    }
  }

  function turnTable() {
    near = (near + 1) % table.seats.length;
    redraw();
  }

  const share = () => shareReplay(table.id).catch(toastReason);

  const place = placeIn(address, table.actions);
  const start = place ?? 0;
  /** @type {Promise<Details>} The game can be replayed without them. */
  const described = backend.record(table.id).then(JSON.parse, (error) => {
    toastReason(error);
    return {};
  });
  const [first, details] = await whileOpen(Promise.all([snapshotAt(start), described]));
  const day = dayOf(details);
  const stepper = new Stepper(redraw, true, signal);
  stepper.set(start, table.actions);
  /** @type {Stage} */
  const stage = new Stage(game.Scene, first, {
    play: async (action) => tools?.play?.(action),
    why: async (action) => tools?.why?.(action) ?? null,
    prompt: (snapshot) => tools?.prompt?.(snapshot),
    title: (snapshot) => [...stage.scene.title(snapshot), day && h("small", { class: "day" }, " ", day)],
    stepped: true,
  });
  stage.root.classList.add("stepped", "replay");
  const replay = { stage, stepper, data, details, redraw, address: here, keepReview };
  tools = new Tools(replay);

  stage.onRest(async ({ actions }) => {
    if (!stepper.playing) return;
    await pause(tools.beatsBetweenSteps);
    later(() => stepper.playing && stepper.at === actions && stepper.go(actions + 1, true), SHORTEST_STEP_MS);
  });

  onMenu(() =>
    openSheet(
      _("Menu"),
      occasionOf(details) && h("p", { class: "occasion" }, occasionOf(details)),
      h(
        "div",
        { class: "menu" },
        backend.isShared(table.id) && button("link", _("Share"), share),
        recordButton(table),
        ...(tools.menuLinks?.() ?? []),
        button("swap", _("Turn the table"), turnTable),
        linkButton("trophy", _("Show the result"), `/t/${table.id}`),
        button("sliders", _("Settings"), openSettings),
      ),
    ),
  );
  stage.start();
  if (line.actions.length && new URLSearchParams(page.split("?")[1]).has("review")) tools.review?.();
}
