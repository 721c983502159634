// All of a game's screen but the keypad, which does not wait for this to load: the card, the menu, notices and the ending.

import { el } from "../lib/dom.js";
import { isoDay } from "../lib/wording.js";
import { key, rulesInNewTab } from "./controls.js";
import { endings, finish } from "./ending.js";
import { openMenu } from "./menu.js";
import { notices } from "./notices.js";
import { race } from "./race.js";
import { scorecard } from "./scorecard.js";
import { rulesInForce } from "./tally.js";
import { describe } from "./words.js";

const PRINTING = ["beforeprint", "afterprint"];

/** @param {HTMLElement} root @param {import("./keypad.js").Keypad} keypad @param {import("./page.js").Page} page @param {() => void} draw */
export function aroundKeypad(root, keypad, page, draw) {
  const { game } = keypad;
  /** @type {ReturnType<typeof openMenu> | undefined} */
  let menu;
  let isPrinting = false;

  function closeMenu() {
    menu?.destroy();
    menu = undefined;
  }

  const showMenu = () => (menu = openMenu(keypad, page, draw, closeMenu));

  /** A past game, or an event's table, may have been scored on paper. */
  function paperCard() {
    const isPast = game.view.date && game.view.date < isoDay(new Date());
    const offer = key("Scored on paper? Enter final totals", () => showMenu().showPaperCard());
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
    const rules = rulesInForce(view).map((rule) => el("p.faint.rule", {}, `House rule: ${rule.label}.`));
    return [
      el("p.about", {}, el("b", {}, title), el("span.faint", {}, when), rulesInNewTab(about)),
      scorecard(keypad, choose, isPrinting),
      el("div", {}, rules),
      race(game),
    ];
  }

  /** @param {Event} event */
  function onPrint({ type }) {
    isPrinting = type === "beforeprint";
    draw();
  }
  for (const type of PRINTING) addEventListener(type, onPrint);

  return {
    card,
    paperCard,
    ending: endings(keypad, page, draw),
    finish: () => finish(keypad),
    menu: () => menu,
    toggleMenu: () => (menu ? closeMenu() : showMenu()),
    notices: (/** @type {boolean} */ overKeys) => notices(keypad, overKeys),
    destroy() {
      closeMenu();
      for (const type of PRINTING) removeEventListener(type, onPrint);
    },
  };
}
