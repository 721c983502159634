// The one Streamlit component, and the one script that knows Streamlit's page. It loads a module of ours,
// and keeps it alive between reruns.

/** @import { Host, Update } from "../lib/types.js" */
/** @typedef {import("../lib/mount.js").Mounting & { static: string }} Data */
/** @typedef {{ update?: Promise<Update>, life: AbortController, retry?: number, setState: (name: string, value: unknown) => void }} Mount */

const CONNECTED = '.stApp[data-test-connection-state="CONNECTED"]';
const BUTTONS = ':is([data-testid="stButton"], [data-testid="stFormSubmitButton"]) button';
const PATIENCE_MS = 4000;
/** @type {WeakMap<ShadowRoot, Mount>} */
const mounted = new WeakMap();
/** @type {Mount | undefined} */
let bar;

function sayUnreachable() {
  document.getElementById("trouble")?.remove();
  const line = Object.assign(document.createElement("p"), { id: "trouble" });
  const pocket = Object.assign(document.createElement("a"), { textContent: "Use the pocket page", href: "/pocket" });
  line.setAttribute("role", "alert");
  line.append("No connection to the club, so this page stays open. ", navigator.serviceWorker?.controller ? pocket : "");
  document.body.append(line);
  setTimeout(() => line.remove(), 2 * PATIENCE_MS);
}

/** Streamlit empties the page as it changes, and with no connection nothing would take its place. @param {string} href @param {() => void} change */
async function changePageIfInReach(href, change) {
  const health = await fetch("/_stcore/health", { cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) }).catch(
    () => null,
  );
  if (!health?.ok) sayUnreachable();
  else if (document.querySelector(CONNECTED)) change();
  else location.assign(href);
}

/** @param {MouseEvent} event */
function guardLink(event) {
  const link = event.target instanceof Element && event.target.closest('[data-testid="stPageLink-NavLink"], .home a');
  if (!(link instanceof HTMLAnchorElement) || !event.isTrusted || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  event.stopPropagation();
  if (link.closest(".home")) follow(link.href);
  else changePageIfInReach(link.href, () => (link.isConnected ? link.click() : location.assign(link.href)));
}

/** @param {string} href */
function follow(href) {
  function go() {
    history.pushState({}, "", href);
    // Streamlit reads the address afresh on this event, as it does for the Back button.
    dispatchEvent(new PopStateEvent("popstate"));
  }
  if (new URL(href, location.href).pathname === location.pathname) return go();
  changePageIfInReach(href, () => {
    scrollToTop();
    go();
  });
}

const scrollToTop = () => document.querySelector('[data-testid="stMain"]')?.scrollTo(0, 0);

/** @type {(data: Data, name: string) => Promise<any>} Streamlit serves this file as text, so it cannot import by a relative path. */
const load = (data, name) => import(new URL(data.static + name, location.href).href);

/** @param {unknown} error */
function sayLost(error) {
  console.error(error);
  document.body.classList.add("part-lost");
}

/** What the whole page needs, done by the component that is on every page. @param {Data} data @param {() => void} rerun */
async function watchPage(data, rerun) {
  // Streamlit reconnects without a rerun, which leaves its buttons holding a session that may be gone.
  const changed = () => document.querySelector(CONNECTED) && rerun();
  for (const app of document.querySelectorAll(".stApp")) {
    new MutationObserver(changed).observe(app, { attributeFilter: ["data-test-connection-state"] });
  }
  document.addEventListener("click", guardLink, true);
  const { guardTaps } = await load(data, "lib/doubles.js");
  guardTaps(document, BUTTONS);
}

/** @type {(parent: ShadowRoot, data: Data, host: Host) => Promise<Update>} */
async function start(parent, data, host) {
  const { mount } = await load(data, "lib/mount.js");
  return mount(parent, data, host);
}

/** @type {(mount: Mount) => Host} */
const hostFor = (mount) => ({
  // Streamlit drops what it is told while its socket is down, and that can outlast the outage by a minute.
  tell: function tell(request) {
    clearTimeout(mount.retry);
    if (document.querySelector(CONNECTED)) mount.setState("told", { ...request, nonce: Math.random() });
    else mount.retry = setTimeout(tell, 250, request);
  },
  signal: mount.life.signal,
  scrollToTop,
  reveal(key) {
    const container = document.querySelector(`.st-key-${key}`);
    if (!(container instanceof HTMLElement)) return;
    container.scrollIntoView();
    container.tabIndex = -1; // so that a keyboard carries on from there
    container.focus({ preventScroll: true });
  },
  hide(key, hidden) {
    /** @type {HTMLElement | null} */ (document.querySelector(`.st-key-${key}`))?.style.setProperty(
      "display",
      hidden ? "none" : "",
    );
  },
  scorePath: "/score",
  follow,
});

/** @param {{ parentElement: ShadowRoot, data: [Data], setStateValue: Mount["setState"] }} component */
export default function ({ parentElement, data: [data], setStateValue }) {
  const mount = mounted.get(parentElement) ?? { setState: setStateValue, life: new AbortController() };
  mount.setState = setStateValue;
  mounted.set(parentElement, mount);
  const loadedFrom = (document.documentElement.dataset.static ??= data.static);
  if (loadedFrom !== data.static) return location.reload(); // the club has been upgraded
  if (data.module === "outbox-bar.js") {
    if (!bar) watchPage(data, () => bar && hostFor(bar).tell()).catch(sayLost);
    bar = mount;
  }
  if (mount.update) mount.update.then((update) => update?.(data.props));
  else mount.update = start(parentElement, data, hostFor(mount)).catch(sayLost);
  return () => {
    mounted.delete(parentElement);
    clearTimeout(mount.retry);
    parentElement.querySelector(".root")?.remove();
    mount.life.abort();
  };
}
