// Starting a component in a shadow root, for either host.

/** @import { Host, Widget } from "./types.js" */
/** @typedef {{ module: string, styles: string[], props: unknown }} Mounting */

/** @type {(name: string) => string} */
const addressOf = (name) => new URL(`../${name}`, import.meta.url).href;

/** @type {(parent: ShadowRoot, mounting: Mounting, host: Host) => Promise<Widget>} Rejects if a file is lost. */
export async function mount(parent, { module, styles, props }, host) {
  const root = Object.assign(document.createElement("div"), { className: "root" });
  parent.append(root);
  const sheets = ["component.css", ...styles].map(
    (name) =>
      new Promise((onload, onerror) => {
        const inPage = document.getElementById(name);
        if (inPage instanceof HTMLTemplateElement) return onload(parent.append(inPage.content.cloneNode(true)));
        parent.append(
          Object.assign(document.createElement("link"), { rel: "stylesheet", href: addressOf(name), onload, onerror }),
        );
      }),
  );
  const [loaded] = await Promise.all([import(addressOf(module)), ...sheets]);
  return loaded.default(root, props, host);
}
