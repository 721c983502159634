// A sheet with the role of each row and column coloured on it. Each role is a menu.

import { el, patch } from "../lib/dom.js";

/**
 * @typedef {object} Role
 * @property {string} at Its letter or number.
 * @property {string} subject What Python calls it.
 * @property {string} role
 * @property {string} label The role in a word.
 * @property {string} reason
 * @property {boolean} sure
 * @property {string} tone
 *
 * @typedef {object} Props
 * @property {string} summary
 * @property {number} header
 * @property {(Role & { heading: string })[]} columns
 * @property {(Role & { cells: string[] })[]} rows
 * @property {string[]} columnRoles
 * @property {string[]} rowRoles
 */

/**
 * @param {HTMLElement} root
 * @param {Props} first
 * @param {import("../lib/types.js").Host} host
 */
export default function (root, first, host) {
  /**
   * The menu itself is unseen, and lies over its label, so that a phone opens its own picker.
   * @param {Role} each
   * @param {string} name
   * @param {string} label
   * @param {string[]} roles
   */
  function menu(each, name, label, roles) {
    /** @param {Event} event */
    function onchange(event) {
      const meaning = /** @type {HTMLSelectElement} */ (event.target).value;
      host.tell({ nonce: Date.now(), subject: each.subject, meaning });
    }
    // A role that is not sure is left unchosen, so that choosing it counts as an answer.
    const settled = each.sure && roles.includes(each.role);
    const now = el("option", { value: "", disabled: true, selected: !settled }, `${each.label}: ${each.reason}`);
    const options = roles.map((role) => el("option", { value: role, selected: settled && role === each.role }, role));
    return el(
      "span.menu",
      { title: each.reason },
      el("span", { "aria-hidden": "true" }, each.sure ? label : `${label}?`),
      el("select", { "aria-label": name, onchange }, now, options),
    );
  }

  /** @param {Role} each */
  const toneOf = (each) => (each.sure ? each.tone : "unsure");

  /** @param {Props} props */
  function draw({ summary, header, columns, rows, columnRoles, rowRoles }) {
    const roles = columns.map((each) =>
      el(`th.${toneOf(each)}`, { scope: "col" }, menu(each, `Column ${each.at} ${each.heading}`, each.label, columnRoles)),
    );
    const headings = columns.map((each) => el(`td.heading.${toneOf(each)}`, {}, each.heading));
    const body = rows.map((row, index) => {
      const isPlain = toneOf(row) === "scores";
      const skips = Number(row.at) > Number(rows[index - 1]?.at ?? header) + 1;
      const label = isPlain ? row.at : `${row.at} ${row.label}`;
      const cells = columns.map((column, at) => el(`td.${toneOf(isPlain ? column : row)}`, {}, row.cells[at]));
      const number = el(`th.${isPlain ? "number" : toneOf(row)}`, { scope: "row" }, menu(row, `Row ${row.at}`, label, rowRoles));
      return el(skips ? "tr.skips" : "tr", {}, number, cells);
    });
    const head = el(
      "thead",
      {},
      el("tr", {}, el("td.number"), roles),
      el("tr", {}, el("td.number", {}, String(header)), headings),
    );
    const table = el("table", {}, head, el("tbody", {}, body));
    const why = [
      ...columns.filter((each) => each.tone === "ignored").map((each) => [each.heading || `Column ${each.at}`, each.reason]),
      ...rows.filter((each) => each.tone === "ignored").map((each) => [`Row ${each.at}`, each.reason]),
    ].filter(([, reason]) => reason);
    patch(
      root,
      el("div.sheet", { tabindex: "0", role: "region", "aria-label": "Your sheet" }, table),
      el("p.faint", {}, summary, ...why.slice(0, 6).map(([name, reason]) => ` ${name}: ${reason}.`)),
    );
  }

  draw(first);
  return { update: draw };
}
