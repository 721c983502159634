// Keeping a phone's copy of the scripts: there with no connection, and never older than the club's.

const BUILD = new URL("..", import.meta.url).pathname.split("/").at(-2);
const RELOAD_GAP_MS = 30_000;
const TAKE_OVER_MS = 3000;

/** Needs HTTPS or localhost. */
export const canOpenOffline = () => "serviceWorker" in navigator;

export function keepOfflineCopy() {
  if (!canOpenOffline()) return;
  navigator.serviceWorker
    .register("pocket-worker.js")
    // Chromium now and then leaves a new worker waiting although it asked to take over, so it asks again.
    .then((workers) => setInterval(() => workers?.waiting?.postMessage("take over"), TAKE_OVER_MS))
    .catch(() => {});
}

/** What is typed or waiting is in storage, and so outlasts the reload. @param {string | undefined} build */
export function reloadUnless(build) {
  if (!build || build === BUILD) return;
  try {
    // On a link too slow for the new page to arrive, reloading must not become all that happens.
    if (Math.abs(Date.now() - Number(sessionStorage.getItem("clubhouse-reloaded"))) < RELOAD_GAP_MS) return;
    sessionStorage.setItem("clubhouse-reloaded", String(Date.now()));
    location.reload();
  } catch {} // with storage off, nothing would stop the reloads
}
