/**
 * Views. A view is a function from a screen's state to what it shows, and Preact changes only what differs, so a
 * redraw leaves the focus, typed text and a tap in progress alone. Text only ever becomes text nodes.
 *
 * Every view is drawn again after each event that it handles. Whatever changes the state later calls `redraw`.
 */

import { h as createNode, options, render } from "./preact.js";

/**
 * @typedef {import("./preact.js").VNode<any>} Shown
 * @typedef {Shown | string | false | null | undefined | Child[]} Child
 * @typedef {Record<string, string | number | boolean | null | undefined | Record<string, string> |
 *   ((event: any) => unknown)>} Attributes A function under `onclick` and the like becomes a listener.
 */

export const h =
  /** @type {(tag: string | Function, attributes?: Attributes, ...children: Child[]) => Shown} */ (
    createNode
  );

/** @type {Map<Element, () => Child>} */
const views = new Map();
/** @type {WeakSet<Element>} */
const drawn = new WeakSet();

options.event = (event) => {
  queueMicrotask(redraw);
  return event;
};

/**
 * Keep a view drawn in an element, for as long as that is on the page.
 * @param {Element} root
 * @param {() => Child} view
 */
export function show(root, view) {
  views.set(root, view);
  fill(root, view());
}

export function redraw() {
  for (const [root, view] of views) {
    if (root.isConnected) fill(root, view());
    else views.delete(root);
  }
}

/**
 * Draw an element's contents once. If that takes away the control that has the focus, the nearest one gets it.
 * @param {Element} root
 * @param {Child[]} children
 */
export function fill(root, ...children) {
  const focused = document.activeElement;
  const around = [];
  for (let each = focused; each && root.contains(each); each = each.parentElement) around.push(each);
  // Preact would leave what the template put there.
  if (!drawn.has(root)) root.replaceChildren();
  drawn.add(root);
  render(children, root);
  if (!around.length || document.activeElement === focused) return;
  const left = around.find((each) => each.isConnected);
  const next = left === focused ? left : left?.querySelector("button:enabled, a[href]");
  /** @type {HTMLElement | null} */ (next ?? document.getElementById("status"))?.focus({
    preventScroll: true,
  });
}

/** @param {number} length */
export const range = (length) => Array.from({ length }, (_unused, index) => index);
