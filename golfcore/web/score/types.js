// What Python sends the keypad, and what a game's script gives it.

/** @typedef {{ cards?: string | null, total?: number | null, penalty?: string | null }} Entry */
/** @typedef {{ par?: number | null } & Record<string, number | boolean | null | undefined>} Facts */
/** @typedef {Record<string, boolean>} HouseRules */
/** @typedef {{ key: string, label: string, amount: number | null }} HouseRule The table may change an amount. */
/** @typedef {{ rows?: number, columns?: number, values?: Record<string, number>, cancels?: boolean, missed: number, optional?: string[] }} Definition Of Golf with ordinary cards. One with no grid takes totals alone. */
/** @typedef {{ seat: number | null, hole: number }} Cell A seat of null means the hole's own facts. */
/** @typedef {{ strokes: number, cannotWin?: boolean, note?: string, raised?: string }} Score `raised` says why another's hand made it worse. */

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {number} first_hole
 * @property {number | null} last_hole
 * @property {boolean} fill_missed
 * @property {number[]} [away] The holes between leaving and coming back.
 * @property {number | null} [whole_total]
 * @property {number | null} [handicap] Strokes a hole, once the club has heard of a net game.
 * @property {number} [player_id] Not until the club has heard of the game.
 * @property {string} colour
 */

/**
 * A table game as it plugs in, from Python's `about_game`.
 * @typedef {object} About
 * @property {string} kind
 * @property {string} title
 * @property {string} script
 * @property {string | null} definition An own game's `Definition`, as JSON.
 * @property {string} word
 * @property {string} lead_verb
 * @property {string} lead_question
 * @property {number} scoring_version
 * @property {number | null} max_players
 * @property {number} max_holes
 * @property {boolean} has_par
 * @property {boolean} hands_compete
 * @property {string} scorecard_key
 * @property {Entry} missed_hole
 * @property {string} missed_words
 * @property {HouseRule[]} house_rules
 * @property {{ key: string, words: string, mark: string, deed: string }[]} facts
 * @property {any} keypad What the game's own script is told.
 */

/** @typedef {{ kind: "skins" | "match", sides: number[][] }} SideGame A match has two sides, of one or two seats each. */

/**
 * From Python's `setup_view`.
 * @typedef {object} Setup
 * @property {About} about
 * @property {number | null} holes
 * @property {HouseRules} rules
 * @property {number} first_seat
 * @property {string | null} course
 * @property {(number | null)[]} pars
 * @property {boolean} [net]
 * @property {boolean} [friendly]
 * @property {SideGame | null} [side_game]
 * @property {Seat[]} seats
 */

/**
 * The rest of the game channel's view.
 * @typedef {object} Progress
 * @property {string} club
 * @property {string} day
 * @property {string} [date] As 2026-03-06.
 * @property {string | null} time
 * @property {Record<string, { value: any, version: string, unsaved?: boolean }>} cells By `cellKey`.
 * @property {boolean} finished
 * @property {number[] | null} [first_as_finished] The seats that had won, if there have been entries since.
 * @property {boolean} void
 * @property {{ code: string, name: string, sitting: number, number: number, by_strokes?: boolean } | null} [event]
 * @property {string | null} locked Why this device may not score it.
 * @property {boolean} [is_admin]
 * @property {Line[]} [history] What this phone knows of it, the latest first.
 * @property {string | null} [rematch] The code that a rematch takes.
 * @property {(Cell & { id: string, before: any, value: any })[]} undoable
 */
/** @typedef {Setup & Progress} View */

/**
 * The lobby channel's view.
 * @typedef {object} Lobby
 * @property {string} club
 * @property {string} zone
 * @property {string | null} [event] The code of tonight's.
 * @property {string[]} [events] All of tonight's, that one first.
 * @property {number} [events_until] When they go out of date, for a phone that cannot ask.
 * @property {number | null} [me] The player whose phone this is.
 * @property {string[]} [seated] Who is playing at its tables.
 * @property {boolean} demo
 * @property {boolean} is_member
 * @property {boolean} [is_admin]
 * @property {string} [way_in] What a visitor must do to be let in.
 * @property {About[]} games
 * @property {string[]} [played] The kinds that the club has played.
 * @property {About} own_game One with no name or definition yet.
 * @property {{ id: number, name: string, hidden: boolean, merged_into: number | null }[]} roster The usual first.
 * @property {string[]} colours
 * @property {{ name: string, pars: number[], typed: boolean }[]} courses
 * @property {Setup | null} latest
 * @property {{ label: string, code: string }[]} live
 * @property {{ label: string, code: string }[]} solitaire
 */

/**
 * @typedef {object} NewGame
 * @property {"start"} type
 * @property {string} kind
 * @property {string} [definition] An own game's.
 * @property {string[]} players
 * @property {string[]} [apart] Names that are new to the roster.
 * @property {number} holes
 * @property {number[]} pars
 * @property {string | null} [day] For a game played earlier.
 * @property {string | null} [at]
 */
/** @typedef {NewGame & Omit<Setup, "about" | "seats" | keyof NewGame>} Start */
/** @typedef {(number | string)[]} Seating Who sat where, by id or else by name. */
/** @typedef {Cell & { type: "edit", value: any, before: any, seen: string, undoes?: string, since?: number, seating?: Seating }} Edit */
/** @typedef {Partial<Pick<View, "finished" | "void" | "friendly" | "side_game" | "holes" | "seats" | "date" | "time">>} Details */
/** @typedef {{ id: string, seat: number | null, hole: number | null, before: any, value: any, at: number, device?: string }} Line One with no hole changed the `Details`. */
/** @typedef {{ seat: number, seating: Seating }} ForSeat */
/**
 * @typedef {Start | Edit
 *   | { type: "finish" | "reopen" | "discard", shown?: { holes: number, complete: number[] } }
 *   | { type: "join-late", name: string, player_id: number | null, colour: string, first_hole: number, fill: boolean, after: number | string }
 *   | ForSeat & { type: "leave", last_hole: number, fill: boolean }
 *   | ForSeat & { type: "come-back", missed: number[] }
 *   | { type: "totals", totals: number[], seen: (number | null)[], seating: Seating }
 *   | { type: "side-game", side_game: SideGame | null, seating: Seating }
 *   | { type: "length", holes: number }
 *   | { type: "played", day: string, at: string | null }
 *   | { type: "void", void: boolean }
 *   | { type: "friendly", friendly: boolean }
 *   | { type: "put-back", line: string, restores: Details }} Action
 */

/** @typedef {{ text: string, penalty: string | null, seen?: string, untouched?: boolean, stem?: string }} Draft What is typed for one score. The next key replaces all but any `stem`. */
/** @typedef {{ par?: number | null, rules: HouseRules, others: Entry[], mode?: "total" | "cards" }} Context */

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./keypad.js").Keypad} Keypad */
/** @typedef {import("../lib/link.js").Link<View, Action>} GameLink */
/**
 * What a screen may ask of the scorekeeper.
 * @typedef {object} Page
 * @property {import("../lib/link.js").Link<Lobby, any>} lobby
 * @property {(code: string | null) => void} open A game, or the lobby.
 * @property {AbortSignal} signal Aborts as the screen now shown is left.
 */
/** @typedef {{ text: string, keys: Key[][] }} Question It takes the keypad's place until it is answered. */

/**
 * @typedef {object} Key
 * @property {import("../lib/dom.js").Child} label
 * @property {() => unknown} press
 * @property {string} [name] What is spoken.
 * @property {string} [caption]
 * @property {string} [kind] A class.
 * @property {string} [shortcut] On a keyboard, for the answer to a question.
 * @property {boolean} [pressed]
 * @property {boolean} [disabled]
 * @property {boolean} [repeats] Whether a second tap at once is meant.
 * @property {number} [width] Against 1 for the others of its row.
 */

/**
 * @typedef {object} Feedback
 * @property {string} text
 * @property {{ label: string, met: boolean }[]} [ticks]
 * @property {{ label: string, next: boolean, cancelled: boolean }[][]} [hand] The cards as they lie, in rows.
 */

/**
 * What a script in games/ returns. It repeats Python's checks, to answer at once and with no connection, and draws nothing.
 * @typedef {object} Form
 * @property {"total" | "cards"} firstMode
 * @property {boolean} [totalsAlone]
 * @property {RegExp} typable
 * @property {string} placeholder For cards.
 * @property {(draft: Draft, context: Context) => { value?: Entry, error?: string }} read
 * @property {(value: Entry, context: Context) => Score} score
 * @property {(scores: (Score | null)[], facts: Facts, rules: HouseRules) => (Score | null)[]} [settle] What a hole's facts do to its scores.
 * @property {(value: Entry) => string} describe
 * @property {(draft: Draft, context: Context) => Feedback} feedback
 * @property {(keypad: Keypad) => Key[][]} keys In rows.
 * @property {(keypad: Keypad) => Key[]} [extraKeys]
 * @property {(keypad: Keypad) => Key[]} [menuKeys] For what most holes do not need.
 * @property {(rules: HouseRules) => number[]} range The least and the most that one hole can score.
 * @property {(rules: HouseRules) => boolean} [penaltyLasts] Whether a penalty outlasts a correction of the hand.
 * @property {(keypad: Keypad) => Question | null} [question] To settle before any score.
 * @property {(par: number) => { each: number, steps: string[] }} [deal] How many cards each, and how a hole goes.
 */

export {};
