// Which score is being entered, and what has been typed for it.

import { recall, remember } from "../lib/storage.js";
import { keptView } from "../lib/views.js";
import { capital, number } from "../lib/wording.js";
import { cellAt, cellKey, seatNow } from "./actions.js";
import { meaning } from "./game.js";
import { holeResult } from "./words.js";

/** @import { Action, Context, Draft, Entry, Facts, Game, Question, Seating } from "./types.js" */
/** @typedef {{ seat: number, hole: number }} Place */

// Moving on while a thumb is on its way to a key would give the score to the wrong player.
const IDLE_MS = 4000;
// Scoring only for oneself carries on to the evening's other games.
const ONLY_ME_SINCE = "clubhouse-only-me";
const AN_EVENING_MS = 6 * 3600_000;
const NOWHERE = { seat: -1, hole: 0, seen: "", chosen: false };

export class Keypad {
  cursor = NOWHERE;
  /** @type {Record<string, Draft>} By cell, so that looking at another score loses nothing. */
  drafts = {};
  /** @type {number | null} The seat that this phone scores for, or null for the whole table. */
  only = null;
  /** @type {{ text: string, bad?: boolean, result?: boolean, change?: boolean } | null} The last refusal or confirmation. */
  message = null;
  /** @type {Question | null} */
  asking = null;
  /** @type {number | null} The hole that the last Save completed, until the next one is begun. */
  justCompleted = null;
  /** @type {{ hole: number, from: Place } | null} The part of a long card that was picked, and the cursor then. */
  looking = null;
  touchedAt = 0;

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.form = game.form;
    this.storageKey = `clubhouse-draft|${game.link.name}`;
    /** @type {"total" | "cards"} */
    this.mode = this.form.totalsAlone ? "total" : (recall(`clubhouse-mode|${game.about.kind}`) ?? this.form.firstMode);
    const kept = recall(this.storageKey);
    this.drafts = kept?.drafts ?? {};
    this.only = kept ? kept.only : Date.now() - recall(ONLY_ME_SINCE) < AN_EVENING_MS ? this.mySeat : null;
    /** @type {Seating} */
    this.seating = kept?.seating ?? game.seating;
    if (kept?.cursor && this.drafts[cellKey(kept.cursor)]) this.cursor = kept.cursor;
    this.follow();
  }

  /** False when there is nothing to enter. */
  get isActive() {
    return this.cursor.seat >= 0;
  }

  /** The seat of the player whose phone this is, or null. */
  get mySeat() {
    const me = keptView("lobby", "club")?.me;
    const seat = this.game.view.seats.findIndex(({ player_id }) => me && player_id === me);
    return seat < 0 ? null : seat;
  }

  /** @param {number | null} seat Null for the whole table. */
  scoreOnly(seat) {
    this.only = seat;
    remember(ONLY_ME_SINCE, seat !== null && seat === this.mySeat ? Date.now() : null);
    this.moveOn();
  }

  keep() {
    const { cursor, drafts, only, seating } = this;
    const worthKeeping = Object.keys(drafts).length > 0 || (only !== null && !this.game.finished);
    remember(this.storageKey, worthKeeping ? { cursor, drafts, only, seating } : null);
  }

  /** A score opened for correction shows as it stands, and the first key replaces it. @returns {Draft} */
  get draft() {
    const saved = this.cursor.chosen ? this.game.cell(this.cursor).value : null;
    const text = String(saved?.cards ?? saved?.total ?? "");
    return this.drafts[cellKey(this.cursor)] ?? { text, penalty: saved?.penalty ?? null, untouched: true, stem: "" };
  }

  /** @returns {Context} */
  context() {
    const { game, cursor } = this;
    const others = game.seatsAt(cursor.hole).filter((seat) => seat !== cursor.seat);
    const entries = others.map((seat) => game.cell({ seat, hole: cursor.hole }).value).filter(Boolean);
    return { par: game.facts(cursor.hole).par, rules: game.view.rules, mode: this.mode, others: entries };
  }

  /** The version is pinned on arrival, so that a score landing here meanwhile is never replaced unasked. @param {Place} place */
  #moveTo({ seat, hole }, chosen = true) {
    const seen = this.drafts[cellKey({ seat, hole })]?.seen ?? this.game.cell({ seat, hole }).version;
    this.cursor = { seat, hole, seen, chosen };
    this.asking = this.justCompleted = null;
  }

  /** @param {Place} place */
  choose(place) {
    this.message = null;
    this.#moveTo(place);
  }

  /** To the next blank: on the same hole after `from` if there is one, else the earliest. @param {Place} [from] */
  moveOn(from) {
    const blanks = this.game.finished ? [] : this.game.blanks();
    const mine = blanks.filter((cell) => this.only === null || cell.seat === this.only);
    const next = mine.find((cell) => from && cell.hole === from.hole && cell.seat > from.seat) ?? mine[0];
    if (next) this.#moveTo(next, false);
    else this.cursor = NOWHERE;
  }

  /** Keep up with what other phones did. Returns whether the cursor moved. */
  follow() {
    const { game, cursor: before } = this;
    if (game.seating.join() !== this.seating.join()) this.#reseat();
    const { cursor } = this;
    const gone = !game.seatsAt(cursor.hole).includes(cursor.seat);
    const holeDone = game.finished || !game.blanks().some((cell) => cell.hole === cursor.hole);
    const resting = !cursor.chosen && this.draft.untouched && Date.now() - this.touchedAt > IDLE_MS;
    if (gone || (holeDone && resting)) this.moveOn();
    return this.cursor !== before;
  }

  /** What is typed stays with its player. */
  #reseat() {
    /** @param {number | null} seat */
    const now = (seat) => seatNow(this.game.view, this.seating, seat ?? -1);
    const drafts = Object.entries(this.drafts).map(([key, draft]) => ({ ...cellAt(key), draft }));
    this.drafts = {};
    for (const { seat, hole, draft } of drafts) if (now(seat) >= 0) this.drafts[cellKey({ seat: now(seat), hole })] = draft;
    this.asking = null;
    this.cursor = { ...this.cursor, seat: now(this.cursor.seat) };
    this.only = now(this.only) < 0 ? null : now(this.only);
    this.seating = this.game.seating;
  }

  /** Half a hand is no start for a total, nor the other way round. @param {"total" | "cards"} mode */
  setMode(mode) {
    if (mode !== this.mode && !this.draft.untouched) this.setText("");
    this.mode = mode;
    this.message = null;
    remember(`clubhouse-mode|${this.game.about.kind}`, mode);
  }

  /** A saved penalty that stands in place of the hand gives way to a new one. */
  get #keptPenalty() {
    const { penalty, untouched } = this.draft;
    return !untouched || this.form.penaltyLasts?.(this.game.view.rules) ? penalty : null;
  }

  /** @param {string} text @param {string | null} penalty @param {string} [stem] */
  setText(text, penalty = this.#keptPenalty, stem = undefined) {
    this.message = this.justCompleted = null;
    this.drafts[cellKey(this.cursor)] = { text, penalty, seen: this.cursor.seen, stem };
  }

  /** @param {(text: string) => string} change Turns the text typed so far into the new text. */
  type(change) {
    this.setText(change(this.draft.stem ?? this.draft.text));
  }

  /** A key takes off a whole card; a keyboard, or a total, one character. @param {boolean} wholeCard */
  erase(wholeCard) {
    this.setText(this.draft.text.replace(wholeCard ? /[^\s,+]+[\s,+]*$/ : /.$/, ""));
  }

  /** The one that a key asked, or else any that the game must settle before a score. */
  get question() {
    return this.asking ?? this.form.question?.(this);
  }

  /** @param {Question} question */
  ask({ text, keys }) {
    this.asking = { text, keys: [...keys, [{ label: "Cancel", press: () => (this.asking = null) }]] };
    this.message = null;
  }

  /** @param {number} hole @param {Facts} changes */
  note(hole, changes) {
    this.game.edit({ seat: null, hole }, { ...this.game.facts(hole), ...changes });
    this.asking = null;
    const noted = this.game.describe(null, this.game.facts(hole)) || "nothing noted";
    this.message = { text: `${capital(this.game.about.word)} ${hole}: ${noted}.` };
  }

  /** A change to the game as a whole. @param {Action} action */
  send(action) {
    this.game.link.send(action);
    this.message = null;
    this.moveOn();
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
    else this.commit(value ?? null);
  }

  /** @param {Entry | null} value */
  commit(value) {
    const { game, cursor: cell } = this;
    const before = game.tally.scores[cell.hole - 1];
    game.edit(cell, value, { seen: cell.seen });
    delete this.drafts[cellKey(cell)];
    this.moveOn(cell);
    const [score, result] = [game.score(cell), holeResult(game, cell.hole)];
    const entered = `${game.name(cell.seat)}, ${game.about.word} ${cell.hole}: ${score ? number(score.strokes) : "cleared"}.`;
    const raised = game.tally.scores[cell.hole - 1].flatMap((each, seat) =>
      each?.raised && each.strokes !== before[seat]?.strokes ? `${game.name(seat)} ${each.raised}.` : [],
    );
    this.message = { text: [result ?? entered, ...raised].join(" "), result: Boolean(result) };
    if (this.cursor.hole > cell.hole && !cell.chosen) this.justCompleted = cell.hole;
  }

  undo() {
    const { game } = this;
    const last = game.lastEntry();
    if (!last) return;
    game.edit(last, last.before, { undoes: last.id });
    const { seat, hole } = last;
    // A score that is put right leaves nothing to enter there.
    if (seat !== null && !last.before) this.#moveTo({ seat, hole }, false);
    else if (cellKey(this.cursor) === cellKey(last)) this.moveOn();
    // Putting a total back can end the game before the hole that the keypad is at.
    if (!game.seatsAt(this.cursor.hole).includes(this.cursor.seat)) this.moveOn();
    const what = `${seat === null ? "the note" : `${game.name(seat)}’s score`} on ${game.about.word} ${hole}`;
    const agreed = meaning(last.before) === meaning(last.value);
    this.message = { text: agreed ? `${capital(what)} stays, since it was entered twice.` : `Undid ${what}.` };
  }
}
