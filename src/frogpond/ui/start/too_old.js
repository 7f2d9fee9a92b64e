// biome-ignore-all lint/complexity/useArrowFunction: old browsers must parse this file.
/**
 * Shows the frame's message for a browser that cannot run the static site. It is no module, and keeps to
 * what the oldest browsers can parse.
 */

(function () {
  // The smallest WebAssembly module that has a vector type, which the engine needs.
  var VECTORS = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];

  function hasModuleWorkers() {
    var asked = false;
    var options = Object.defineProperty({}, "type", {
      get: function () {
        asked = true;
        return "none";
      },
    });
    try {
      new Worker("", options); // The type is read and refused, so no worker starts.
    } catch (_error) {}
    return asked;
  }

  function canPlay() {
    try {
      return (
        WebAssembly.validate(new Uint8Array(VECTORS)) &&
        "Tag" in WebAssembly &&
        "BroadcastChannel" in window &&
        "HTMLDialogElement" in window &&
        CSS.supports("container-type", "size") &&
        hasModuleWorkers()
      );
    } catch (_error) {
      return false;
    }
  }

  var message = document.getElementById("too-old");
  if (!message || canPlay()) return;
  document.documentElement.setAttribute("data-too-old", "yes");
  message.removeAttribute("hidden");
})();
