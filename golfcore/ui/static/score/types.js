// What Python sends the keypad, and what a game's script gives it.

/** @typedef {{ cards?: string | null, total?: number | null, penalty?: string | null }} Entry */
/** @typedef {{ par?: number | null } & Record<string, number | boolean | null | undefined>} Facts */
/** @typedef {Record<string, boolean>} HouseRules */
/** @typedef {{ seat: number | null, hole: number }} Cell A seat of null means the hole's own facts. */
/** @typedef {{ name: string, first_hole: number, last_hole: number | null, fill_missed: boolean }} Seat */

/**
 * A table game as it plugs in, from Python's `about_game`.
 * @typedef {object} About
 * @property {string} kind
 * @property {boolean} has_par
 * @property {Entry} missed_hole
 * @property {{ key: string, label: string, ends_at: number | null }[]} house_rules
 * @property {{ key: string, words: string, mark: string }[]} facts
 * @property {any} keypad What the game's own script is told.
 */

/**
 * The part of the game channel's view that the rules read.
 * @typedef {object} View
 * @property {number} holes
 * @property {string} word
 * @property {HouseRules} rules
 * @property {Seat[]} seats
 * @property {boolean} finished
 * @property {Record<string, { value: any, version: string, strokes: number | null }>} cells By `cellKey`.
 * @property {Record<number, string>} hole_results
 * @property {(Cell & { id: string, before: any, value: any })[]} undoable
 */

/** @typedef {Cell & { type: "edit", value: any, before: any, seen: string, undoes?: string }} Edit */
/** @typedef {Edit | { type: "finish" | "reopen" | "discard" }} Action */

/** @typedef {{ text: string, penalty: string | null, untouched?: boolean }} Draft What is typed for one score. */
/** @typedef {{ par?: number | null, rules: HouseRules, others: Entry[], mode?: "total" | "cards" }} Context */

/**
 * What a key may act on: the class in entry.js.
 * @typedef {object} Keypad
 * @property {import("./game.js").Game} game
 * @property {Form} form
 * @property {{ seat: number, hole: number, seen: string }} cursor
 * @property {Draft} draft
 * @property {"total" | "cards"} mode
 * @property {{ text: string, bad?: boolean, hole?: number } | null} message
 * @property {boolean} choosingPar
 * @property {() => Context} context
 * @property {(cell: Cell) => void} choose
 * @property {(mode: "total" | "cards") => void} setMode
 * @property {(text: string, penalty?: string | null) => void} setText
 * @property {(change: (text: string) => string) => void} type
 * @property {(wholeCard: boolean) => void} erase
 * @property {(value: Entry) => void} commitInOneTap
 * @property {() => void} save
 * @property {() => void} cancel
 */

/**
 * @typedef {object} Key
 * @property {string | number} label
 * @property {() => unknown} press
 * @property {string} [name] What is spoken.
 * @property {string} [caption]
 * @property {string} [kind] A class.
 * @property {string} [shortcut] On a keyboard, for the answer to a question.
 * @property {boolean} [pressed]
 * @property {number} [width] Against 1 for the others of its row.
 */

/**
 * @typedef {object} Feedback
 * @property {string} text
 * @property {{ label: string, met: boolean }[]} [ticks]
 * @property {{ label: string, next: boolean, cancelled: boolean }[][]} [hand] The cards as they lie, in rows.
 */

/**
 * What games/<kind>.js returns. It repeats Python's checks, to answer at once and with no connection, and draws nothing.
 * @typedef {object} Form
 * @property {"total" | "cards"} firstMode
 * @property {RegExp} typable
 * @property {string} placeholder For cards.
 * @property {(draft: Draft, context: Context) => { value?: Entry, error?: string }} read
 * @property {(value: Entry, context: Context) => number} strokes
 * @property {(value: Entry) => string} describe
 * @property {(draft: Draft, context: Context) => Feedback} feedback
 * @property {(keypad: Keypad) => Key[][]} keys In rows.
 * @property {(keypad: Keypad) => Key[]} [extraKeys]
 * @property {(value: Entry, rules: HouseRules) => string | null} [lastingPenalty] One that outlasts a correction.
 * @property {(keypad: Keypad) => { text: string, keys: Key[] } | null} [question] To settle before any score.
 * @property {(facts: Facts) => string[]} [brief] Two lines above the keypad.
 */

export {};
