// Which score is being entered, and what has been typed for it.

import { recall, remember } from "../lib/storage.js";
import { number } from "../lib/wording.js";
import { cellKey } from "./game.js";

// Moving on while a thumb is on its way to a key would give the score to the wrong player.
const IDLE_MS = 4000;
const DOUBLE_TAP_MS = 400;

export class Entry {
  /** `{ seat, hole, seen, chosen }`, or null when there is nothing to enter. */
  cursor = null;
  /** What is typed, by cell, so that looking at another score loses nothing. */
  drafts = {};
  /** The seat that this phone scores for, or null for the whole table. */
  only = null;
  /** The last refusal or confirmation: `{ text, bad }`. */
  message = null;
  choosingPar = false;
  /** Whether the table is being asked to confirm stopping early. */
  stopping = false;
  touchedAt = 0;
  #oneTapAt = 0;

  constructor(game, form) {
    this.game = game;
    this.form = form;
    this.storageKey = `clubhouse-draft|${game.link.name}`;
    this.mode = recall(`clubhouse-mode|${game.view.kind}`) ?? form.firstMode;
    const kept = recall(this.storageKey);
    this.drafts = kept?.drafts ?? {};
    this.only = kept?.only ?? null;
    if (kept?.cursor && this.drafts[cellKey(kept.cursor)]) this.cursor = kept.cursor;
    else this.moveOn();
  }

  keep() {
    const worthKeeping = Object.keys(this.drafts).length > 0 || (this.only !== null && !this.game.finished);
    remember(this.storageKey, worthKeeping ? { cursor: this.cursor, drafts: this.drafts, only: this.only } : null);
  }

  /** `{ text, penalty }`. A score opened for correction shows as it stands, and the first key replaces it. */
  get draft() {
    const saved = this.cursor.chosen ? this.game.cell(this.cursor).value : null;
    const penalty = (saved && this.form.lastingPenalty?.(saved, this.game.view.rules)) ?? null;
    const asSaved = { text: String(saved?.cards ?? saved?.total ?? ""), penalty, untouched: true };
    return this.drafts[cellKey(this.cursor)] ?? asSaved;
  }

  /** What the form needs to judge the draft. */
  context(cell = this.cursor) {
    const { hole, seat } = cell;
    const others = this.game.seatsAt(hole).filter((other) => other !== seat);
    return {
      par: this.game.facts(hole).par,
      rules: this.game.view.rules,
      mode: this.mode,
      others: others.map((other) => this.game.cell({ seat: other, hole }).value).filter(Boolean),
    };
  }

  // The version is pinned on arrival, so that a score landing here meanwhile is never replaced unasked.
  moveTo({ seat, hole }, chosen = true) {
    const seen = this.drafts[cellKey({ seat, hole })]?.seen ?? this.game.cell({ seat, hole }).version;
    this.cursor = { seat, hole, seen, chosen };
    this.choosingPar = false;
  }

  choose(cell) {
    this.message = null;
    this.moveTo(cell);
  }

  /** To the next blank: on the same hole after `from` if there is one, else the earliest. */
  moveOn(from = null) {
    const blanks = this.game.finished ? [] : this.game.blanks();
    const mine = blanks.filter((cell) => this.only === null || cell.seat === this.only);
    const next = mine.find((cell) => cell.hole === from?.hole && cell.seat > from.seat) ?? mine[0];
    if (next) this.moveTo(next, false);
    else this.cursor = null;
  }

  /** Keep up with what other phones did. Returns whether the cursor moved. */
  follow() {
    const { cursor, game } = this;
    const gone = cursor && !game.seatsAt(cursor.hole).includes(cursor.seat);
    const holeDone = cursor && (game.finished || !game.blanks().some((cell) => cell.hole === cursor.hole));
    const resting = cursor && !cursor.chosen && this.draft.untouched && Date.now() - this.touchedAt > IDLE_MS;
    if (!cursor || gone || (holeDone && resting)) this.moveOn();
    return this.cursor !== cursor;
  }

  setMode(mode) {
    this.mode = mode;
    this.message = null;
    remember(`clubhouse-mode|${this.game.view.kind}`, mode);
  }

  setText(text, penalty = this.draft.penalty) {
    this.message = null;
    this.drafts[cellKey(this.cursor)] = { text, penalty, seen: this.cursor.seen };
  }

  /** `change` turns the text typed so far into the new text. */
  type(change) {
    this.setText(change(this.draft.untouched ? "" : this.draft.text));
  }

  /** A key takes off a whole card; a keyboard, or a total, one character. */
  erase(wholeCard) {
    this.setText(this.draft.text.replace(wholeCard ? /[^\s,+]+[\s,+]*$/ : /.$/, ""));
  }

  cancel() {
    delete this.drafts[cellKey(this.cursor)];
    this.message = null;
    this.moveOn();
  }

  save() {
    const { value, error } = this.form.read(this.draft, this.context());
    if (error) this.message = { text: error, bad: true };
    else if (this.draft.untouched) this.cancel();
    else this.commit(value);
  }

  /** For a key that both enters and saves, where a double tap would score the next player too. */
  commitInOneTap(value) {
    const doubled = Date.now() - this.#oneTapAt < DOUBLE_TAP_MS;
    this.#oneTapAt = Date.now();
    if (!doubled) this.commit(value);
    else this.message = { text: `That was a double tap, so ${this.game.name(this.cursor.seat)} has no score yet.` };
  }

  commit(value) {
    const cell = this.cursor;
    const score = value ? number(this.form.strokes(value, this.context())) : "cleared";
    this.game.edit(cell, value, { seen: cell.seen });
    delete this.drafts[cellKey(cell)];
    this.moveOn(cell);
    this.message = { text: `${this.game.name(cell.seat)}, ${this.game.view.word} ${cell.hole}: ${score}.`, hole: cell.hole };
  }

  undo() {
    const last = this.game.lastEntry();
    if (!last) return;
    this.game.undo(last);
    if (last.seat !== null) this.moveTo(last, Boolean(last.before));
    const whose = last.seat === null ? "the note" : `${this.game.name(last.seat)}’s score`;
    this.message = { text: `Undid ${whose} on ${this.game.view.word} ${last.hole}.` };
  }
}
