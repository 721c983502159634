// New buttons appear where the old ones were. The second half of a double tap was not meant for them.

export const SETTLE_MS = 600;

/** Returns the function that marks `element` as "settling" for a moment, while it should take no tap. @param {Element} element */
export function settler(element) {
  let timer = 0;
  return () => {
    element.classList.add("settling");
    clearTimeout(timer);
    timer = setTimeout(() => element.classList.remove("settling"), SETTLE_MS);
  };
}

/**
 * A keydown listener, for the capture phase, that swallows one of `keys` when it is held or pressed twice.
 * @param {string[]} keys
 */
export function secondPressGuard(keys) {
  let last = { key: "", at: 0 };
  return (/** @type {KeyboardEvent} */ event) => {
    const again = event.repeat || (event.key === last.key && event.timeStamp - last.at < SETTLE_MS);
    const inField = /** @type {Element} */ (event.composedPath()[0]).matches?.("input, textarea");
    if (again && !inField && keys.includes(event.key)) {
      event.preventDefault();
      event.stopPropagation();
    } else last = { key: event.key, at: event.timeStamp };
  };
}

/**
 * Once a control that matches `selector` is pressed, its place takes no tap, nor it a second Enter, until the
 * screen has had time to be seen.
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
    // The screen may have redrawn the same element as a key that repeats.
    if (event.target instanceof Node && pressed?.contains(event.target)) return event.stopPropagation();
    if (event.target === shield) return;
    settle();
    if (!control) return;
    const { left, top, width, height } = control.getBoundingClientRect();
    shield.style.cssText = `position: fixed; z-index: 1000000; left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px; touch-action: manipulation`;
    document.body.append(shield);
    [pressed, timer] = [control, setTimeout(settle, SETTLE_MS)];
  }
  root.addEventListener("click", clicked, true);
}
