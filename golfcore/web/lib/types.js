/**
 * What a component may ask of the page around it.
 * @typedef {object} Host
 * @property {(request?: Record<string, unknown>) => void} tell Draws the page again, whose `mount` returns the request.
 * @property {AbortSignal} signal Aborts as the component leaves the page, which ends its listeners and closes its links.
 * @property {() => void} scrollToTop
 * @property {(key: string) => void} [reveal] Takes the screen and the focus to the container that the page gave this key.
 * @property {(key: string, hidden: boolean) => void} hide Hides such a container, or shows it.
 * @property {string} scorePath The page on which `?game=` opens a table game.
 * @property {(href: string) => void} follow Goes to another address of this host, without a reload.
 */

/**
 * A component is a module whose default export is `(root, props, host) => Update`.
 * @typedef {((props: any) => void) | void} Update Called with its props whenever the page is drawn again.
 */

export {};
