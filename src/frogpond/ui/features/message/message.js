/** A link that holds a game. It leads on to that game's table here, or says why it does not. */

/** @import {Screen} from "../../app/types.js" */
/** @import {Messages, Placed} from "../../backend/backend.js" */
/** @import {Person} from "../../backend/types.js" */

import { showScreen } from "../../app/frame.js";
import { linkButton } from "../../app/links.js";
import { goInstead } from "../../app/router.js";
import { backend } from "../../backend/backend.js";
import { art } from "../../kit/art.js";
import { button, buttonRow } from "../../kit/buttons.js";
import { _ } from "../../kit/i18n.js";
import { whileOpen } from "../../kit/lifetime.js";
import { reasonOf } from "../../kit/refusal.js";
import { h, redraw } from "../../kit/view.js";
import { speak } from "../../kit/voice.js";
import { faceOf, nameOf } from "../players/characters.js";
import { joiningChoices, joiningWords } from "../players/joining.js";

/** @type {Record<string, (name: string) => string>} */
const WORDS = {
  new: (name) => _("{name} asks you to play.", { name }),
  old: () => _("This link is an old one. The game has gone on since then."),
  own: () => _("This is your own link. Send it to the other player."),
  other_line: () => _("In this link, the game went another way. Your game is as it was."),
};

/** @param {Screen<null>} screen */
export async function open({ address }) {
  const [, text = ""] = address.split("#");
  /** @type {Placed | undefined} */
  let placed;
  let problem = "";

  /** @type {(guest: Person | null, keepBoth?: boolean) => Promise<void>} */
  async function place(guest, keepBoth = false) {
    try {
      const found = await whileOpen(/** @type {Messages} */ (backend.messages).place(text, guest, keepBoth));
      if (found.relation in WORDS) placed = found;
      else await goInstead(`/t/${found.id}#${found.relation === "same" ? "seen" : `move=${text}`}`);
    } catch (error) {
      problem = reasonOf(error);
    }
    speak(words());
    redraw();
  }

  const words = () => problem || (placed ? WORDS[placed.relation](nameOf([placed.sender], 0)) : "");
  const choices = joiningChoices((guest) => place(guest));

  await place(null);
  showScreen(() => {
    const picture = placed && !problem ? faceOf([placed.sender], 0) : art("faces", "react-think", "face");
    const isNew = placed?.relation === "new";
    return [
      h("section", { id: "message", class: "panel stack sender" }, picture, h("h2", {}, words())),
      placed && isNew
        ? h("section", { class: "panel stack" }, h("h2", {}, joiningWords()), choices([placed.sender.animal]))
        : buttonRow(
            placed
              ? linkButton("play", _("Go to the game"), `/t/${placed.id}`, "go")
              : linkButton("home", _("Home"), "/", "go"),
            placed?.relation === "other_line" &&
              button("plus", _("Keep both games"), () => place(null, true)),
          ),
    ];
  });
}
