// When two names are one player, as in names.py.

const INVISIBLE =
  /[\u00ad\u061c\u115f\u1160\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\u2800\u3164\ufeff\uffa0]|\u034f|[\ufe00-\ufe0f]/g;

/** @type {(name: string) => string} Python's `spaced_key`: equal for names that cannot be two players. */
export const nameKey = (name) =>
  name
    .replace(INVISIBLE, "")
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll("ß", "ss")
    .replaceAll("ς", "σ")
    .replaceAll("’", "'")
    .trim()
    .replace(/\s+/g, " ");

/** @type {(one: string, other: string) => boolean} */
export const sameName = (one, other) => nameKey(one) === nameKey(other);

/** @type {(typed: string) => string} */
export const tidyName = (typed) => typed.normalize("NFC").trim().replace(/\s+/g, " ");

/** @type {Record<string, string>} Letters that Unicode does not split into a base and an accent. */
const PLAIN_LETTERS = { ø: "o", ł: "l", đ: "d", ð: "d", ı: "i", æ: "ae", œ: "oe" };

/** @type {(name: string) => string} Equal for names that also differ by spacing or accents. */
export const lookalikeKey = (name) =>
  Array.from(nameKey(name).replaceAll(" ", ""), (letter) => PLAIN_LETTERS[letter] ?? letter)
    .join("")
    .normalize("NFKD")
    .replace(/\p{Mn}/gu, "");
