/** Making a variant, or changing a kept one. Unfinished work lasts through Back and a reload. */

/** @import {Screen} from "../app/types.js" */
/** @import {Choices} from "../setup/plan.js" */

import { whileOpen } from "../app/lifetime.js";
import { go } from "../app/router.js";
import { backend } from "../backend/backend.js";
import { button, byId, fill, h } from "../lib/dom.js";
import { nameField } from "../lib/fields.js";
import { _ } from "../lib/i18n.js";
import { showLink } from "../lib/link_sheet.js";
import { wiggle } from "../lib/motion.js";
import { fingerprint } from "../lib/same.js";
import { wireBar } from "../lib/settings.js";
import { closeSheet, openSheet, toast, toastReason } from "../lib/sheet.js";
import { recall, remember } from "../lib/storage.js";
import { changedOptions, houseRules } from "../setup/house_rules.js";
import { recallPlan, rememberPlan } from "../setup/plan.js";
import { asVariant, deleteVariant, findVariant, keepVariant, variantAddress } from "../setup/variants.js";

/** @param {Screen<Choices>} screen */
export async function open({ data: choices, address, game }) {
  const tools = game.setup.variants;
  if (!tools) throw new Error(`${game.name} has presets, but its scripts have no editor`);
  const editor = await whileOpen(tools.loadEditor());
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
  const problem = byId("problem");
  const saveDraft = () => remember(draftKey, { origin: fingerprint(origin), name, options });

  /** A house rule that is as usual is left out, and so stays open to whoever plays the variant. */
  function variant() {
    const own = [
      ...(tools?.edited ?? []),
      ...changedOptions(choices.options, options).map((each) => each.name),
    ];
    return asVariant(
      { name, options: Object.fromEntries(own.map((each) => [each, options[each]])) },
      choices,
    );
  }

  /** Show the rules' reason against the options, and answer whether there is none. */
  async function check({ inBackground = true } = {}) {
    const ticket = ++checks;
    const reason = await editor.whyNot(options, inBackground);
    if (ticket === checks) problem.textContent = reason ?? "";
    return reason === null && ticket === checks;
  }

  /** @param {() => unknown} action It is for a variant that can be played. */
  const ifSound = (action) => async () => {
    try {
      if (await check({ inBackground: false })) await action();
      else wiggle(problem);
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

  function draw() {
    const rules = choices.options.filter((option) => !tools?.edited.includes(option.name));
    fill(byId("drawing"), ...editor.controls(options, choices.options, set));
    fill(byId("house-rules"), ...houseRules(rules, game.setup, options, set));
  }

  function startAgain() {
    options = editor.complete(origin.options, choices.options);
    saveDraft();
    draw();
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
    openSheet(
      _("Delete this variant?"),
      h("p", {}, h("bdi", {}, origin.name)),
      h(
        "div",
        { class: "button-row" },
        button("trash", _("Delete"), remove),
        button("close", _("Cancel"), closeSheet, "go"),
      ),
    );
  }

  wireBar();
  draw();
  fill(
    byId("name"),
    h("span", {}, _("Name")),
    nameField(_("Name"), name, _("My variant"), (typed) => {
      name = typed;
      saveDraft();
    }),
  );
  fill(
    byId("more"),
    button("link", _("Share"), ifSound(share)),
    button("undo", _("Undo all changes"), startAgain),
    edited && button("trash", _("Delete"), () => askToDelete(edited.id)),
  );
  problem.after(button("check", _("Keep"), ifSound(keep), "go start"));
  if (resumed) check();
}
