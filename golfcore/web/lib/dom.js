// Small helpers for building and updating the page. Strings always go in as text.

const SVG_TAGS = ["svg", "line", "polyline", "circle", "text"];

/** `el("button.button.primary", { onclick, "aria-label": name }, "Save")`; null and false are left out. */
export function el(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = SVG_TAGS.includes(tag) ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) continue;
    if (name.startsWith("on")) element[name] = value;
    else if (name.startsWith("aria-") || typeof value !== "boolean") element.setAttribute(name, value);
    else element.toggleAttribute(name, value);
  }
  element.append(...present(children));
  return element;
}

function present(children) {
  return children.flat(Infinity).filter((child) => child !== null && child !== undefined && child !== false);
}

/**
 * Make `parent` hold `children`, reusing the elements that are there. Replacing a button would lose
 * the focus, and the tap of a finger that is already down on it.
 */
export function patch(parent, ...children) {
  const wanted = present(children).map((child) => (child instanceof Node ? child : new Text(child)));
  wanted.forEach((next, index) => {
    const old = parent.childNodes[index];
    if (!old) parent.append(next);
    else if (old.nodeName !== next.nodeName) old.replaceWith(next);
    else if (old instanceof Element) patchElement(old, next);
    else if (old.data !== next.data) old.data = next.data;
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild.remove();
}

const HANDLERS = ["onclick", "oninput", "onchange", "onkeydown", "onsubmit"];

function patchElement(old, next) {
  if (old.open) next.open = true; // a <details> stays as its reader left it
  const value = next.matches("select, input[value]") ? next.value : null;
  for (const name of old.getAttributeNames()) if (!next.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of next.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  for (const name of HANDLERS) old[name] = next[name];
  patch(old, [...next.childNodes]);
  if (value !== null && old.value !== value) old.value = value;
}

/** The nodes of HTML that Python made and escaped. */
export function fromServer(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return [...template.content.childNodes];
}

/**
 * Hear keys anywhere on the page, with no click needed first, unless they are meant for a field or a
 * focused control. `handle(key)` returns true for a key that it used.
 * Given its `root`, a component hears nothing while it is scrolled away, and leaves others' buttons alone.
 */
export function onKeys(handle, root, signal) {
  let typedSince = null; // typing has taken over from the focused control, so the next Enter is ours too
  const listener = (event) => {
    const path = event.composedPath();
    const [target] = path;
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    if (target.isContentEditable || target.closest?.(FIELDS) || (root && !isInView(root))) return;
    const presses = (event.key === "Enter" || event.key === " ") && target.closest?.("button, a, summary");
    if (presses && typedSince !== reached && (reached.tabbed || (root && !path.includes(root)))) return;
    if (!handle(event.key)) return;
    event.preventDefault();
    typedSince = reached;
  };
  document.addEventListener("keydown", listener, { signal });
}

const FIELDS = "input, textarea, select, dialog, [role=dialog], [role=listbox], [role=spinbutton], [role=slider], [role=grid]";

function isInView(element) {
  const { top, bottom, height } = element.getBoundingClientRect();
  return Math.min(bottom, innerHeight) - Math.max(top, 0) >= Math.min(height, innerHeight) / 2;
}

// A button that was clicked keeps the focus, but of a component's own, only one reached by Tab should take Enter and Space.
let reached = { tabbed: false };
document.addEventListener("keydown", (event) => event.key === "Tab" && (reached = { tabbed: true }), true);
document.addEventListener("pointerdown", () => (reached = { tabbed: false }), true);

/** Put text on the clipboard, and say whether it worked. */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // The clipboard API needs HTTPS, which club Wi-Fi does not have.
    const field = el("textarea", { readonly: true, style: "position: fixed; top: 0; opacity: 0" }, text);
    document.body.append(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    return copied;
  }
}
