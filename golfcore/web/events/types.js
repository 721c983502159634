// The event channel's view, and its actions.

/** @typedef {{ id: number, name: string }} Player */
/** @typedef {{ number: number, code: string, players: (Player & { left?: boolean })[], progress: string, done: boolean }} Table */
/** @typedef {{ name: string, rank?: number, place: string, scores: string[], sittings?: { score: string, counted: boolean }[], note?: string }} Line Of any board. */
/** @typedef {Player & Required<Line>} Row Of an event's. */

/**
 * @typedef {object} EventView
 * @property {string} club
 * @property {string} name
 * @property {string} about
 * @property {string} day
 * @property {string} word
 * @property {number} holes
 * @property {number[]} pars
 * @property {"check-in" | "seated" | "playing" | "between" | "over"} stage
 * @property {number} sitting How many are drawn.
 * @property {number} sittings
 * @property {number[]} present
 * @property {boolean} out_of_date Whether someone has come or gone since a draw that can still be redrawn.
 * @property {import("../score/types.js").Lobby["roster"]} roster
 * @property {Record<number, string>} handicaps
 * @property {Table[]} tables Of the latest sitting.
 * @property {[number, string][][]} cards The number and code of each table of every sitting.
 * @property {{ code: string, text: string }[]} uncounted Games that are void, friendly or reopened.
 * @property {string[]} columns
 * @property {string} through
 * @property {Row[]} board
 * @property {string} podium As HTML, once it is over.
 * @property {string | false} changed
 * @property {Table[]} outside Games that were played at a table which the draw no longer has.
 * @property {import("../lib/share.js").Picture | null} [picture] For the night of a league, once it is over.
 */

/**
 * @typedef {{ type: "check-in", player: number | string, present: boolean }
 *   | { type: "draw", sitting: number, by_standing?: boolean, replacing?: string[] }
 *   | { type: "swap", pair: number[], replacing: string[] }
 *   | { type: "settle", game: string, counts: boolean }} EventAction
 */
/** @typedef {import("../lib/link.js").Link<EventView, EventAction>} EventLink */

/** @typedef {{ places: Record<string, string>, cut: number[], winners: string }} Places By player's id. */
/** @typedef {Pick<EventView, "name" | "stage" | "present" | "tables"> & Places} MyEventView Its tables have no `progress`. */
/** @typedef {import("../lib/link.js").Link<MyEventView, EventAction>} MyEventLink */

export {};
