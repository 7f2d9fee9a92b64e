/** Seats, who is youngest, and house rules. Every change is remembered. */

/** @import {Form} from "../setup/seats.js" */

import { byId, embedded, fill } from "../lib/dom.js";
import { rememberMe } from "../lib/player.js";
import { wireBar } from "../lib/settings.js";
import { expectedLength, fairnessButton } from "../setup/findings.js";
import { recallPlan, rememberPlan, start } from "../setup/plan.js";
import { houseRules, lengthChoice } from "../setup/rules.js";
import { seatCards } from "../setup/seats.js";

/** @type {Pick<Form, "game" | "bots" | "findings">} */
const { game, bots, findings } = embedded();
const plan = recallPlan(game);

/** @type {Form} */
const form = {
  game,
  bots,
  findings,
  plan,
  save() {
    rememberPlan(game, plan);
    const first = plan.seats.find((seat) => seat.kind === "here");
    if (first) rememberMe(first);
  },
  redraw() {
    const controls = () => [...byId("form").querySelectorAll("button, input")];
    const focused = controls().indexOf(document.activeElement ?? document.body);
    form.save();
    draw();
    /** @type {HTMLElement | undefined} */ (controls()[focused])?.focus({ preventScroll: true });
  },
};

function draw() {
  fill(byId("length"), lengthChoice(form), expectedLength(form));
  fill(byId("seats"), ...seatCards(form), fairnessButton(form));
  fill(byId("house-rules"), ...houseRules(form));
}

wireBar();
draw();
byId("start").addEventListener("click", () => start(game, plan));
