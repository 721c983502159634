// The browser's storage. Where it is off or full, what is in memory lasts as long as the page.

/** @type {(prefix: string) => string[]} */
export function storedKeys(prefix) {
  try {
    return Object.keys(localStorage).filter((name) => name.startsWith(prefix));
  } catch {
    return [];
  }
}

/** @type {(name: string) => any} One value, or null. */
export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(name) ?? "null");
  } catch {
    return null;
  }
}

/** @type {(name: string, value: unknown) => boolean} Null removes it. Returns whether that worked. */
export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(name);
    else localStorage.setItem(name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
