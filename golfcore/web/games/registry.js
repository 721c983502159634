// Each table game's keypad, by the `script` that Python names for it.

import cardGolf from "./card-golf.js";
import drivesAndPutts from "./drives-and-putts.js";
import holeInOne from "./hole-in-1.js";

/** @import { About, Form } from "../score/types.js" */

/** @type {Record<string, (keypad: any) => Form>} */
const SCRIPTS = { "hole-in-1": holeInOne, "drives-and-putts": drivesAndPutts, "card-golf": cardGolf };

/** @type {(about: About) => Form} */
export function formOf({ script, kind, keypad }) {
  if (script || !keypad?.values) return SCRIPTS[script ?? kind](keypad);
  // Release 1.1 named no script, and told its one game of ordinary cards only their values.
  return cardGolf({ rows: 2, columns: 3, values: Object.fromEntries(keypad.values), cancels: true, optional: ["jokers"] });
}
