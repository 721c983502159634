// One game's screen: a keypad beside a live scorecard.

import { el, onKeys, patch } from "../lib/dom.js";
import { settler } from "../lib/doubles.js";
import { Link } from "../lib/link.js";
import { capital } from "../lib/wording.js";
import { button, key, redrawAfterControls, row, stack } from "./controls.js";
import { Keypad } from "./keypad.js";
import { pad } from "./pad.js";
import { leaderOf } from "./tally.js";

/** @import { Game, Page } from "./types.js" */

/** Returns the function to call when its link has changed. @param {HTMLElement} root @param {Game} game @param {Page} page */
export function showTable(root, game, page) {
  const { link } = game;
  const keypad = new Keypad(game);
  /** @type {ReturnType<typeof import("./around-keypad.js").aroundKeypad> | undefined} */
  let around;
  const canEnter = () => keypad.isActive && !game.view.locked && !game.view.void && !around?.menu();
  let forgetting = false;
  let isLost = false;
  let wasOffline = false;
  let turnedDown = link.rejected.length;

  // Another phone, or an Enter, can put new buttons under a thumb that is already on its way.
  const settle = settler(root);
  /** @type {string | undefined} */
  let lastOffered;

  async function loadTheRest() {
    const script = await import("./around-keypad.js").catch(() => null);
    isLost = !script;
    if (root.isConnected) around = script?.aroundKeypad(root, keypad, page, draw);
    draw();
  }

  /** The club will not take a game that was started here. It stays until somebody says otherwise. */
  function refusal() {
    if (!link.problem || !link.reachable) return null;
    const forget = () => {
      link.dismiss(...link.pending);
      page.open(null);
    };
    const way = forgetting ? key("Yes, lose its scores", forget) : key("Forget this game", () => (forgetting = true));
    return el("div.notice.bad.stack", { role: "alert" }, el("p", {}, link.problem), !link.view && row(way));
  }

  function draw() {
    keypad.keep();
    const menu = around?.menu();
    const controls = menu?.view() ?? (canEnter() ? pad(keypad, around?.paperCard()) : around?.ending());
    const toggle = { label: "☰", name: "Menu", press: () => around?.toggleMenu(), disabled: !around };
    const top = heading(keypad, button(toggle, { "aria-expanded": Boolean(menu) }), refusal());
    const refused = around?.notices(canEnter()) ?? el("div.notices");
    const offered = [canEnter() || menu ? "keys" : game.finished, refused.firstElementChild?.textContent].join();
    if (lastOffered && offered !== lastOffered) settle();
    lastOffered = offered;
    const lost =
      isLost && el("a", { href: "" }, "Keep scoring. The scorecard did not arrive: tap here once you are back online.");
    patch(root, el("div.table.stack", {}, el("div.side.stack", {}, top, refused, controls), stack(lost, around?.card())));
  }

  function touched() {
    keypad.touchedAt = Date.now();
    draw();
  }
  redrawAfterControls(root, touched);
  /** @param {string} pressed */
  function heardKey(pressed) {
    const isFinishing = pressed === "Enter" && root.querySelector(".finish") && !root.matches(".settling");
    if (isFinishing) keypad.send(game.endOf("finish"));
    const used = isFinishing || (canEnter() && pressKey(keypad, pressed));
    if (used) touched();
    return used;
  }
  onKeys(heardKey, root, page.signal);
  const ticker = setInterval(() => keypad.follow() && draw(), 500);
  page.signal.addEventListener("abort", () => clearInterval(ticker));

  draw();
  requestAnimationFrame(() => setTimeout(loadTheRest)); // once the keypad is on the screen
  return () => {
    // A browser never tries a failed import again.
    if (isLost && wasOffline && !link.problem && !Link.holdsTheOnlyCopy) location.reload();
    wasOffline = !link.reachable;
    if (link.rejected.length > turnedDown) keypad.message = null; // it may confirm what was not saved
    turnedDown = link.rejected.length;
    keypad.follow();
    draw();
  };
}

/** @param {Keypad} keypad @param {string} pressed */
function pressKey(keypad, pressed) {
  const { question } = keypad;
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
  const { pending, rejected, problem, onlyHere } = link;
  const isWaiting = pending.length && (!Link.ownClub || problem);
  const waiting = `${pending.length} ${onlyHere.size ? "only in this tab" : Link.ownClub ? "to save" : "to sync"}`;
  const saved = Link.ownClub ? "✓ Saved on this phone" : "✓ Saved";
  const status = isWaiting ? waiting : rejected.length ? "Please check" : problem ? "Offline" : saved;
  const state = problem || rejected.length || onlyHere.size ? "bad" : isWaiting ? "waiting" : "saved";
  return el(
    "header",
    {},
    el("h1", {}, hole ? `${capital(about.word)} ${hole} of ${game.holes}${par ? ` · Par ${par}` : ""}` : about.title),
    el(`span.status.${state}`, { role: problem ? "status" : null }, status),
    menuKey,
    el("p.lead", {}, isLive && hole ? [el("b", {}, leads(hole), each), next] : null),
    refusal,
  );
}
