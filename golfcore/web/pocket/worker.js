// Keeps the pocket page and its files, and answers for the club's pages when the club does not.

/** @type {any} The page's types do not describe a service worker. */
const worker = self;
/** @type {string[]} pocket.py writes the list in above this script. */
// @ts-expect-error
const files = FILES;
const CACHE = `clubhouse ${files[0]}`;
const POCKET = "/pocket";
// A silent cut never fails, so waiting must. The pocket page loses little by giving up sooner.
const POCKET_PATIENCE_MS = 1500;
const PATIENCE_MS = 5000;
// Nobody stands by the big screen to bring it back from another page.
const BIG_SCREEN = "/leaderboard";
const TRYING_AGAIN = `<!DOCTYPE html><html lang="en"><meta charset="utf-8"><meta http-equiv="refresh" content="3">
<title>Clubhouse</title><h1>Waiting for the club…</h1>`;

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll([POCKET, ...files]);
  await worker.skipWaiting();
}

/** @param {string} [but] */
async function dropCopies(but) {
  for (const name of await caches.keys()) if (name.startsWith("clubhouse ") && name !== but) await caches.delete(name);
}

async function activate() {
  await dropCopies(CACHE);
  await worker.clients.claim();
}

/** Null if the club is out of reach, or a proxy says that it is. @param {Request} request */
async function ask(request) {
  const answer = await fetch(request).catch(() => null);
  if (answer?.ok && !answer.headers.has("x-clubhouse")) {
    // Another app runs at this address now. Unsent scores are in storage, and stay there.
    await worker.registration.unregister();
    await dropCopies();
  }
  return answer && answer.status <= 501 ? answer : null;
}

/** The club is asked first, so that an upgrade shows at once. @param {Promise<Response | null>} answer @param {URL} url */
async function page(answer, { pathname, searchParams }) {
  if (pathname === BIG_SCREEN) return (await answer) ?? new Response(TRYING_AGAIN, { headers: { "content-type": "text/html" } });
  const isPocket = pathname === POCKET;
  const late = new Promise((resolve) => setTimeout(resolve, isPocket ? POCKET_PATIENCE_MS : PATIENCE_MS));
  const prompt = await Promise.race([answer, late]);
  if (prompt) return prompt;
  const kept = await caches.match(POCKET, { ignoreVary: true });
  if (!kept) return (await answer) ?? Response.error();
  if (isPocket) return kept;
  const pocket = new URL(POCKET, location.href);
  const game = searchParams.get("game");
  if (game && pathname === "/score") pocket.searchParams.set("game", game);
  if (game && pathname === "/solitaire") pocket.searchParams.set("solitaire", game);
  for (const [name, value] of searchParams) if (name === "invite" || name === "event") pocket.searchParams.set(name, value);
  return Response.redirect(pocket);
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (request.mode === "navigate" && request.method === "GET" && /^\/[a-z]*$/.test(url.pathname)) {
    const answer = ask(request);
    event.waitUntil(answer);
    event.respondWith(page(answer, url));
  } else if (files.includes(url.pathname)) {
    event.respondWith(caches.match(url.pathname, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
  }
});
