/** Opening a link that is pasted in. On iOS, one that is tapped goes to Safari, and never to the app. */

import { go } from "../../app/router.js";
import { backend } from "../../backend/backend.js";
import { button } from "../../kit/buttons.js";
import { _ } from "../../kit/i18n.js";
import { Refusal } from "../../kit/refusal.js";
import { openSheet, tellInSheet } from "../../kit/sheet.js";
import { h } from "../../kit/view.js";

/**
 * The address of this app's that a message names, whatever words and punctuation stand around it.
 * @param {string} text
 */
export function addressIn(text) {
  for (const [found] of text.matchAll(/https?:\/\/[^\s<>"]+/g)) {
    const url = found.replace(/[.,;:!)\]'’”]+$/, "");
    // A game by message is whole in its link, whichever site wrote that.
    const address = (backend.messages && url.match(/#(\/message\/.*)/)?.[1]) || backend.address(url);
    if (address && address !== "/") return address;
  }
  return null;
}

export function askForLink() {
  let text = "";
  const oninput = (/** @type {any} */ { target }) => {
    text = target.value;
  };
  const open = () => {
    const address = addressIn(text);
    if (address) return go(address);
    tellInSheet(
      new Refusal("no_link", _("That is not a link to a game of this Frogpond. Copy the whole link.")),
    );
  };
  openSheet(
    _("Paste a link"),
    h(
      "label",
      { class: "stack" },
      _("Copy the link from your message, and paste it here:"),
      h("input", {
        type: "text",
        inputmode: "url",
        class: "name-field",
        dir: "ltr",
        autocapitalize: "off",
        oninput,
      }),
    ),
    button("play", _("Open"), open, "go"),
  );
}
