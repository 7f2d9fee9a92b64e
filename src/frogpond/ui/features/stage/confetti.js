/** A shower of stars, hearts and frogs for a winner. */

import { art } from "../../kit/art.js";
import { make } from "../../kit/elements.js";
import { moving } from "../../kit/motion.js";
import { range } from "../../kit/view.js";

const PIECES = 36;

export function celebrate() {
  if (!moving()) return;
  const star = () => art("icons", "star");
  const pictures = [star, () => art("faces", "frog"), star, () => art("faces", "react-heart")];
  const shower = make("div", { class: "confetti" });
  document.body.append(shower);
  const flights = range(PIECES).map((index) => {
    const piece = make("span", {}, pictures[index % pictures.length]());
    shower.append(piece);
    const from = index % 2 ? 0 : 100;
    const to = 50 + (50 - from) * (Math.random() * 1.6 - 0.7);
    const spin = (Math.random() - 0.5) * 720;
    const size = 0.6 + Math.random();
    /** @type {(share: number, height: number) => string} */
    const at = (share, height) =>
      `translate(${from + (to - from) * share}vw, ${height}vh) rotate(${spin * share}deg) scale(${size})`;
    return piece.animate(
      [
        { transform: at(0, 108), easing: "cubic-bezier(.2,.7,.5,1)" },
        { transform: at(0.6, 2 + Math.random() * 45), offset: 0.38, easing: "cubic-bezier(.5,0,.9,.6)" },
        { transform: at(1, 112) },
      ],
      { duration: 2300 + Math.random() * 1200, delay: Math.random() * 1100, fill: "both" },
    ).finished;
  });
  Promise.allSettled(flights).then(() => shower.remove());
}
