/** The page's side of a test's taps. `Device` runs it before the page's own scripts. */

{
  const PATIENCE_MS = 20_000;
  const PARTS_OF_A_TAP = "pointerdown touchstart mousedown pointerup touchend mouseup click".split(" ");
  // Taken now, because a test may put a false clock in their place.
  const { get: realStamp } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
  const later = setTimeout.bind(window);

  let skippedMs = 0;
  let aimedAt = null;
  let missed = false;

  // The page knows a double tap by its events' time stamps, so a pause between taps need not be sat out.
  Object.defineProperty(UIEvent.prototype, "timeStamp", {
    configurable: true,
    get() {
      return realStamp.call(this) + skippedMs;
    },
  });

  // News may move or replace a target while the finger is on its way. Such a tap never reaches the page.
  for (const type of PARTS_OF_A_TAP) {
    const stopIfMissed = (event) => {
      if (!event.isTrusted) return;
      if (aimedAt) missed = !aimedAt.contains(event.target);
      aimedAt = null;
      if (!missed) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    addEventListener(type, stopIfMissed, true);
  }

  window.finger = {
    /** The next tap is not the second half of a double tap. */
    pause() {
      skippedMs += 60_000;
    },

    /** A target's middle, or null if something covers it. */
    middleOf(target) {
      for (const each of document.getAnimations()) if (each.animationName === "appear") each.finish();
      target.scrollIntoView({ block: "nearest" });
      const box = target.getBoundingClientRect();
      const middle = [box.x + box.width / 2, box.y + box.height / 2];
      return target.contains(document.elementFromPoint(...middle)) ? middle : null;
    },

    /** Its middle once nothing covers it, or null if it is replaced first. */
    async aim(target, mustHit) {
      for (let waited = 0; waited < PATIENCE_MS; waited += 20) {
        if (!target.isConnected) return null;
        const middle = this.middleOf(target);
        if (middle) {
          this.pause();
          if (mustHit) aimedAt = target;
          return middle;
        }
        await new Promise((done) => later(done, 20));
      }
      throw new Error(`covered or off the screen: ${target.outerHTML}`);
    },

    /** Whether the last tap missed. */
    lift() {
      const answer = missed;
      [aimedAt, missed] = [null, false];
      return answer;
    },
  };
}
