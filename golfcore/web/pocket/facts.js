// What pocket.py wrote into the page.

/** @type {(id: string) => any} */
const written = (id) => JSON.parse(document.getElementById(id)?.textContent ?? "");

/** @type {{ scoreStyles: string[], solitaireStyles: string[], site: import("../score/types.js").Lobby | null }} `site` is null if a club is behind the page. */
export const facts = written("facts");

/** @type {() => import("../solitaire/offline.js").Rules & import("../solitaire/rules.js").Rules & { guidedHole: unknown }} */
export const solitaireRules = () => written("solitaire-rules");
