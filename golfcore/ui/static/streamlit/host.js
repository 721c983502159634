// The one Streamlit component, and the one script that knows Streamlit's page. It loads a module of ours,
// and keeps it alive between reruns.

/** @import { Host, Widget } from "../lib/types.js" */
/** @typedef {{ module: string, styles: string[], props: unknown }} Mounting */
/** @typedef {{ widget?: Promise<Widget>, retry?: number, setState: (name: string, value: unknown) => void }} Mount */

const STATIC = new URL("/_clubhouse/static/", location.href);
/** @type {WeakMap<ShadowRoot, Mount>} */
const mounted = new WeakMap();

/** @type {(parent: ShadowRoot, name: string) => Promise<unknown>} */
const loadStyle = (parent, name) =>
  new Promise((onload, onerror) => {
    const href = new URL(name, STATIC);
    parent.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }));
  });

/** @type {(parent: ShadowRoot, data: Mounting, host: Host) => Promise<Widget>} */
async function start(parent, data, host) {
  const root = Object.assign(document.createElement("div"), { className: "root" });
  parent.append(root);
  try {
    const styles = data.styles.map((name) => loadStyle(parent, name));
    const [module] = await Promise.all([import(new URL(data.module, STATIC).href), ...styles]);
    return await module.default(root, data.props, host);
  } catch (error) {
    console.error(error);
    root.textContent = "This part of the page did not load. Check the connection and reload.";
  }
}

/** @type {(mount: Mount) => Host} */
const hostFor = (mount) => ({
  // Streamlit drops what it is told while its socket is down, and that can outlast the outage by a minute.
  tell: function tell(request) {
    clearTimeout(mount.retry);
    if (document.querySelector('.stApp[data-test-connection-state="CONNECTED"]')) mount.setState("told", request);
    else mount.retry = setTimeout(tell, 250, request);
  },
  scrollToTop: () => document.querySelector('[data-testid="stMain"]')?.scrollTo(0, 0),
  reveal(key) {
    const container = document.querySelector(`.st-key-${key}`);
    container?.scrollIntoView();
    return container;
  },
  follow(href) {
    history.pushState({}, "", href);
    // Streamlit reads the address afresh on this event, as it does for the Back button.
    dispatchEvent(new PopStateEvent("popstate"));
  },
});

/** @param {{ parentElement: ShadowRoot, data: Mounting, setStateValue: Mount["setState"] }} component */
export default function ({ parentElement, data, setStateValue }) {
  const mount = mounted.get(parentElement) ?? { setState: setStateValue };
  mount.setState = setStateValue;
  mounted.set(parentElement, mount);
  if (mount.widget) mount.widget.then((widget) => widget?.update?.(data.props));
  else mount.widget = start(parentElement, data, hostFor(mount));
  return () => {
    mounted.delete(parentElement);
    clearTimeout(mount.retry);
    parentElement.querySelector(".root")?.remove();
    mount.widget?.then((widget) => widget?.destroy?.());
  };
}
