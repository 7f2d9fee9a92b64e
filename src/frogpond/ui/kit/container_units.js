/** Safari before 16 has no container queries, from which Frogiz's cards take their size. */

const observer = CSS.supports("container-type", "size")
  ? null
  : new ResizeObserver((entries) => {
      for (const { target, contentRect } of entries) {
        if (!target.isConnected) observer?.unobserve(target);
        const { style } = /** @type {HTMLElement} */ (target);
        style.setProperty("--container-width", `${contentRect.width}px`);
        style.setProperty("--container-height", `${contentRect.height}px`);
      }
    });

/**
 * There, tell a size container's contents its size. They read it as `var(--container-width, 100cqw)`.
 * @param {HTMLElement} container
 */
export function sizeContainer(container) {
  if (observer) container.style.contain = "size layout";
  observer?.observe(container);
  return container;
}
