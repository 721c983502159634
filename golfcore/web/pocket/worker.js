// Keeps the pocket page and its files, and answers for the club's pages when the club does not.

/** @type {any} The page's types do not describe a service worker. */
const worker = self;
/** @type {string[]} pocket.py writes the list in above this script. */
// @ts-expect-error
const files = FILES;
const CACHE = `clubhouse ${files[0]}`;
const POCKET = "/pocket";
// A silent cut never fails, so waiting must. The pocket page loses little by giving up sooner.
const [POCKET_PATIENCE_MS, PATIENCE_MS] = [1500, 5000];

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll([POCKET, ...files]);
  await worker.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) if (name !== CACHE) await caches.delete(name);
  await worker.clients.claim();
}

/** The club is asked first, so that an upgrade shows at once. @param {Request} request @param {URL} url */
async function page(request, { pathname, searchParams }) {
  const isPocket = pathname === POCKET;
  const answer = fetch(request);
  const late = new Promise((resolve) => setTimeout(resolve, isPocket ? POCKET_PATIENCE_MS : PATIENCE_MS));
  const prompt = await Promise.race([answer, late]).catch(() => null);
  if (prompt && prompt.status < 500) return prompt;
  const kept = await caches.match(POCKET, { ignoreVary: true });
  if (!kept || isPocket) return kept ?? answer;
  const pocket = new URL(POCKET, location.href);
  const [game, invite] = [searchParams.get("game"), searchParams.get("invite")];
  if (game && pathname === "/score") pocket.searchParams.set("game", game);
  if (game && pathname === "/solitaire") pocket.searchParams.set("solitaire", game);
  if (invite) pocket.searchParams.set("invite", invite);
  return Response.redirect(pocket);
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
worker.addEventListener(
  "fetch",
  (/** @type {{ request: Request, respondWith: (answer: Promise<Response>) => void }} */ event) => {
    const { request } = event;
    const url = new URL(request.url);
    if (request.mode === "navigate" && /^\/[a-z]*$/.test(url.pathname)) event.respondWith(page(request, url));
    else if (files.includes(url.pathname)) {
      event.respondWith(caches.match(url.pathname, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
    }
  },
);
