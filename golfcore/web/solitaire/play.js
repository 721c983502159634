// The Solitaire table. It takes each tap and key, and paints where the hole stands.

import { el, onKeys, patch } from "../lib/dom.js";
import { secondPressGuard, settler } from "../lib/doubles.js";
import { Link } from "../lib/link.js";
import { recall, remember } from "../lib/storage.js";
import { Board, figures, moveOfKey, number } from "./board.js";
import { celebrate, rise } from "./effects.js";
import { guidance } from "./guide.js";
import { Help } from "./help.js";
import { resultOf } from "./offline.js";
import { layoutPanel, menuPanel, questionPanel, resultPanel } from "./panels.js";
import { cardsLeft, DRAW, whyNot } from "./rules.js";
import { sounds } from "./sounds.js";
import { cheerFor, standing } from "./standing.js";
import { button, fairway, heading, tip, unsavedNotice } from "./surround.js";

/** @import { Host, Update } from "../lib/types.js" */
/** @import { Move, Rules } from "./rules.js" */
/** @typedef {{ opening: { channel: string, key: string, view: any }, rules: Rules, alone?: boolean }} Props It is `alone` on the pocket page. */

const HOW_TO_PLAY = "Play one up or one down from the top card, or draw.";
const SKIPPED = "solitaire-guide-skipped"; // the code of the guided hole that goes on without its guide

/** @type {(root: HTMLElement, props: Props, host: Host) => Update} */
export default function (root, { opening, rules, alone }, { tell, scrollToTop, reveal, follow, signal }) {
  const link = Link.open(opening, heard, { signal });
  const help = new Help(link, draw);
  let now = standing(rules, link);
  let drawnFor = opening.view.page;
  let isGuided = Boolean(opening.view.guided) && recall(SKIPPED) !== link.key;
  let isKeyHeld = false;
  let announced = "";
  /** @type {{ text: string, refusal?: boolean } | null} */
  let message = null;
  /** @type {{ draw: () => HTMLElement, onEnter?: () => void } | null} What is open over the table, apart from a result. */
  let panel = null;
  /** @type {"again" | "lobby" | null} Where the player wants to go, once everything is saved. */
  let wish = null;

  const board = new Board(rules, play);
  const effects = el("div.effects", { "aria-hidden": true });
  const [above, below, over] = [el("div.above"), el("div.below"), el("div")];
  const spoken = el("p.spoken-only", { role: "status" });
  const felt = el("div.felt.playing", {}, above, board.element, below, over, spoken);
  const settle = settler(felt);
  const holdResult = settler(over);
  const close = () => show(null);
  const menu = { draw: () => menuPanel(menuItems(), close) };

  function heard() {
    for (const action of [...link.rejected].reverse()) {
      message = { text: action.outcome.message, refusal: true };
      link.dismiss(action);
    }
    draw();
    tellPage();
  }

  /** The page reads the database, so it hears from us only once everything is saved. */
  function tellPage(wished = wish) {
    wish = wished;
    if ((link.pending.length && !(wish && alone)) || (!wish && drawnFor === link.view.page)) return;
    tell({ wish });
    drawnFor = link.view.page;
    wish = null;
  }

  /** @param {string} text */
  function say(text, refusal = false) {
    message = text ? { text, refusal } : null;
    draw();
  }

  /** @param {typeof panel} next */
  function show(next) {
    const wasMenu = panel === menu;
    if (next?.onEnter || panel?.onEnter) settle();
    panel = next;
    draw();
    const focused = next ? over.firstChild : wasMenu && below.querySelector(".opens-menu");
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  }

  /** @param {Move | "undo" | "give-up" | "next-hole"} what */
  function send(what) {
    const action = { do: what, after: now.last };
    if (link.problem) link.send(action);
    else {
      // It is kept at once, and posted once the move has been painted.
      link.add(action);
      requestAnimationFrame(() => setTimeout(() => link.refresh()));
    }
    panel = null;
    say("");
  }

  /** @param {Move} move */
  function play(move) {
    if (now.over) return;
    const before = now.position;
    const refusal = whyNot(rules, before, move);
    if (refusal) {
      board.shake(before, move);
      sounds.refused();
      return say(refusal, true);
    }
    send(move);
    const { discards, pile, points, chain } = now.position;
    const card = rules.names[discards[discards.length - 1]];
    spoken.textContent =
      move === DRAW ? `Drew the ${card}. ${pile.length} to draw.` : `${card}, ${points - before.points} points.`;
    if (move === DRAW) return sounds.drew();
    rise(effects, points - before.points, chain);
    sounds.played(chain);
  }

  /** @type {(title: string, text: string, yes: string, act: () => unknown) => void} */
  function ask(title, text, yes, act) {
    function onEnter() {
      close();
      act();
    }
    show({ draw: () => questionPanel(title, text, button(yes, onEnter, ".primary"), close), onEnter });
    spoken.textContent = `${title} ${text}`;
  }

  /** Help costs a game its ranking, so it is never given on a single stray tap. @type {(yes: string, act: () => unknown) => void} */
  function withHelp(yes, act) {
    if (now.practice || !link.view.ranked) act();
    else ask("Make this game practice?", "A game with help does not go on the high scores.", yes, act);
  }

  /** @type {(yes: string, act: () => unknown) => import("./surround.js").Act} */
  function caddie(yes, act) {
    if (now.over || link.view.noCaddie) return false;
    if (link.view.sealed) return () => say(link.view.sealed, true);
    return () => withHelp(yes, () => Promise.resolve(act()).catch((error) => say(error.message, true)));
  }

  async function takeHint() {
    say("The caddie is looking…");
    await help.askHint(now);
    say("");
  }

  async function showLayout() {
    const { layout } = await help.ask("layout", now);
    const showNote = (note = "") => show({ draw: () => layoutPanel(layout, note, showNote, close) });
    showNote();
  }

  function giveUp() {
    ask("Give up this hole?", "The cards left on the board count against you.", "Give up the hole", () => send("give-up"));
  }

  function leave() {
    if (!link.view.daily || now.over) return tellPage("lobby");
    ask("Leave the daily deal?", "You get one try, so leaving is giving up.", "Give up and leave", () => {
      send("give-up");
      tellPage("lobby");
    });
  }

  /** The club deals the next hole. Only the pocket page can leave a finished game without it. */
  const canGoOn = () => now.over && ((alone && link.view.hole === link.view.holes) || (now.saved && !link.problem));

  function goOn() {
    settle();
    if (link.view.hole === link.view.holes) return tellPage("again");
    send("next-hole");
    sounds.dealt();
  }

  function toggleSound() {
    sounds.toggle();
    spoken.textContent = `Sound ${sounds.on ? "on" : "off"}.`;
    draw();
  }

  function skipGuide() {
    remember(SKIPPED, link.key);
    isGuided = false;
    settle();
    draw();
  }

  /** What each key does now. The buttons do the same. @returns {Record<string, import("./surround.js").Act>} */
  const commands = () => ({
    u: now.canUndo && (() => withHelp("Undo the move", () => send("undo"))),
    h: caddie("Take the hint", takeHint),
    l: caddie("Switch it on", () => help.toggleLight()),
    g: !now.over && giveUp,
    s: toggleSound,
    m: () => show(panel === menu ? null : menu),
    enter: panel?.onEnter ?? (canGoOn() && goOn),
    escape: panel !== null && close,
  });

  /** @param {string} key */
  function pressed(key) {
    if (panel === menu && [" ", "Enter"].includes(key)) return false;
    const move = moveOfKey(key);
    const act = move === null ? commands()[key.toLowerCase()] : () => (move === DRAW && panel?.onEnter) || play(move);
    if (act && !isKeyHeld) act(); // a held Space must not empty the pile
    return Boolean(act);
  }

  function menuItems() {
    const { l, g, s } = commands();
    const hasCaddie = !link.view.noCaddie;
    const offersGuide = !alone && !link.view.guided && !link.problem;
    return [
      hasCaddie && { name: "Show if it can be cleared", note: "Makes the game practice", key: "L", on: help.isLightOn, act: l },
      { name: "Sound", note: sounds.on ? "On" : "Off", key: "S", on: sounds.on, staysOpen: true, act: s },
      hasCaddie && { name: "Layout", note: "Copy this position as text", act: caddie("Show the layout", showLayout) },
      { name: "Give up", key: "G", act: g },
      offersGuide && { name: "Guided hole", note: "Learn as you play", act: () => follow("/solitaire?guide=1") },
      { name: "New game", act: leave },
    ];
  }

  /** @param {MouseEvent} event */
  function closeMenuFromOutside(event) {
    const path = event.composedPath();
    if (panel !== menu || path.includes(over) || /** @type {Element} */ (path[0]).matches(".opens-menu")) return;
    if (path.includes(board.element)) event.stopPropagation(); // or it would also play a card
    panel = null;
    draw();
  }

  function draw() {
    const { view, problem } = link;
    const wasOver = now.over;
    now = standing(rules, link);
    const result = now.over && resultOf(rules, now);
    if (result && !wasOver) {
      holdResult(); // so that a last quick tap on the pile cannot land on "Next hole"
      celebrate(effects, cheerFor(result));
      sounds.ended(cheerFor(result));
    }
    const points = result ? result.points : now.position.points;
    const hint = help.hintAt(now);
    const guide = isGuided && !now.over && guidance(rules, view.start, now.moves);
    felt.classList.toggle("guided", isGuided);
    felt.classList.toggle("over", now.over);
    board.show(view.start, now.position, hint?.moves ?? (guide ? guide.choices : []));

    const hasRules = Boolean(reveal || view.noCaddie) && !problem; // a browser too old for the review is too old for Rules
    const total = view.holes > 1 ? view.pointsBefore + points : null;
    const under = `Par ${view.start.par} · ${now.practice ? "Practice" : view.standing} `;
    patch(
      above,
      heading(view.title, under, help.lightAt(now), hasRules, alone ? undefined : follow),
      el("div", {}, figures({ ...now.position, points }, { Game: total, "To beat": view.toBeat })),
      fairway(cardsLeft(view.start), cardsLeft(now.position), view.start.par),
      problem && unsavedNotice(problem, link.pending.filter((action) => action.do !== "start").length),
    );
    const { u, h, m } = commands();
    const controls = [
      button("Undo", u, ".undo", { title: "Key: U" }),
      !view.noCaddie && button("Hint", h, ".hint", { title: "Key: H" }),
      button("Menu", m, ".opens-menu", { title: "Key: M", "aria-expanded": panel === menu }),
    ];
    patch(below, advice(message?.text ?? hint?.why, guide), el("div.controls", {}, controls));
    patch(over, panel ? panel.draw() : result && !now.dealing && drawResult(result));
  }

  /** @type {(said: string | undefined, guide: { title: string, text: string } | false) => HTMLElement} */
  function advice(said, guide) {
    if (guide) return tip(said ? { title: "", text: said } : guide, skipGuide);
    const quiet = now.dealing ? "Dealing…" : now.moves.length || now.over ? "" : HOW_TO_PLAY;
    return el(message?.refusal ? "p.say.refusal" : "p.say", { role: "status" }, said ?? quiet);
  }

  /** What the club has to say of a finished game follows once it is saved. @param {ReturnType<typeof resultOf>} result */
  function drawResult(result) {
    const { view, problem } = link;
    const told = now.saved && view.result;
    const notes = [...new Set([...result.notes, ...(told?.notes ?? [])])]; // a site's view repeats our own
    if (problem && !canGoOn())
      notes.push("You are offline. Your moves are saved on this device, and you can go on once they sync.");
    if ((now.saved || problem) && announced !== view.last) {
      announced = view.last;
      spoken.textContent = [`${result.headline}. ${number(result.points)} points.`, ...notes].join(" ");
    }
    return resultPanel({ ...result, notes }, [
      now.saved && reveal && button("Review", () => reveal("solitaire-review")),
      told?.needsName && reveal && button("Add name", () => reveal("solitaire-naming")),
      button(view.next, canGoOn() && goOn, ".primary"),
    ]);
  }

  const options = { capture: true, signal };
  document.addEventListener("keydown", (event) => (isKeyHeld = event.repeat), options);
  document.addEventListener("keydown", secondPressGuard(["Enter"]), options);
  document.addEventListener("visibilitychange", () => link.refresh(), options); // another tab may have played on
  document.addEventListener("click", closeMenuFromOutside, options);
  onKeys(pressed, root, signal);
  signal.addEventListener("abort", sounds.rest);
  // In the place of a link that deals, or Back would deal it again.
  if (!alone && location.pathname === "/solitaire") history.replaceState(history.state, "", `?game=${link.key}`);
  board.element.firstElementChild?.append(effects);
  root.append(felt);
  scrollToTop();
  settle();
  draw();
  return (props) => {
    drawnFor = props.opening.view.page;
    link.refresh();
  };
}
