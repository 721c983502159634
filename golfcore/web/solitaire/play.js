// The Solitaire table. It takes each tap and key, and paints where the hole stands.

import { copyText, el, onKeys, patch } from "../lib/dom.js";
import { SETTLE_MS, secondPressGuard, settler } from "../lib/doubles.js";
import { Link } from "../lib/link.js";
import { recall, remember } from "../lib/storage.js";
import { Board, figure, figures, number, toPar } from "./board.js";
import { Effects } from "./effects.js";
import { guidance } from "./guide.js";
import { Help } from "./help.js";
import { resultOf } from "./offline.js";
import { layoutPanel, questionPanel, resultPanel } from "./panels.js";
import { DRAW, cardsLeft, golfScore, whyNot } from "./rules.js";
import { Sounds } from "./sounds.js";
import { cheerFor, golfName, standing } from "./standing.js";
import { bar, fairway, heading, medal, menu, tip } from "./surround.js";

const HOW_TO_PLAY = "Play one up or one down from the top card, or draw.";
const RESULT_DELAY_MS = SETTLE_MS; // so that a last quick tap on the pile cannot land on "Next hole"
const SKIPPED = "solitaire-guide-skipped"; // the code of the guided hole that goes on without its guide

export default (root, props, host) => new Table(root, props, host);

class Table {
  #message = null;
  #question = null;
  #layout = null;
  #menuOpen = false;
  #wish = null;
  #resultShown = true;
  #resultTimer = null;
  #keyHeld = false;
  #listening = new AbortController();

  constructor(root, props, { tell, scrollToTop, reveal, follow }) {
    this.rules = props.rules;
    this.alone = props.alone; // no page that reads the database is around it
    this.drawnFor = props.opening.view.page;
    this.tell = tell;
    this.reveal = reveal;
    this.follow = props.alone ? undefined : follow;
    this.board = new Board(this.rules, (move) => this.#move(move));
    this.effects = new Effects();
    this.sounds = new Sounds();
    this.board.element.firstChild.append(this.effects.element);
    this.guideSkipped = recall(SKIPPED) === props.opening.key;
    [this.above, this.below, this.over] = [el("div.above"), el("div.below"), el("div")];
    this.spoken = el("p.spoken-only", { role: "status" });
    root.append(el("div.table.felt.playing", {}, this.above, this.board.element, this.below, this.over, this.spoken));
    this.felt = root.lastChild;
    this.settle = settler(this.felt);
    this.settle();

    this.link = Link.open(props.opening, this.#heard);
    this.help = new Help(this.link, {
      onChange: () => this.#draw(),
      onError: (text) => (this.#message = { text, refusal: true }),
    });
    const options = { capture: true, signal: this.#listening.signal };
    document.addEventListener("keydown", (event) => (this.#keyHeld = event.repeat), options);
    document.addEventListener("keydown", secondPressGuard(["Enter"]), options);
    document.addEventListener("visibilitychange", () => this.link.refresh(), options); // another tab may have played on
    document.addEventListener("click", this.#closeMenuFromOutside, options);
    this.stopKeys = onKeys((key) => this.#key(key), root);
    // In the place of a link that deals, or Back would deal it again.
    if (!this.alone && location.pathname === "/solitaire") history.replaceState(history.state, "", `?game=${props.opening.key}`);
    scrollToTop();
    this.#draw();
  }

  update(props) {
    this.drawnFor = props.opening.view.page;
    this.link.refresh();
  }

  destroy() {
    this.link.close(this.#heard);
    this.stopKeys();
    clearTimeout(this.#resultTimer);
    this.#listening.abort();
    this.sounds.close();
  }

  #closeMenuFromOutside = (event) => {
    const path = event.composedPath();
    if (!this.#menuOpen || path.includes(this.over) || path[0].matches(".opens-menu")) return;
    if (path.includes(this.board.element)) event.stopPropagation(); // or it would also play a card
    this.#menuOpen = false;
    this.#draw();
  };

  #heard = () => {
    const { link } = this;
    for (const action of [...link.rejected].reverse()) {
      this.#message = { text: action.outcome.message, refusal: true };
      link.dismiss(action);
    }
    this.#draw();
    this.help.updateLight();
    this.#tellPage();
  };

  /** The page reads the database, so it hears from us only once everything is saved. */
  #tellPage(wish = this.#wish) {
    this.#wish = wish;
    if ((this.link.pending.length && !(wish && this.alone)) || (!wish && this.drawnFor === this.link.view.page)) return;
    this.tell({ wish, nonce: Math.random() });
    this.drawnFor = this.link.view.page;
    this.#wish = null;
  }

  #send(what) {
    this.#message = this.#question = this.#layout = null;
    this.#menuOpen = false;
    const action = { do: what, after: this.now.last };
    if (this.link.problem) this.link.send(action);
    else {
      // It is kept at once, and posted once the move has been painted.
      this.link.add(action);
      requestAnimationFrame(() => setTimeout(() => this.link.refresh()));
    }
    this.#draw();
  }

  #move(move) {
    const { position, over } = this.now;
    if (over) return;
    const refusal = whyNot(this.rules, position, move);
    if (refusal) {
      this.#message = { text: refusal, refusal: true };
      this.board.shake(position, move);
      this.sounds.refused();
      return this.#draw();
    }
    this.#send(move);
    const after = this.now.position;
    const card = this.rules.names[after.discards.at(-1)];
    const earned = after.points - position.points;
    this.spoken.textContent = move === DRAW ? `Drew the ${card}. ${after.pile.length} to draw.` : `${card}, ${earned} points.`;
    if (move === DRAW) return this.sounds.drew();
    this.effects.rise(earned, after.chain);
    this.sounds.played(after.chain);
  }

  #ask(question) {
    this.settle();
    this.#question = question;
    this.#layout = null;
    this.#menuOpen = false;
    this.#draw();
    this.spoken.textContent = `${question.title} ${question.text}`;
    this.over.firstChild.focus({ preventScroll: true });
  }

  /** Help costs a game its ranking, so it is never given on a single stray tap. */
  #withHelp(what, yes, act) {
    if (this.now.practice || !this.link.view.ranked) return act();
    const text = `${what} makes this game unranked practice.`;
    this.#ask({ title: "Make this practice?", text, yes, act });
  }

  #withCaddie(what, yes, act) {
    if (this.link.view.noCaddie) return;
    if (!this.link.view.sealed) return this.#withHelp(what, yes, act);
    this.#message = { text: this.link.view.sealed, refusal: true };
    this.#draw();
  }

  #undo = () => this.now.canUndo && this.#withHelp("Undo", "Undo the move", () => this.#send("undo"));

  #hint = () =>
    !this.now.over &&
    this.#withCaddie("A hint", "Take the hint", async () => {
      const waiting = (this.#message = { text: "The caddie is looking…" });
      this.#draw();
      await this.help.askHint();
      if (this.#message === waiting) this.#message = null;
      this.#draw();
    });

  #light = () =>
    !this.now.over &&
    this.#withCaddie("This check looks at the draw pile, so it", "Switch it on", () => {
      this.help.toggleLight();
      this.#draw();
    });

  #showLayout = () =>
    this.#withCaddie("The layout lists the draw pile, so it", "Show the layout", async () => {
      const layout = await this.help.askLayout();
      this.#layout = layout && { layout };
      this.#draw();
    });

  #giveUp = () =>
    !this.now.over &&
    this.#ask({
      title: "Give up this hole?",
      text: "It scores as if the draw pile had been turned over with no further play.",
      yes: "Give up the hole",
      act: () => this.#send("give-up"),
    });

  #leave = () => {
    if (!this.link.view.daily || this.now.over) return this.#tellPage("lobby");
    const act = () => {
      this.#send("give-up");
      this.#tellPage("lobby");
    };
    const text = "Only your first attempt counts, and leaving it is giving up.";
    this.#ask({ title: "Leave the daily deal?", text, yes: "Give up and leave", act });
  };

  /** The club deals the next hole. Only the pocket page can leave a finished game without it. */
  #canGoOn() {
    const { view, problem } = this.link;
    return (this.alone && view.hole === view.holes) || (this.now.saved && !problem);
  }

  #next = () => {
    if (!this.now.over || !this.#resultShown || !this.#canGoOn()) return;
    this.settle();
    if (this.link.view.hole === this.link.view.holes) this.#tellPage("again");
    else {
      this.#send("next-hole");
      this.sounds.dealt();
    }
  };

  #toggleMenu = () => {
    this.#menuOpen = !this.#menuOpen;
    this.#question = this.#layout = null;
    this.#draw();
    (this.#menuOpen ? this.over.firstChild : this.below.querySelector(".opens-menu")).focus({ preventScroll: true });
  };

  #toggleSound = () => {
    this.sounds.toggle();
    this.spoken.textContent = `Sound ${this.sounds.on ? "on" : "off"}.`;
    this.#draw();
  };

  #skipGuide = () => {
    remember(SKIPPED, this.link.key);
    this.guideSkipped = true;
    this.settle();
    this.#draw();
  };

  #answer(yes) {
    this.settle();
    const question = this.#question;
    this.#question = this.#layout = null;
    this.#draw();
    if (yes) question.act();
  }

  #key(key) {
    if (this.#menuOpen && [" ", "Enter"].includes(key)) return false;
    const named = {
      " ": () => this.#question || this.#move(DRAW),
      u: this.#undo,
      h: this.#hint,
      l: this.#light,
      g: this.#giveUp,
      m: this.#toggleMenu,
      s: this.#toggleSound,
      enter: this.#question ? () => this.#answer(true) : this.now.over && this.#next,
      escape: this.#menuOpen ? this.#toggleMenu : (this.#question || this.#layout) && (() => this.#answer(false)),
    };
    const act = /^[1-7]$/.test(key) ? () => this.#move(Number(key) - 1) : named[key.toLowerCase()];
    if (act && !this.#keyHeld) act(); // a held Space must not empty the pile
    return Boolean(act);
  }

  #draw() {
    const { view, pending, problem } = this.link;
    const wasOver = this.now?.over ?? true;
    const now = (this.now = standing(this.rules, this.link));
    if (now.over && !wasOver) this.#endHole();
    this.help.follow(now.over ? null : { hole: view.hole, moves: now.moves });
    const result = now.over ? this.#result() : null;
    const points = result?.points ?? now.position.points;
    const guided = Boolean(view.guided) && !this.guideSkipped;
    const guide = guided && !now.over ? guidance(this.rules, view.start, now.moves) : null;

    const game = view.holes > 1 && figure("Game", number(view.pointsBefore + points));
    const toBeat = view.toBeat !== null && figure("To beat", number(view.toBeat));

    this.felt.classList.toggle("guided", guided);
    this.felt.classList.toggle("over", now.over);
    this.board.show(view.start, now.position, this.help.hint?.moves, this.help.hint ? [] : guide?.choices);
    patch(
      this.above,
      heading({
        title: view.title,
        standing: `Par ${view.start.par} · ${now.practice ? "Practice" : view.standing}`,
        light: now.over ? null : this.help.light,
        hasRules: Boolean(this.reveal || view.noCaddie) && !problem, // a browser too old for the review is too old for the Rules page
        follow: this.follow,
      }),
      el("div", {}, el("dl.figures", {}, figures({ ...now.position, points }, game, toBeat))),
      fairway(cardsLeft(view.start), cardsLeft(now.position), view.start.par),
      problem && el("p.notice.offline", { role: "status" }, `${problem} ${unsaved(pending.filter((action) => action.do !== "start").length)}`),
    );
    patch(
      this.below,
      this.#say(guide),
      bar({ undo: now.canUndo && this.#undo, hint: view.noCaddie ? null : !now.over && this.#hint, toggleMenu: this.#toggleMenu, menuOpen: this.#menuOpen }),
    );
    patch(this.over, this.#panel(result));
    if (result && (now.saved || problem) && this.announced !== view.last) {
      this.announced = view.last;
      this.spoken.textContent = [`${result.headline}. ${number(points)} points.`, ...result.notes].join(" ");
    }
  }

  /** What the club has to say of a finished game follows once it is saved. A view kept by a site repeats our own notes. */
  #result() {
    const own = resultOf(this.rules, this.now);
    const told = this.now.saved && this.link.view.result;
    return { ...own, needsName: told?.needsName, notes: [...new Set([...own.notes, ...(told?.notes ?? [])])] };
  }

  #ending() {
    const { position, givenUp } = this.now;
    return { score: golfScore(position), cleared: !cardsLeft(position), givenUp };
  }

  #endHole() {
    const cheer = cheerFor(this.#ending());
    this.effects.celebrate(cheer);
    this.sounds.ended(cheer);
    this.#resultShown = false;
    clearTimeout(this.#resultTimer);
    this.#resultTimer = setTimeout(() => {
      this.#resultShown = true;
      this.#draw();
    }, RESULT_DELAY_MS);
  }

  #say(guide) {
    const { moves, over, dealing } = this.now;
    const said = this.#message?.text ?? this.help.hint?.why;
    if (guide) return tip(said ? { title: "", text: said } : guide, this.#skipGuide);
    const quiet = dealing ? "Dealing…" : moves.length || over ? "" : HOW_TO_PLAY;
    return el(this.#message?.refusal ? "p.say.refusal" : "p.say", { role: "status" }, said ?? quiet);
  }

  #menu() {
    const { over } = this.now;
    const offersGuide = this.follow && !this.link.view.guided && !this.link.problem;
    const closing = (act) => () => {
      this.#toggleMenu();
      act();
    };
    const items = [
      { name: "Show if it can be cleared", note: "Looks at the draw pile, so the game is practice", key: "L", caddie: true, on: Boolean(this.help.light) && !over, act: !over && closing(this.#light) },
      { name: "Sound", key: "S", on: this.sounds.on, act: this.#toggleSound },
      { name: "Layout", note: "Copy this position as text", caddie: true, act: !over && closing(this.#showLayout) },
      { name: "Give up", key: "G", act: !over && closing(this.#giveUp) },
      ...(offersGuide ? [{ name: "Guided hole", note: "Learn as you play", act: () => this.follow("/solitaire?guide=1") }] : []),
      { name: "New game", act: closing(this.#leave) },
    ];
    return menu(items.filter((item) => !(item.caddie && this.link.view.noCaddie)));
  }

  #panel(result) {
    const close = () => this.#answer(false);
    if (this.#menuOpen) return this.#menu();
    if (this.#question) return questionPanel(this.#question, { onYes: () => this.#answer(true), onNo: close });
    if (this.#layout) return layoutPanel(this.#layout, { onCopy: () => this.#copy(this.#layout), onClose: close });
    if (!this.now.over || !this.#resultShown || this.now.dealing) return null;
    const ending = this.#ending();
    return resultPanel(result, {
      medal: !ending.givenUp && medal(toPar(ending.score), golfName(ending), cheerFor(ending)),
      next: this.link.view.next,
      onNext: this.#canGoOn() && this.#next,
      isOffline: Boolean(this.link.problem),
      goTo: this.now.saved && this.reveal,
    });
  }

  async #copy(shown) {
    shown.note = (await copyText(shown.layout)) ? "Copied." : "Select the text above, and copy it.";
    this.spoken.textContent = shown.note;
    this.#draw();
  }
}

function unsaved(count) {
  if (!count) return "Play on: your moves will be kept.";
  return `${count} ${count === 1 ? "move is" : "moves are"} kept on this device, not yet saved.`;
}
