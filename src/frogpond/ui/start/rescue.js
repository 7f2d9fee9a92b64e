// Reloads a page whose files the host has dropped for a newer version's. The build puts this in the frame
// itself, since any other file may be one of those that are gone.
{
  const editionIn = (/** @type {string} */ html) => html.match(/v-[0-9a-f]{12}/)?.[0];

  addEventListener("not-loaded", async () => {
    const ours = editionIn(document.head.innerHTML);
    const theirs = await fetch(location.href, { cache: "reload" })
      .then(async (response) => editionIn(await response.text()))
      .catch(() => ours);
    if (theirs && theirs !== ours) location.reload();
    else if (!document.documentElement.dataset.tooOld)
      document.getElementById("not-loaded")?.removeAttribute("hidden");
  });

  addEventListener(
    "error",
    ({ target }) => target instanceof HTMLScriptElement && dispatchEvent(new Event("not-loaded")),
    { capture: true },
  );
}
