// One game's screen: a keypad beside a live scorecard.

import { copyText, el, onKeys, patch } from "../lib/dom.js";
import { settler } from "../lib/doubles.js";
import { Link } from "../lib/link.js";
import { capital, isoDay } from "../lib/wording.js";
import { button, key, redrawAfterControls, rulesInNewTab } from "./controls.js";
import { ending, finish } from "./ending.js";
import { Keypad } from "./keypad.js";
import { notices } from "./notices.js";
import { pad } from "./pad.js";
import { race } from "./race.js";
import { scorecard } from "./scorecard.js";
import { rematchCode, rematchOf, withCourseNow } from "./setup.js";
import { leaderOf, rulesInForce } from "./tally.js";
import { describe, resultPicture, resultText } from "./words.js";

/** @import { Game } from "./game.js" */
/** @import { Page } from "./page.js" */

// Asked for now, while there is a connection, but a keypad does not wait for it.
const shareScript = import("../lib/share.js").catch(() => null);
const linkScript = import("./games-file.js").catch(() => null);
const menuScript = import("./menu.js").catch(() => null);
const PRINTING = ["beforeprint", "afterprint"];

/** @param {HTMLElement} root @param {Game} game @param {Page} page */
export function showTable(root, game, page) {
  const { link } = game;
  const keypad = new Keypad(game);
  /** @type {ReturnType<typeof import("./menu.js").openMenu> | undefined} */
  let menu;
  const isOpen = () => !game.view.locked && !game.view.void && !menu;
  const canEnter = () => keypad.isActive && isOpen();
  const labels = { copy: "Copy result", share: "Share", link: "Send link" };
  let [forgetting, isPrinting] = [false, false];

  // Another phone, or an Enter, can put new buttons under a thumb that is already on its way.
  const settle = { controls: settler(root, "settling-controls"), notices: settler(root, "settling-notices") };
  /** @type {{ ending: boolean | null, notices: string | null } | undefined} */
  let drawn;

  async function copy() {
    labels.copy = (await copyText(resultText(game))) ? "Copied" : "Not copied";
    draw();
  }

  async function share() {
    labels.share = (await (await shareScript)?.share(resultPicture(game))) ?? "Reload to share";
    draw();
  }

  async function sendLink() {
    labels.link = (await (await linkScript)?.shareLink(Link.ownClub ? location.pathname : "/pocket", game)) ?? "Reload to send";
    draw();
  }

  function closeMenu() {
    menu?.destroy();
    menu = undefined;
  }

  async function toggleMenu() {
    if (menu) return closeMenu();
    menu = (await menuScript)?.openMenu(keypad, page, draw, closeMenu);
    if (!menu) keypad.message = { text: "The menu did not arrive. Reload when you are back online.", bad: true, change: true };
    draw();
  }

  /** A past game, or an event's table, may have been scored on paper. */
  function paperCard() {
    async function open() {
      await toggleMenu();
      menu?.showPaperCard();
      draw();
    }
    const isPast = game.view.date && game.view.date < isoDay(new Date());
    return (isPast || game.view.event) && game.takesTotals && key("Scored on paper? Enter final totals", open);
  }

  /** @param {{ seat: number, hole: number }} cell */
  function choose(cell) {
    closeMenu();
    keypad.choose(cell);
    draw();
    root.querySelector(".side")?.scrollIntoView({ block: "nearest" });
    /** @type {HTMLElement | null} */ (root.querySelector(".player[aria-pressed=true]"))?.focus({ preventScroll: true });
  }

  /** The club will not take a game that was started here. It stays until somebody says otherwise. */
  function refusal() {
    if (!link.problem || !link.reachable) return null;
    const forget = () => {
      for (const action of link.pending) link.dismiss(action);
      page.open(null);
    };
    const way = forgetting ? key("Yes, lose its scores", forget) : key("Forget this game", () => (forgetting = true));
    return el("div.notice.bad", { role: "alert" }, el("p", {}, link.problem), !link.view && el("div.row", {}, way));
  }

  function draw() {
    const { view, about } = game;
    keypad.keep();
    const again = rematchOf(view);
    const code = view.rematch ?? rematchCode(link.key);
    const rematch = again && key("Rematch", () => page.start(withCourseNow(again, page.lobby) ?? again, code), "primary");
    const next = view.event ? key("Back to the event", () => page.open(null), "primary") : rematch;
    const after = { next, share: [key(labels.share, share), key(labels.link, sendLink)], copy: key(labels.copy, copy) };
    const confirmation = keypad.message?.change && el("p.said.result", { role: "status" }, keypad.message.text);
    const controls = menu?.view() ?? (canEnter() ? pad(keypad, paperCard()) : [confirmation, ending(keypad, after)]);
    const menuKey = button({ label: "☰", name: "Menu", press: toggleMenu }, { "aria-expanded": Boolean(menu) });
    const refused = notices(keypad, canEnter());
    const now = { ending: canEnter() || menu ? null : game.finished, notices: refused.firstElementChild?.textContent ?? null };
    if (drawn && now.ending !== null && now.ending !== drawn.ending) settle.controls();
    if (drawn && now.notices !== drawn.notices) settle.notices();
    drawn = now;
    const rules = rulesInForce(view);
    const card = el(
      "div.sheet-side",
      {},
      el(
        "p.about",
        {},
        el(
          "b",
          {},
          view.event?.sitting
            ? `${view.event.name}, sitting ${view.event.sitting}, table ${view.event.number}`
            : describe(about, view),
        ),
        el("span.faint", {}, [view.day, view.time].filter(Boolean).join(", ")),
        rulesInNewTab(about),
      ),
      scorecard(keypad, choose, isPrinting),
      el(
        "div",
        {},
        rules.map((rule) => el("p.faint.rule", {}, `House rule: ${rule.label}.`)),
      ),
      race(game),
    );
    patch(root, el("div.table", {}, el("div.side", {}, heading(keypad, menuKey, refusal()), refused, controls), card));
  }

  function touched() {
    keypad.touchedAt = Date.now();
    draw();
  }
  redrawAfterControls(root, touched);
  const stopKeys = onKeys((pressed) => {
    const ready =
      pressed === "Enter" && root.querySelector(".finish") && !root.matches(".settling-controls") && !page.isSettling();
    if (ready) finish(keypad);
    const used = ready || (canEnter() && pressKey(keypad, pressed));
    if (used) touched();
    return used;
  }, root);
  /** @param {Event} event */
  function onPrint({ type }) {
    isPrinting = type === "beforeprint";
    draw();
  }
  for (const type of PRINTING) addEventListener(type, onPrint);
  const ticker = setInterval(() => keypad.follow() && draw(), 500);

  draw();
  return {
    update() {
      keypad.follow();
      draw();
    },
    destroy() {
      closeMenu();
      clearInterval(ticker);
      stopKeys();
      for (const type of PRINTING) removeEventListener(type, onPrint);
    },
  };
}

/** @param {Keypad} keypad @param {string} pressed */
function pressKey(keypad, pressed) {
  const question = keypad.form.question?.(keypad);
  const answer = question?.keys.flat().find((each) => each.shortcut === pressed);
  if (answer) answer.press();
  else if (pressed === "Escape") keypad.cancel();
  else if (question) return false;
  else if (pressed === "Enter") keypad.save();
  else if (pressed === "Backspace") keypad.erase(false);
  else if (keypad.form.typable.test(pressed)) keypad.type((text) => text + pressed.toUpperCase());
  else return false;
  return true;
}

/** @param {Keypad} keypad @param {HTMLElement} menuKey @param {HTMLElement | null} refusal */
function heading({ game, form, cursor }, menuKey, refusal) {
  const { view, link, about } = game;
  const isLive = !game.finished && !view.void;
  const hole = (!view.locked && !view.void && cursor.hole) || (isLive ? game.blanks()[0]?.hole : null);
  const par = hole && game.facts(hole).par;
  const each = par && form.deal ? ` ${form.deal(par).each} each` : "";
  /** @param {number} at */
  const leads = (at) => `${game.name(leaderOf(view, at))} ${about.lead_verb}`;
  const next = hole && hole < game.holes ? ` · next ${about.word}, ${leads(hole + 1)}` : "";
  const saved = Link.ownClub ? "✓ Saved on this phone" : "✓ Saved";
  const unsaved =
    link.pending.length && (!Link.ownClub || link.problem)
      ? `${link.pending.length} ${link.onlyHere.size ? "only in this tab" : "not yet saved"}`
      : null;
  const state = link.problem || link.rejected.length || link.onlyHere.size ? "bad" : unsaved ? "waiting" : "saved";
  const status = unsaved ?? (link.rejected.length ? "Needs you" : link.problem ? "Offline" : saved);
  return el(
    "header",
    {},
    el("h1", {}, hole ? `${capital(about.word)} ${hole} of ${game.holes}${par ? ` · Par ${par}` : ""}` : about.title),
    el(`span.status.${state}`, { role: link.problem ? "status" : null }, status),
    menuKey,
    el("p.lead", {}, isLive && hole ? [el("b", {}, leads(hole), each), next] : null),
    refusal,
  );
}
