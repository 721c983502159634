// Starting a component in a shadow root, for either host.

/** @import { Host, Update } from "./types.js" */
/** @typedef {{ module: string, styles: string[], props: unknown }} Mounting */

/** @type {(name: string) => string} */
const addressOf = (name) => new URL(`../${name}`, import.meta.url).href;

/** @type {(parent: ShadowRoot, mounting: Mounting, host: Host) => Promise<Update>} Rejects if a file is lost. */
export async function mount(parent, { module, styles, props }, host) {
  const root = Object.assign(document.createElement("div"), { className: "root" });
  parent.append(root);
  const sheets = ["component.css", ...styles].map((name) => {
    const inPage = document.getElementById(name);
    if (inPage instanceof HTMLTemplateElement) return parent.append(inPage.content.cloneNode(true));
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: addressOf(name) });
    return new Promise((onload, onerror) => parent.append(Object.assign(link, { onload, onerror })));
  });
  const [loaded] = await Promise.all([import(addressOf(module)), ...sheets]);
  if (!host.signal.aborted) return loaded.default(root, props, host);
}
