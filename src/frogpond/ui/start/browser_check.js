// biome-ignore-all lint/complexity/useArrowFunction: old browsers must parse this file.
/**
 * Marks a browser that cannot run the served pages, so that their message shows. It is no module, and keeps to what
 * the oldest browsers can parse.
 */

(function () {
  // These came with Safari 15.4, as did much else that the pages use.
  if ("HTMLDialogElement" in window && "at" in Array.prototype && CSS.supports("height", "1dvh")) return;
  document.documentElement.setAttribute("data-too-old", "yes");
})();
