// A game as this phone knows it: the server's view, with the edits still on their way laid over it.

import { nameKey } from "../lib/names.js";
import { plays, tally, totalsOnly, upTo } from "./tally.js";

/** @import { Action, Cell, Edit, Facts, Form, Seating, View } from "./types.js" */
/** @import { Queued } from "../lib/outbox.js" */

const BLANK = { value: null, version: "" };

/** @type {(cell: Cell) => string} */
export const cellKey = ({ seat, hole }) => `${seat ?? "hole"}:${hole}`;

/** @type {(value: object | null) => string} The same for two values that say the same. */
export const meaning = (value) =>
  JSON.stringify(
    Object.entries(value ?? {})
      .filter(([, part]) => part !== null && part !== false)
      .sort(),
  );

export class Game {
  /** @type {{ view: View, pending: unknown, edits: Queued<Edit>[], latest: Map<string, Queued<Edit>>, tally?: ReturnType<typeof tally>, blanks?: { seat: number, hole: number }[] } | null} */
  #worked = null;

  /** `unsent` stands in for the view until the club has heard of the game. @param {import("../lib/link.js").Link<View, Action>} link @param {Form} form @param {View} [unsent] */
  constructor(link, form, unsent) {
    this.link = link;
    this.form = form;
    this.unsent = unsent;
  }

  get view() {
    return this.link.view ?? this.unsent;
  }

  get about() {
    return this.view.about;
  }

  /** Worked out once for each state of the view and the outbox. */
  get #now() {
    const [view, pending] = [this.view, this.link.pending];
    if (this.#worked?.view !== view || this.#worked.pending !== pending) {
      const edits = pending.filter((action) => action.type === "edit").map((edit) => this.asSeatedNow(edit));
      this.#worked = { view, pending, edits, latest: new Map(edits.map((edit) => [cellKey(edit), edit])) };
    }
    return this.#worked;
  }

  get edits() {
    return this.#now.edits;
  }

  /** @returns {Seating} */
  get seating() {
    return this.view.seats.map((seat) => seat.player_id ?? seat.name);
  }

  /** Where the player who had a seat sits now, or −1. @param {Seating | undefined} seating @param {number} seat */
  seatNow(seating, seat) {
    const who = seating?.[seat];
    if (typeof who === "number") return this.view.seats.findIndex((each) => each.player_id === who);
    const named = this.view.seats.findIndex((each) => who && nameKey(each.name) === nameKey(who));
    return named < 0 ? seat : named;
  }

  /** @param {Queued<Edit>} edit @returns {Queued<Edit>} */
  asSeatedNow(edit) {
    if (edit.seat !== null) return { ...edit, seat: this.seatNow(edit.seating, edit.seat) };
    const naming = this.about.facts.filter(({ key, mark }) => mark && typeof edit.value?.[key] === "number");
    const moved = naming.map(({ key }) => [key, this.seatNow(edit.seating, edit.value[key])]);
    return { ...edit, value: { ...edit.value, ...Object.fromEntries(moved) } };
  }

  get finished() {
    const last = this.link.pending.findLast((action) => action.type === "finish" || action.type === "reopen");
    return last ? last.type === "finish" : this.view.finished;
  }

  /** How many holes the card has. */
  get holes() {
    return totalsOnly(this.view) ? 0 : (this.view.holes ?? 0);
  }

  /** Of all that is entered, saved or not. */
  get tally() {
    /** @param {number} hole */
    const written = (hole) => ({
      par: this.facts(hole).par,
      entries: this.view.seats.map((_, seat) => this.cell({ seat, hole }).value),
    });
    this.#now.tally ??= tally({ ...this.view, finished: this.finished }, this.form, upTo(this.holes).map(written));
    return this.#now.tally;
  }

  /** @param {Cell} cell @returns {{ value: any, version: string, unsaved?: boolean }} */
  cell(cell) {
    const edit = this.#now.latest.get(cellKey(cell));
    return edit ? { value: edit.value, version: edit.id, unsaved: true } : (this.view.cells[cellKey(cell)] ?? BLANK);
  }

  /** @param {{ seat: number, hole: number }} cell */
  score({ seat, hole }) {
    return this.tally.scores[hole - 1]?.[seat] ?? null;
  }

  /** @param {number} hole @returns {Facts} */
  facts(hole) {
    return this.cell({ seat: null, hole }).value ?? {};
  }

  /** @param {Facts} facts */
  describeFacts(facts) {
    const noted = this.about.facts.map(({ key, words, mark }) =>
      mark ? typeof facts[key] === "number" && `${words} by ${this.name(facts[key])}` : facts[key] && words,
    );
    return [facts.par && `par ${facts.par}`, ...noted].filter(Boolean).join(", ");
  }

  /** @param {number} seat */
  name(seat) {
    return this.view.seats[seat]?.name ?? "A late joiner";
  }

  /** @param {number} hole */
  seatsAt(hole) {
    const { seats } = this.view;
    return hole > this.holes ? [] : [...seats.keys()].filter((seat) => plays(seats[seat], hole));
  }

  /** The cells without a score, in the order of play. */
  blanks() {
    const { length, scores } = this.tally;
    this.#now.blanks ??= upTo(length).flatMap((hole) =>
      this.seatsAt(hole).flatMap((seat) => (scores[hole - 1][seat] ? [] : { seat, hole })),
    );
    return this.#now.blanks;
  }

  /** It ends only as this screen shows it, however long it waits. @param {"finish" | "discard"} type */
  end(type) {
    this.link.send({ type, shown: { holes: this.holes, complete: this.tally.complete } });
  }

  /** @param {Cell} cell @param {object | null} value @param {{ seen?: string, undoes?: string, since?: number }} options */
  edit({ seat, hole }, value, { seen, undoes, since } = {}) {
    const now = this.cell({ seat, hole });
    this.link.send({
      type: "edit",
      seat,
      hole,
      value,
      before: now.value,
      seen: seen ?? now.version,
      undoes,
      since,
      seating: this.seating,
    });
  }

  /** @param {number} hole @param {Facts} changes */
  setFacts(hole, changes) {
    this.edit({ seat: null, hole }, { ...this.facts(hole), ...changes });
  }

  /** This phone's latest entry that is neither undone nor since replaced by another phone. */
  lastEntry() {
    const undone = new Set(this.edits.map((edit) => edit.undoes));
    const entries = [...this.edits.filter((edit) => !edit.undoes).reverse(), ...this.view.undoable];
    return entries.find((entry) => !undone.has(entry.id) && meaning(this.cell(entry).value) === meaning(entry.value));
  }

  /** @param {View["undoable"][0]} entry */
  undo(entry) {
    this.edit(entry, entry.before, { undoes: entry.id });
  }
}
