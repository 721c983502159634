// When two names are one player, as in names.py.

/** @type {(name: string) => string} */
export const nameKey = (name) =>
  name.normalize("NFKC").toLowerCase().replaceAll("ß", "ss").replaceAll("ς", "σ").replaceAll("’", "'").replace(/\s/g, "");

/** @type {Record<string, string>} Letters that Unicode does not split into a base and an accent. */
const PLAIN_LETTERS = { ø: "o", ł: "l", đ: "d", ð: "d", ı: "i", æ: "ae", œ: "oe" };

/** @type {(name: string) => string} Equal for names that also differ by accents. */
export const lookalikeKey = (name) =>
  Array.from(nameKey(name), (letter) => PLAIN_LETTERS[letter] ?? letter)
    .join("")
    .normalize("NFKD")
    .replace(/\p{Mn}/gu, "");
