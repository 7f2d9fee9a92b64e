/** Changing one page's stylesheets for another's, with no moment at which either is unstyled. */

const SWITCHED_OFF = "not all";

/**
 * The dark theme's sheet belongs to no page, and stays last.
 * @param {Document} page
 * @returns {HTMLLinkElement[]}
 */
const sheetsOf = (page) => Array.from(page.querySelectorAll("link[rel=stylesheet]:not(#dark-theme)"));

/** @param {Element} link */
const hrefOf = (link) => link.getAttribute("href");

/**
 * Download the sheets that a page needs and the document lacks, without applying them yet.
 * @param {Document} page
 * @param {AbortSignal} signal Takes them out again.
 * @returns {Promise<() => void>} A function that applies them, and drops those that the page does not use.
 */
export async function loadStylesheets(page, signal) {
  const present = sheetsOf(document);
  /** @type {HTMLLinkElement[]} */
  const wanted = [];
  const loads = [];
  for (const sheet of sheetsOf(page)) {
    const link = present.find((each) => hrefOf(each) === hrefOf(sheet)) ?? document.importNode(sheet);
    if (!link.isConnected) {
      link.media = SWITCHED_OFF;
      loads.push(new Promise((onload, onerror) => Object.assign(link, { onload, onerror })));
      signal.addEventListener("abort", () => link.remove());
      (wanted.at(-1) ?? present[0]).after(link);
    }
    wanted.push(link);
  }
  await Promise.all(loads);
  return () => {
    for (const link of wanted) link.removeAttribute("media");
    for (const link of present) if (!wanted.includes(link)) link.remove();
  };
}
