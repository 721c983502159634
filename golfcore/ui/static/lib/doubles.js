// New buttons appear where the old ones were. The second half of a double tap was not meant for them.

export const SETTLE_MS = 600;

/**
 * Returns the function that gives `element` the class `settling` for a moment, while it should take no tap.
 * @param {Element} element
 */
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
