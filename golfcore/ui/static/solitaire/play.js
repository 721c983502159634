// The Solitaire table. It paints Python's view with the unconfirmed actions laid over it.

import { copyText, el, onKeys, patch } from "../lib/dom.js";
import { SETTLE_MS, secondPressGuard, settler } from "../lib/doubles.js";
import { Link } from "../lib/link.js";
import { Board, figure, figures, number } from "./board.js";
import { Help } from "./help.js";
import { resultOf } from "./offline.js";
import { button, layoutPanel, questionPanel, resultPanel } from "./panels.js";
import { DRAW, isOver, positionAfter, whyNot } from "./rules.js";

const HOW_TO_PLAY = "Play an uncovered card one rank above or below the top card, or draw.";
const RESULT_DELAY_MS = SETTLE_MS; // so that a last quick tap on the pile cannot land on "Next hole"
const LIGHTS = { yes: "✓ Can be cleared", no: "✕ Cannot be cleared", waiting: "… Looking" };

export default (root, props, host) => new Table(root, props, host);

class Table {
  #message = null;
  #question = null;
  #layout = null;
  #wish = null;
  #resultShown = true;
  #resultTimer = null;
  #keyHeld = false;
  #ignoreSecondEnter = secondPressGuard(["Enter"]);

  constructor(root, props, { tell, scrollToTop, reveal }) {
    this.rules = props.rules;
    this.alone = props.alone; // no page that reads the database is around it
    this.drawnFor = props.opening.view.page;
    this.tell = tell;
    this.reveal = reveal;
    this.board = new Board(this.rules, (move) => this.#move(move));
    [this.above, this.below, this.over] = [el("div"), el("div"), el("div")];
    this.spoken = el("p.spoken-only", { role: "status" });
    root.append(el("div.table.felt.playing", {}, this.above, this.board.element, this.below, this.over, this.spoken));
    this.settle = settler(root.lastChild);
    this.settle();

    this.link = Link.open(props.opening, this.#heard);
    this.help = new Help(this.link, props.opening.key, {
      onChange: () => this.#draw(),
      onError: (text) => (this.#message = { text, refusal: true }),
    });
    document.addEventListener("keydown", this.#noteRepeat, true);
    document.addEventListener("keydown", this.#ignoreSecondEnter, true);
    document.addEventListener("visibilitychange", this.#catchUp);
    this.stopKeys = onKeys((key) => this.#key(key), root);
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
    document.removeEventListener("keydown", this.#noteRepeat, true);
    document.removeEventListener("keydown", this.#ignoreSecondEnter, true);
    document.removeEventListener("visibilitychange", this.#catchUp);
  }

  #noteRepeat = (event) => (this.#keyHeld = event.repeat);
  #catchUp = () => this.link.refresh(); // another tab may have played on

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

  /** Where the hole stands on this screen. Each action names the one before it, and applies only after that. */
  #standing() {
    const { view, pending } = this.link;
    let { givenUp, last, practice } = view;
    let dealing = false;
    const moves = [...view.moves];
    for (const action of pending) {
      if (action.after !== last) continue;
      last = action.id;
      practice ||= action.do === "undo";
      if (action.do === "next-hole") dealing = true;
      else if (action.do === "give-up") givenUp = true;
      else if (action.do !== "undo") moves.push(action.do);
      else if (givenUp) givenUp = false;
      else moves.pop();
    }
    const turned = positionAfter(this.rules, view.start, moves);
    const position = givenUp ? positionAfter(this.rules, turned, turned.pile.map(() => DRAW)) : turned;
    const over = givenUp || isOver(this.rules, position);
    const stands = over && view.hole === view.holes && !practice;
    const canUndo = (givenUp || moves.length > 0) && !dealing && !stands;
    return { moves, position, givenUp, over, dealing, practice, canUndo, last, saved: last === view.last };
  }

  #send(what) {
    this.#message = this.#question = this.#layout = null;
    this.link.send({ do: what, after: this.now.last });
    this.#draw();
  }

  #move(move) {
    const { position, over } = this.now;
    if (over) return;
    const refusal = whyNot(this.rules, position, move);
    if (refusal) {
      this.#message = { text: refusal, refusal: true };
      this.board.shake(position, move);
      return this.#draw();
    }
    this.#send(move);
    const after = this.now.position;
    const card = this.rules.names[after.discards.at(-1)];
    this.spoken.textContent =
      move === DRAW ? `Drew the ${card}. ${after.pile.length} to draw.` : `${card}, ${after.points - position.points} points.`;
  }

  #ask(question) {
    this.settle();
    this.#question = question;
    this.#layout = null;
    this.#draw();
    this.spoken.textContent = `${question.title} ${question.text}`;
    this.over.firstChild.focus({ preventScroll: true });
  }

  /** Help costs a game its ranking, so it is never given on a single stray tap. */
  #withHelp(what, yes, act) {
    if (this.now.practice || !this.link.view.ranked) return act();
    const text = `${what} makes this game practice, which stays off the high scores.`;
    this.#ask({ title: "Make this practice?", text, yes, act });
  }

  #withCaddie(what, yes, act) {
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
    this.#withCaddie("The light says whether the board can still be cleared, and", "Switch it on", () => {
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

  #next = () => {
    if (this.alone && this.now.over && this.#resultShown && this.link.view.hole === this.link.view.holes) return this.#tellPage("again");
    if (!this.now.over || !this.now.saved || !this.#resultShown) return;
    this.settle();
    if (this.link.view.finished) this.#tellPage("again");
    else this.#send("next-hole");
  };

  #answer(yes) {
    this.settle();
    const question = this.#question;
    this.#question = this.#layout = null;
    this.#draw();
    if (yes) question.act();
  }

  #key(key) {
    const named = {
      " ": () => this.#question || this.#move(DRAW),
      u: this.#undo,
      h: this.#hint,
      l: this.#light,
      g: this.#giveUp,
      enter: this.#question ? () => this.#answer(true) : this.now.over && this.#next,
      escape: (this.#question || this.#layout) && (() => this.#answer(false)),
    };
    const act = /^[1-7]$/.test(key) ? () => this.#move(Number(key) - 1) : named[key.toLowerCase()];
    if (act && !this.#keyHeld) act(); // a held Space must not empty the pile
    return Boolean(act);
  }

  #draw() {
    const { view, pending, problem } = this.link;
    const wasOver = this.now?.over ?? true;
    const now = (this.now = this.#standing());
    if (now.over && !wasOver) this.#delayResult();
    this.help.follow(now.over ? null : { hole: view.hole, moves: now.moves });
    const heard = now.over && (now.saved || now.dealing) ? view.result : null;
    const result = heard ?? (now.over && problem && !now.dealing ? resultOf(this.rules, now) : null);
    const points = result?.points ?? now.position.points;

    this.board.show(view.start, now.position, this.help.hint?.moves);
    patch(
      this.above,
      this.#heading(),
      el(
        "dl.figures",
        {},
        figures(
          { ...now.position, points },
          view.holes > 1 && figure("Game", number(view.pointsBefore + points)),
          view.toBeat !== null && figure("To beat", number(view.toBeat)),
        ),
      ),
      problem && el("p.notice.offline", { role: "status" }, `${problem} ${unsaved(pending.length)}`),
    );
    patch(this.below, this.#say(), this.#controls());
    patch(this.over, this.#panel(result));
    if (result && this.announced !== view.last) {
      this.announced = view.last;
      this.spoken.textContent = [`${result.headline}. ${number(points)} points.`, ...result.notes].join(" ");
    }
  }

  #delayResult() {
    this.#resultShown = false;
    clearTimeout(this.#resultTimer);
    this.#resultTimer = setTimeout(() => {
      this.#resultShown = true;
      this.#draw();
    }, RESULT_DELAY_MS);
  }

  #heading() {
    const { view } = this.link;
    const light = !this.now.over && this.help.light;
    return el(
      "div.heading",
      {},
      el(
        "div",
        {},
        el("h1", {}, view.title),
        el(
          "p",
          {},
          `Par ${view.start.par} · ${this.now.practice ? "Practice" : view.standing} `,
          el("span", { role: "status" }, light ? el(`span.light.${light}`, {}, LIGHTS[light]) : null),
        ),
      ),
      button("New game", this.#leave),
    );
  }

  #say() {
    const { moves, over, dealing } = this.now;
    const quiet = dealing ? "Dealing…" : moves.length || over ? "" : HOW_TO_PLAY;
    const text = this.#message?.text ?? this.help.hint?.why ?? quiet;
    return el(this.#message?.refusal ? "p.say.refusal" : "p.say", { role: "status" }, text);
  }

  #controls() {
    const { over, canUndo } = this.now;
    const light = { "aria-pressed": Boolean(this.help.light) && !over, "aria-label": "Light: can it still be cleared?" };
    return el(
      "div.controls",
      {},
      button("Undo", this.#undo, { disabled: !canUndo, title: "Key: U" }),
      button("Hint", this.#hint, { disabled: over, title: "Key: H" }),
      button("Light", this.#light, { disabled: over, title: "Can the board still be cleared? Key: L", ...light }),
      button("Layout", this.#showLayout, { disabled: over }),
      button("Give up", this.#giveUp, { disabled: over, title: "Key: G" }),
    );
  }

  #panel(result) {
    const close = () => this.#answer(false);
    if (this.#question) return questionPanel(this.#question, { onYes: () => this.#answer(true), onNo: close });
    if (this.#layout) return layoutPanel(this.#layout, { onCopy: () => this.#copy(this.#layout), onClose: close });
    if (!this.now.over || !this.#resultShown || this.now.dealing) return null;
    return resultPanel(result, { next: this.link.view.next, onNext: this.#next, goTo: this.now.saved && this.reveal });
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
