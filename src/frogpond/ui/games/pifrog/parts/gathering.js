/** PiFroG on a gathering's screens. */

/** @import {GatheringPart} from "../../../features/gathering/types.js" */

import { art } from "../../../kit/art.js";
import { h, range } from "../../../kit/view.js";
import { CREATURES, degrees, HOME_ART, SIDE_NAMES, SIZE, squareAt } from "../notation.js";

/** @type {GatheringPart} */
export const part = {
  planControls: () => null,
  hasStrongerSide: (variant) => variant !== "even",
  side: (seat) => ({ title: SIDE_NAMES[seat], picture: art("faces", CREATURES[seat]) }),
  shape: () => 1.26,

  /** @param {import("../types.js").Snapshot} snapshot */
  picture({ view: { pieces, homes }, events }, [pigs, frogs]) {
    const touched = events.flatMap((event) => ("square" in event ? [event.square] : [event.from, event.to]));
    const squares = range(SIZE * SIZE).map((index) => {
      const square = squareAt(index % SIZE, SIZE - 1 - Math.floor(index / SIZE)) ?? "";
      const home = homes.findIndex((squares) => squares.includes(square));
      const side = pieces.findIndex((own) => square in own);
      const piece =
        side >= 0 &&
        art("pifrog", CREATURES[side], "art piece", { rotate: `${degrees(pieces[side][square])}deg` });
      const under = home >= 0 && art("pifrog", HOME_ART[home], "art home");
      return h("span", { class: touched.includes(square) && "last" }, under, piece);
    });
    return [frogs, h("div", { class: "mini-board", dir: "ltr" }, ...squares), pigs];
  },
};
