// The sheet that ui/sheets/import_grid.py draws. Each row and column has a menu of roles.

import { fromServer, patch } from "../lib/dom.js";

/**
 * @param {HTMLElement} root
 * @param {{ html: string }} first
 * @param {import("../lib/types.js").Host} host
 */
export default function (root, first, host) {
  root.onchange = (event) => {
    const menu = /** @type {HTMLSelectElement} */ (event.target);
    host.tell({ subject: menu.name, role: menu.value });
  };

  /** @param {{ html: string }} props */
  const update = ({ html }) => patch(root, fromServer(html));
  update(first);
  return update;
}
