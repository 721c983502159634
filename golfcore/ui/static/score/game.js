// A game as this phone knows it: the server's view, with the edits still on their way laid over it.

import { plays, scoreHole, tally } from "./tally.js";

/** @import { About, Action, Cell, Edit, Facts, Form, View } from "./types.js" */
/** @import { Queued } from "../lib/outbox.js" */

const BLANK = { value: null, version: "", strokes: null };

/** @type {(cell: Cell) => string} */
export const cellKey = ({ seat, hole }) => `${seat ?? "hole"}:${hole}`;

/** @type {(value: object | null) => string} The same for two values that say the same. */
const meaning = (value) =>
  JSON.stringify(
    Object.entries(value ?? {})
      .filter(([, part]) => part !== null && part !== false)
      .sort(),
  );

export class Game {
  /** @type {{ view: View, pending: unknown, tally: ReturnType<typeof tally> } | null} */
  #worked = null;

  /** @param {import("../lib/link.js").Link<View, Action>} link @param {About} about @param {Form} form */
  constructor(link, about, form) {
    this.link = link;
    this.about = about;
    this.form = form;
  }

  get view() {
    return this.link.view;
  }

  /** @returns {Queued<Edit>[]} */
  get edits() {
    return this.link.pending.filter((action) => action.type === "edit");
  }

  get finished() {
    const last = this.link.pending.findLast((action) => action.type === "finish" || action.type === "reopen");
    return last ? last.type === "finish" : this.view.finished;
  }

  /** The total that ends the game, if a house rule sets one. */
  get endsAt() {
    return this.about.house_rules.find((rule) => rule.ends_at && this.view.rules[rule.key])?.ends_at ?? null;
  }

  /** Of all that is entered, saved or not. */
  get tally() {
    const { view, pending } = this.link;
    if (this.#worked?.view !== view || this.#worked.pending !== pending) {
      const strokes = Array.from({ length: view.holes }, (_, index) => this.#strokesOn(index + 1));
      this.#worked = { view, pending, tally: tally({ ...view, finished: this.finished, endsAt: this.endsAt }, strokes) };
    }
    return this.#worked.tally;
  }

  /** The server's figures, or our own while an entry is on its way. @param {number} hole */
  #strokesOn(hole) {
    const { seats, rules, cells } = this.view;
    if (!this.edits.some((edit) => edit.hole === hole))
      return seats.map((_, seat) => cells[cellKey({ seat, hole })]?.strokes ?? null);
    const entries = seats.map((_, seat) => this.cell({ seat, hole }).value);
    return scoreHole({ about: this.about, form: this.form, seats, rules }, { hole, par: this.facts(hole).par, entries });
  }

  /** @param {Cell} cell @returns {{ value: any, version: string }} */
  cell(cell) {
    const edit = this.edits.findLast((other) => cellKey(other) === cellKey(cell));
    return edit ? { value: edit.value, version: edit.id } : (this.view.cells[cellKey(cell)] ?? BLANK);
  }

  /** @param {Cell} cell */
  strokes({ seat, hole }) {
    return seat === null ? null : (this.tally.strokes[hole - 1]?.[seat] ?? null);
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
    const { seats, holes } = this.view;
    return hole > holes ? [] : [...seats.keys()].filter((seat) => plays(seats[seat], hole));
  }

  /** The cells without a score, in the order of play. */
  blanks() {
    const holes = Array.from({ length: this.tally.length }, (_, index) => index + 1);
    const cells = holes.flatMap((hole) => this.seatsAt(hole).map((seat) => ({ seat, hole })));
    return cells.filter((cell) => this.strokes(cell) === null);
  }

  /** @param {Cell} cell @param {object | null} value @param {{ seen?: string, undoes?: string }} options */
  edit({ seat, hole }, value, { seen, undoes } = {}) {
    const now = this.cell({ seat, hole });
    this.link.send({ type: "edit", seat, hole, value, before: now.value, seen: seen ?? now.version, undoes });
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
