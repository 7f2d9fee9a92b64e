/** Making a variant, or changing a kept one. Unfinished work lasts through Back and a reload. */

/** @import {Screen, VariantEditor} from "../../app/types.js" */
/** @import {Choices} from "../setup/plan.js" */

import { showScreen } from "../../app/frame.js";
import { go } from "../../app/router.js";
import { backend } from "../../backend/backend.js";
import { button } from "../../kit/buttons.js";
import { byId } from "../../kit/elements.js";
import { fold, nameField } from "../../kit/fields.js";
import { _ } from "../../kit/i18n.js";
import { wiggle } from "../../kit/motion.js";
import { askFirst, toast, toastReason } from "../../kit/sheet.js";
import { h, redraw } from "../../kit/view.js";
import { recall, remember } from "../../storage/device.js";
import { fingerprint } from "../../storage/same.js";
import { showLink } from "../seats/link_sheet.js";
import { changedOptions, houseRules } from "../setup/house_rules.js";
import { recallPlan, rememberPlan } from "../setup/plan.js";
import { asVariant, deleteVariant, findVariant, keepVariant, variantAddress } from "./variants.js";

/** @param {Screen<Choices, VariantEditor>} screen */
export function open({ data: choices, address, game, parts: [editor] }) {
  const drawn = game.setup.variants?.edited ?? [];
  const plan = recallPlan(game, choices);
  const id = new URLSearchParams(address.split("?")[1]).get("edit") ?? "";
  const asked = findVariant(game, choices, id);
  if (id && asked.id !== id) toast(_("That variant is not kept on this device, so this is a new one."));
  const edited = asked.kept ? asked : null;
  const origin = edited ?? {
    name: "",
    options: { ...plan.rules, ...findVariant(game, choices, plan.variant).options },
  };
  const draftKey = `variantDraft:${game.name}`;
  const stored = recall(draftKey, /** @type {Record<string, any>} */ ({}));
  const resumed = stored.origin === fingerprint(origin);
  let name = resumed && typeof stored.name === "string" ? stored.name : origin.name;
  let options = editor.complete(
    resumed ? asVariant(stored, choices).options : origin.options,
    choices.options,
  );
  let checks = 0;
  let problem = "";
  const controls = editor.form();
  const saveDraft = () => remember(draftKey, { origin: fingerprint(origin), name, options });

  /** A house rule that is as usual is left out, and so stays open to whoever plays the variant. */
  function variant() {
    const own = [...drawn, ...changedOptions(choices.options, options).map((each) => each.name)];
    return asVariant(
      { name, options: Object.fromEntries(own.map((each) => [each, options[each]])) },
      choices,
    );
  }

  /** Show the rules' reason against the options, and answer whether there is none. */
  async function check({ inBackground = true } = {}) {
    const ticket = ++checks;
    const reason = await editor.whyNot(options, inBackground);
    if (ticket === checks) problem = reason ?? "";
    redraw();
    return reason === null && ticket === checks;
  }

  /** @param {() => unknown} action It is for a variant that can be played. */
  const ifSound = (action) => async () => {
    try {
      if (await check({ inBackground: false })) await action();
      else wiggle(byId("problem"));
    } catch (error) {
      toastReason(error);
    }
  };

  /** @type {(option: string, value: unknown) => void} */
  const set = (option, value) => {
    options = { ...options, [option]: value };
    saveDraft();
    check();
  };

  function startAgain() {
    options = editor.complete(origin.options, choices.options);
    saveDraft();
    check();
  }

  /** @param {string} id The variant that the set-up form is to show as chosen. */
  function leaveWith(id) {
    remember(draftKey, null);
    rememberPlan(game, { ...recallPlan(game, choices), variant: id });
    return go(`/new/${game.name}/setup`);
  }

  const keep = () => leaveWith(keepVariant(game, choices, variant(), edited?.id));

  async function share() {
    const link = await backend.linkTo(variantAddress(game, variant()));
    showLink(_("Share this variant"), link, _("Whoever opens the link can play this variant, and keep it."));
  }

  /** @param {string} id */
  function askToDelete(id) {
    const remove = () => {
      deleteVariant(game, id);
      return leaveWith(plan.variant === id ? "" : plan.variant);
    };
    askFirst(_("Delete this variant?"), `\u2068${origin.name}\u2069`, _("Delete"), remove);
  }

  /** @param {string} typed */
  const rename = (typed) => {
    name = typed;
    saveDraft();
  };
  const rules = choices.options.filter((option) => !drawn.includes(option.name));

  showScreen(() => [
    h("div", { id: "drawing", class: "variant-drawing" }, controls(options, choices.options, set)),
    h(
      "div",
      { class: "panel stack" },
      h(
        "label",
        { class: "variant-name" },
        h("span", {}, _("Name")),
        nameField(_("Name"), name, _("My variant"), rename),
      ),
      h(
        "div",
        { id: "more", class: "button-row" },
        button("link", _("Share"), ifSound(share)),
        button("undo", _("Undo all changes"), startAgain),
        edited && button("trash", _("Delete"), () => askToDelete(edited.id)),
      ),
    ),
    fold(_("House rules"), { id: "house-rules" }, houseRules(rules, game.setup, options, set)),
    h(
      "div",
      { class: "verdict" },
      button("check", _("Keep"), ifSound(keep), "go start"),
      h("p", { id: "problem", class: "problem-line", role: "alert" }, problem),
    ),
  ]);
  if (resumed) check();
}
