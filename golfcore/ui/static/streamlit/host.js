// The one Streamlit component: it loads a module of ours, and keeps it alive between reruns.
//
// A module's default export is `(root, props, tell) => ({ update(props), destroy() })`. Both methods are
// optional. `tell({ nonce, ... })` reruns the page, where Python's `told_once` returns the value.

const STATIC = new URL("/_clubhouse/static/", location.href);
const mounted = new WeakMap();

function loadStyle(parent, name) {
  return new Promise((resolve, reject) => {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: new URL(name, STATIC) });
    link.onload = resolve;
    link.onerror = reject;
    parent.append(link);
  });
}

async function start(parent, data, tell) {
  const root = Object.assign(document.createElement("div"), { className: "root" });
  parent.append(root);
  try {
    const styles = data.styles.map((name) => loadStyle(parent, name));
    const [module] = await Promise.all([import(new URL(data.module, STATIC)), ...styles]);
    return await module.default(root, data.props, tell);
  } catch (error) {
    console.error(error);
    root.textContent = "This part of the page did not load. Check the connection and reload.";
  }
}

// Streamlit drops what it is told while its socket is down, and that can outlast the outage by a minute.
function tellWhenConnected(mount, value) {
  clearTimeout(mount.retry);
  if (document.querySelector(".stApp").dataset.testConnectionState === "CONNECTED") mount.setStateValue("told", value);
  else mount.retry = setTimeout(tellWhenConnected, 250, mount, value);
}

export default function ({ parentElement, data, setStateValue }) {
  let mount = mounted.get(parentElement);
  if (mount) {
    mount.widget.then((widget) => widget?.update?.(data.props));
  } else {
    mount = { widget: start(parentElement, data, (value) => tellWhenConnected(mount, value)) };
    mounted.set(parentElement, mount);
  }
  mount.setStateValue = setStateValue;
  return () => {
    mounted.delete(parentElement);
    clearTimeout(mount.retry);
    parentElement.querySelector(".root")?.remove();
    mount.widget.then((widget) => widget?.destroy?.());
  };
}
