// The second half of a double tap must not act on whatever the first has brought under the thumb.

export const SETTLE_MS = 600;

/**
 * Once a control that matches `selector` is pressed, its place takes no tap, nor it a second Enter, until the
 * screen has had time to be seen. Returns a function that says whether that time is still running.
 * @param {HTMLElement | Document} root @param {string} selector
 */
export function guardTaps(root, selector) {
  const shield = document.createElement("div");
  /** @type {Element | null} */
  let pressed = null;
  let timer = 0;
  function settle() {
    clearTimeout(timer);
    shield.remove();
    pressed = null;
  }
  /** @param {Event} event */
  function clicked(event) {
    const control = event.target instanceof Element ? event.target.closest(selector) : null;
    if (control && control === pressed) return event.stopPropagation();
    if (event.target === shield) return;
    settle();
    if (!control) return;
    const { left, top, width, height } = control.getBoundingClientRect();
    shield.style.cssText = `position: fixed; z-index: 1000000; left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px; touch-action: manipulation`;
    document.body.append(shield);
    [pressed, timer] = [control, setTimeout(settle, SETTLE_MS)];
  }
  root.addEventListener("click", clicked, true);
  return () => pressed !== null;
}
