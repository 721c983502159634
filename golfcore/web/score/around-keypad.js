// All of a game's screen but the keypad, which does not wait for this to load: the card, the menu, notices and the ending.

import { el } from "../lib/dom.js";
import { rulesLink } from "../lib/rules-link.js";
import { isoDay } from "../lib/wording.js";
import { key } from "./controls.js";
import { ending } from "./ending.js";
import { openMenu } from "./menu.js";
import { notices } from "./notices.js";
import { race } from "./race.js";
import { scorecard } from "./scorecard.js";
import { rulesInForce } from "./tally.js";
import { describe } from "./words.js";

/** @import { Keypad, Page } from "./types.js" */

/** @param {HTMLElement} root @param {Keypad} keypad @param {Page} page @param {() => void} draw */
export function aroundKeypad(root, keypad, page, draw) {
  const { game } = keypad;
  /** @type {ReturnType<typeof openMenu> | undefined} */
  let menu;
  let isPrinting = false;
  /** @type {Record<string, string>} What came of a button such as Share, by its label. */
  const outcomes = {};

  /** @param {string} label @param {() => Promise<string>} act */
  const telling = (label, act) =>
    key(outcomes[label] ?? label, async () => {
      outcomes[label] = await act();
      draw();
    });

  function closeMenu() {
    menu?.destroy();
    menu = undefined;
  }

  /** @param {string} [form] */
  const showMenu = (form) => (menu = openMenu(keypad, page, draw, closeMenu, form));

  /** A past game, or an event's table, may have been scored on paper. */
  function paperCard() {
    const isPast = game.view.date && game.view.date < isoDay(new Date());
    const offer = key("Scored on paper? Enter final totals", () => showMenu("Final totals"));
    return (isPast || game.view.event) && game.takesTotals && offer;
  }

  /** @param {{ seat: number, hole: number }} cell */
  function choose(cell) {
    closeMenu();
    keypad.choose(cell);
    draw();
    root.querySelector(".side")?.scrollIntoView({ block: "nearest" });
    /** @type {HTMLElement | null} */ (root.querySelector(".player[aria-pressed=true]"))?.focus({ preventScroll: true });
  }

  function card() {
    const { view, about } = game;
    const { event } = view;
    const title = event?.sitting ? `${event.name}, game ${event.sitting}, table ${event.number}` : describe(about, view);
    const when = [view.day, view.time].filter(Boolean).join(", ");
    // In a tab of its own, so that a lost connection cannot take the game's page away.
    const rules = rulesLink(about.title, undefined, "_blank");
    return [
      el("div.about.split", {}, el("p", {}, el("b", {}, title), el("br"), el("span.faint", {}, when)), rules),
      scorecard(keypad, choose, isPrinting),
      rulesInForce(view).map((rule) => el("small.faint", {}, `House rule: ${rule.label}.`)),
      race(game),
    ];
  }

  /** @param {Event} event */
  function onPrint({ type }) {
    isPrinting = type === "beforeprint";
    draw();
  }
  for (const type of ["beforeprint", "afterprint"]) addEventListener(type, onPrint, { signal: page.signal });
  page.signal.addEventListener("abort", closeMenu);

  return {
    card,
    paperCard,
    ending: () => [
      keypad.message?.change && el("p.said.result", { role: "status" }, keypad.message.text),
      ending(keypad, page, telling),
    ],
    menu: () => menu,
    toggleMenu: () => (menu ? closeMenu() : showMenu()),
    notices: (/** @type {boolean} */ overKeys) => notices(keypad, overKeys),
  };
}
