// A game as this phone knows it: the server's view, with the actions still on their way laid over it.

import { formOf } from "../games/registry.js";
import { capital } from "../lib/wording.js";
import { cellKey, viewOfStart, withActions } from "./actions.js";
import { plays, tally, totalsOnly, upTo } from "./tally.js";

/** @import { Action, Cell, Edit, Facts, GameLink, Lobby, Seating, View } from "./types.js" */

const BLANK = { value: null, version: "" };

/** @type {(value: object | null) => string} The same for two values that say the same. */
export function meaning(value) {
  const said = Object.entries(value ?? {}).filter(([, part]) => part !== null && part !== false);
  return JSON.stringify(said.sort());
}

/** If this phone knows enough to show it. @param {GameLink} link @param {Lobby | null} lobby */
export function gameOf(link, lobby) {
  const first = link.view ?? viewOfStart(lobby, link.pending);
  return first && new Game(link, first);
}

/** One that is only read. @type {(view: View, code: string) => Game} */
export const gameFrom = (view, code) => new Game(/** @type {any} */ ({ key: code, pending: [] }), view);

export class Game {
  /** @type {{ saved: View, pending: unknown, view: View, tally?: ReturnType<typeof tally>, blanks?: { seat: number, hole: number }[] } | null} */
  #worked = null;

  /** `first` stands in for the link's view until the club has heard of the game. @param {GameLink} link @param {View} first */
  constructor(link, first) {
    this.link = link;
    this.first = first;
    this.form = formOf(first.about);
  }

  /** As the club has it, or will once it has heard of the game. */
  get saved() {
    return this.link.view ?? this.first;
  }

  get view() {
    return this.#now.view;
  }

  get about() {
    return this.view.about;
  }

  /** Worked out once for each state of the club's view and the outbox. */
  get #now() {
    const { saved } = this;
    const { pending } = this.link;
    if (this.#worked?.saved !== saved || this.#worked.pending !== pending)
      this.#worked = { saved, pending, view: withActions(saved, pending) };
    return this.#worked;
  }

  /** @returns {Seating} */
  get seating() {
    return this.view.seats.map((seat) => seat.player_id ?? seat.name);
  }

  get finished() {
    return this.view.finished;
  }

  /** Only an admin may change a void game. The club says so too, but only once it has heard. */
  get mayChange() {
    return !this.view.locked && (!this.view.void || this.view.is_admin);
  }

  /** Final totals stand in for a whole card, with everyone at the table throughout. */
  get takesTotals() {
    const { seats, cells, finished } = this.view;
    const hasScores = Object.entries(cells).some(([key, { value }]) => value && !key.startsWith("hole"));
    const allPlay = seats.every((seat) => seat.first_hole === 1 && seat.last_hole === null);
    return !finished && this.holes > 0 && !hasScores && allPlay;
  }

  /** Once a game has held a score, only an admin may throw it away. */
  get mayVoid() {
    const wasScored = totalsOnly(this.view) || Object.keys(this.view.cells).some((key) => !key.startsWith("hole"));
    return this.view.is_admin || !wasScored;
  }

  /** How many holes the card has. */
  get holes() {
    return totalsOnly(this.view) ? 0 : (this.view.holes ?? 0);
  }

  /** Of all that is entered, saved or not. */
  get tally() {
    /** @param {number} hole */
    const written = (hole) => ({
      facts: this.facts(hole),
      entries: this.view.seats.map((_, seat) => this.cell({ seat, hole }).value),
    });
    this.#now.tally ??= tally(this.view, this.form, upTo(this.holes).map(written));
    return this.#now.tally;
  }

  /** @param {Cell} cell @returns {{ value: any, version: string, unsaved?: boolean }} */
  cell(cell) {
    return this.view.cells[cellKey(cell)] ?? BLANK;
  }

  /** @param {{ seat: number, hole: number }} cell */
  score({ seat, hole }) {
    return this.tally.scores[hole - 1]?.[seat] ?? null;
  }

  /** @param {number} hole @returns {Facts} */
  facts(hole) {
    return this.cell({ seat: null, hole }).value ?? {};
  }

  /** Round 3, Ann. @param {Cell} cell */
  where({ seat, hole }) {
    return `${capital(this.about.word)} ${hole}${seat === null ? "" : `, ${this.name(seat)}`}`;
  }

  /** A cell's entry or facts in words, which are empty for a blank. @param {Cell["seat"]} seat @param {any} value */
  describe(seat, value) {
    if (!value) return "";
    if (seat !== null) return this.form.describe(value);
    const noted = this.about.facts.map(({ key, words, mark }) =>
      mark ? typeof value[key] === "number" && `${words} by ${this.name(value[key])}` : value[key] && words,
    );
    return [value.par && `par ${value.par}`, ...noted].filter(Boolean).join(", ");
  }

  /** @param {number} seat */
  name(seat) {
    return this.view.seats[seat]?.name ?? "A late joiner";
  }

  /** Once someone's total has ended the game, a later hole has only the scores that are already on it. @param {number} hole */
  seatsAt(hole) {
    const { seats } = this.view;
    const present = hole > this.holes ? [] : [...seats.keys()].filter((seat) => plays(seats[seat], hole));
    return hole > this.tally.length ? present.filter((seat) => this.cell({ seat, hole }).value) : present;
  }

  /** The cells without a score, in the order of play. */
  blanks() {
    const { length, scores } = this.tally;
    this.#now.blanks ??= upTo(length).flatMap((hole) =>
      this.seatsAt(hole).flatMap((seat) => (scores[hole - 1][seat] ? [] : { seat, hole })),
    );
    return this.#now.blanks;
  }

  /** It ends only as this screen shows it, however long it waits. @param {"finish" | "discard"} type @returns {Action} */
  endOf(type) {
    return { type, shown: { holes: this.holes, complete: this.tally.complete } };
  }

  /** @type {(...what: Parameters<Game["editOf"]>) => void} */
  edit(...what) {
    this.link.send(this.editOf(...what));
  }

  /** @param {Cell} cell @param {object | null} value @param {{ seen?: string, undoes?: string, since?: number }} options @returns {Edit} */
  editOf({ seat, hole }, value, { seen, undoes, since } = {}) {
    const now = this.cell({ seat, hole });
    const { seating } = this;
    return { type: "edit", seat, hole, value, before: now.value, seen: seen ?? now.version, undoes, since, seating };
  }

  /** This phone's latest entry that is neither undone nor since replaced by another phone. */
  lastEntry() {
    return this.view.undoable.find((entry) => meaning(this.cell(entry).value) === meaning(entry.value));
  }
}
