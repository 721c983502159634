// A game as this phone knows it: the server's view, with the edits still on their way laid over it.

const BLANK = { value: null, version: "", strokes: null };
const NO_FACTS = { par: null, fore_seat: null, deck_ran_out: false };

/** A cell is `{ seat, hole }`. A seat of null means the hole's own facts. */
export const cellKey = ({ seat, hole }) => `${seat ?? "hole"}:${hole}`;

const parts = (value) => Object.entries(value ?? {}).filter(([, part]) => part !== null && part !== false).sort();
const sameValue = (a, b) => JSON.stringify(parts(a)) === JSON.stringify(parts(b));

export class Game {
  constructor(link) {
    this.link = link;
  }

  get view() {
    return this.link.view;
  }

  get edits() {
    return this.link.pending.filter((action) => action.type === "edit");
  }

  get finished() {
    const last = this.link.pending.findLast((action) => action.type === "finish" || action.type === "reopen");
    return last ? last.type === "finish" : this.view.finished;
  }

  get holes() {
    return Array.from({ length: this.view.holes }, (_, index) => index + 1);
  }

  cell(cell) {
    const edit = this.edits.findLast((other) => cellKey(other) === cellKey(cell));
    return edit ? { value: edit.value, version: edit.id, pending: true } : (this.view.cells[cellKey(cell)] ?? BLANK);
  }

  facts(hole) {
    return this.cell({ seat: null, hole }).value ?? NO_FACTS;
  }

  name(seat) {
    return this.view.seats[seat]?.name ?? "A late joiner";
  }

  seatsAt(hole) {
    const plays = (seat) => seat.first_hole <= hole && hole <= (seat.last_hole ?? this.view.holes);
    return hole > this.view.holes ? [] : [...this.view.seats.keys()].filter((seat) => plays(this.view.seats[seat]));
  }

  /** The cells without a score, in the order of play. */
  blanks() {
    const cells = this.holes.flatMap((hole) => this.seatsAt(hole).map((seat) => ({ seat, hole })));
    return cells.filter((cell) => !this.cell(cell).value);
  }

  edit({ seat, hole }, value, { seen, undoes } = {}) {
    const now = this.cell({ seat, hole });
    this.link.send({ type: "edit", seat, hole, value, before: now.value, seen: seen ?? now.version, undoes });
  }

  setFacts(hole, changes) {
    this.edit({ seat: null, hole }, { ...this.facts(hole), ...changes });
  }

  /** The holes that everyone at the table has a score on, saved or not. */
  completeHoles() {
    const open = new Set(this.blanks().map((cell) => cell.hole));
    return this.holes.filter((hole) => !open.has(hole));
  }

  /** This phone's latest entry that is neither undone nor since replaced by another phone. */
  lastEntry() {
    const undone = new Set(this.edits.map((edit) => edit.undoes));
    const entries = [...this.edits.filter((edit) => !edit.undoes).reverse(), ...this.view.undoable];
    return entries.find((entry) => !undone.has(entry.id) && sameValue(this.cell(entry).value, entry.value));
  }

  undo(entry) {
    this.edit(entry, entry.before, { undoes: entry.id });
  }
}
