// Keeps the pocket page and its files, and answers for the club's pages when the club does not.

/** @type {any} The page's types do not describe a service worker. */
const worker = self;
/** @type {{ files: string[], home: string, rules: string, isSite: boolean, version: string }} pocket.py writes it in above this script. */
// @ts-expect-error
const settings = SETTINGS;
const [POCKET, RULES, ...files] = [settings.home, settings.rules, ...settings.files].map(
  (name) => new URL(name, location.href).pathname,
);
// Other sites on the same host keep copies too.
const OURS = `clubhouse ${files[0].slice(0, files[0].lastIndexOf("/static/"))}/static/`;
const CACHE = `clubhouse ${files[0]} ${settings.version}`;
const FOLDER = new URL(".", location.href).pathname;
// A silent cut never fails, so waiting must. The pocket page loses little by giving up sooner.
const POCKET_PATIENCE_MS = 1500;
const PATIENCE_MS = 5000;
// Nobody stands by the big screen to bring it back from another page.
const BIG_SCREEN = "/leaderboard";
const TRYING_AGAIN = `<!DOCTYPE html><html lang="en"><meta charset="utf-8"><meta http-equiv="refresh" content="3">
<title>Clubhouse</title><h1>Waiting for the club…</h1>`;

async function install() {
  const cache = await caches.open(CACHE);
  // The browser already has the page at the address that it opened, such as a game's, and so need not download it again.
  const open = (await worker.clients.matchAll({ includeUncontrolled: true })).map((/** @type {any} */ client) => client.url);
  const address = open.find((/** @type {string} */ url) => new URL(url).pathname === POCKET) ?? POCKET;
  // A host may have told the browser to keep the pages of the version before.
  const home = await fetch(address, { cache: "no-cache" });
  if (!home.ok) throw new Error("The page did not arrive.");
  await cache.put(POCKET, home);
  await cache.addAll([new Request(RULES, { cache: "no-cache" }), ...files]);
  await worker.skipWaiting();
}

/** @param {number} kept How many of the newest stay. */
async function dropCopies(kept) {
  const ours = (await caches.keys()).filter((name) => name.startsWith(OURS) && (!kept || name !== CACHE));
  for (const name of ours.reverse().slice(Math.max(0, kept - 1))) await caches.delete(name);
}

async function activate() {
  await dropCopies(settings.isSite ? 2 : 1); // a site's open page goes on with the version before
  await worker.clients.claim();
}

/** @param {string} path */
const keptCopy = (path) => caches.match(path, { cacheName: CACHE, ignoreVary: true });

/** Null if the club is out of reach, or a proxy says that it is. @param {Request} request */
async function ask(request) {
  const answer = await fetch(request).catch(() => null);
  if (answer?.ok && !answer.headers.has("x-clubhouse")) {
    // Another app runs at this address now. Unsent scores are in storage, and stay there.
    await worker.registration.unregister();
    await dropCopies(0);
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
  const kept = await keptCopy(pathname === RULES ? RULES : POCKET);
  if (!kept) return (await answer) ?? Response.error();
  if (isPocket || pathname === RULES) return kept;
  if (pathname === "/rules") return Response.redirect(RULES);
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
  const isPage = request.mode === "navigate" && request.method === "GET";
  const path = url.pathname.replace(/index\.html$/, "");
  if (isPage && !settings.isSite && /^\/[a-z-]*$/.test(path)) {
    const answer = ask(request);
    event.waitUntil(answer);
    event.respondWith(page(answer, url));
  } else if (isPage && path === `${FOLDER}rules`) {
    event.respondWith(Response.redirect(RULES));
  } else if (isPage && [POCKET, RULES].includes(path)) {
    event.respondWith(keptCopy(path).then((kept) => kept ?? fetch(request)));
  } else if (`clubhouse ${path}`.startsWith(OURS)) {
    event.respondWith(caches.match(path, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
  }
});
