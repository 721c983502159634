// Our deck, as SVG on a card of 100 by 140. A face has two drawings, and board.css shows the one that there is room for:
// `.small` is a big index over one picture, and `.large` is the full card, the same either way up.

const INK = "#1d2433";
const RED = "#bd1f2b";
const GOLD = "#efb93f";
const WHITE = "#fffdf7";
const STEEL = "#c3ccd4";

/** @typedef {{ pip: string, ink: string, coat: string, trim: string, sky: string, skin: string, hair: string }} Suit */

/** @type {Record<string, Suit>} A pip is about 20 across, around its middle. */
const SUITS = {
  C: {
    pip: "M0 -10.5C4.4 -10.5 6.2 -5.7 2.9 -2.2C6.3 -4 10.3 -2 10.3 1.9C10.3 6.9 3.7 8.2 .9 3.6C1 6.8 1.9 8.8 3.7 10.5L-3.7 10.5C-1.9 8.8 -1 6.8 -.9 3.6C-3.7 8.2 -10.3 6.9 -10.3 1.9C-10.3 -2 -6.3 -4 -2.9 -2.2C-6.2 -5.7 -4.4 -10.5 0 -10.5Z",
    ...{ ink: INK, coat: "#1f7049", trim: "#27406e", sky: "#dfeed6", skin: "#b97c52", hair: "#33241f" },
  },
  D: {
    pip: "M0 -11Q3.6 -5 8.5 0Q3.6 5 0 11Q-3.6 5 -8.5 0Q-3.6 -5 0 -11Z",
    ...{ ink: RED, coat: "#d9572b", trim: "#8f1d2c", sky: "#fdeec4", skin: "#e6b083", hair: "#5e3520" },
  },
  H: {
    pip: "M0 10C-2.5 5.5 -10 1.5 -10 -4C-10 -7.4 -7.6 -9.5 -4.9 -9.5C-2.5 -9.5 -.7 -8 0 -5.7C.7 -8 2.5 -9.5 4.9 -9.5C7.6 -9.5 10 -7.4 10 -4C10 1.5 2.5 5.5 0 10Z",
    ...{ ink: RED, coat: RED, trim: "#27406e", sky: "#fce3d9", skin: "#f8d3b2", hair: "#dc9a32" },
  },
  S: {
    pip: "M0 -11C2.5 -6.5 9.5 -3.5 9.5 1.6C9.5 6.8 3 7.5 .9 3.8C1 6.8 1.9 8.8 3.7 10.5L-3.7 10.5C-1.9 8.8 -1 6.8 -.9 3.8C-3 7.5 -9.5 6.8 -9.5 1.6C-9.5 -3.5 -2.5 -6.5 0 -11Z",
    ...{ ink: INK, coat: "#27406e", trim: "#3f86b8", sky: "#dbe9f5", skin: "#f1c7a2", hair: "#9c4722" },
  },
};

/** @type {Record<string, string>} Pen strokes, 16 by 24, so that an index is the same on every device. */
const INDICES = {
  A: "M0 24L8 0L16 24M3 17.5L13 17.5",
  2: "M1 5.5C1.5 -2 15 -2 14.5 6.5C14 13 2 16 1 24L15 24",
  3: "M1.5 0L14 0L6.5 9.5C18 8.5 17.5 24 7.5 24C4 24 2 22.5 .8 20.5",
  4: "M11.5 24L11.5 0L0 17L16 17",
  5: "M13.5 0L3 0L1.8 11C7 6.5 15 9 15 16.200C15 25 4 26.5 1 20.5",
  6: "M12.5 .8C5 -2.2 .8 5 .8 15C.8 27 15 26.5 15 16.500C15 7.5 3 7 .9 15",
  7: "M.5 0L15 0C10 7 6.5 15 6 24",
  8: "M8 11C0 10.5 0 0 8 0C16 0 16 10.5 8 11C-1.5 11.5 -1.5 24 8 24C17.5 24 17.5 11.5 8 11Z",
  9: "M3.3 23.200C10.8 26.2 15 19 15 9C15 -3 .8 -2.5 .8 7.500C.8 16.5 12.8 17 14.9 9",
  T: "M-1 2.500L2 0L2 24M15 0C10 0 9 5 9 12C9 19 10 24 15 24C20 24 21 19 21 12C21 5 20 0 15 0Z",
  J: "M6.5 0L13 0L13 17C13 26.5 1.5 26 1.5 18.5",
  Q: "M8 0C2 0 0 5 0 12C0 19 2 24 8 24C14 24 16 19 16 12C16 5 14 0 8 0ZM9 17L17 25.5",
  K: "M1.5 0L1.5 24M14.5 0L2 14.500M7 10L15.5 24",
};

/** @type {(...rows: number[]) => number[][]} */
const pairs = (...rows) => rows.flatMap((y) => [35, 65].map((x) => [x, y]));
/** @type {(...rows: number[]) => number[][]} */
const singles = (...rows) => rows.map((y) => [50, y]);
/** @type {Record<string, number[][]>} */
const PIP_PLACES = {
  2: singles(32, 108),
  3: singles(32, 70, 108),
  4: pairs(32, 108),
  5: [...pairs(32, 108), ...singles(70)],
  6: pairs(32, 70, 108),
  7: [...pairs(32, 70, 108), ...singles(51)],
  8: [...pairs(32, 70, 108), ...singles(51, 89)],
  9: [...pairs(28, 56, 84, 112), ...singles(70)],
  T: [...pairs(27, 57, 83, 113), ...singles(42, 98)],
};

/**
 * A path of absolute points, moved and scaled; a negative scale turns it upside down. Each `transform` would be one
 * more piece for the browser to composite on every move.
 * @type {(path: string, x: number, y: number, scale: number) => string}
 */
const placed = (path, x, y, scale) =>
  path.replace(/(-?[\d.]+) (-?[\d.]+)/g, (_, dx, dy) => `${(x + dx * scale).toFixed(1)} ${(y + dy * scale).toFixed(1)}`);
/** @type {(fill: string, path: string) => string} Outlined, within a figure. */
const shape = (fill, path) => `<path fill="${fill}" d="${path}"/>`;
/** @type {(fill: string, path: string) => string} */
const flat = (fill, path) => `<path fill="${fill}" stroke="none" d="${path}"/>`;
/** @type {(colour: string, width: number, path: string) => string} */
const line = (colour, width, path) => `<path fill="none" stroke="${colour}" stroke-width="${width}" d="${path}"/>`;
/** @type {(x: number, y: number, radius: number) => string} */
const disc = (x, y, radius) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
/** @type {(colour: string, path: string) => string} */
const shaft = (colour, path) => line(INK, 2.6, path) + line(colour, 1.3, path);
/** @type {(y: number, ...across: number[]) => string} */
const diamonds = (y, ...across) => across.map((x) => `M${x} ${y - 6}l4.5 6-4.5 6-4.5-6z`).join("");

// A court figure is a bust that stands on the card's middle line, at y = 70.

const SHOULDERS = "M19 70C19 58 25 53 41 49H59C75 53 81 58 81 70Z";
const GLOVE =
  shape(WHITE, "M74.5 57q0-3 3-3h4q2.5 0 2.5 2.500v5q0 3-3 3h-3.500q-3 0-3-3z") +
  line(INK, 0.5, "M79 57h5m-5 2.500h5m-5 2.500h4.5");

/** @type {(suit: Suit) => string} */
const face = ({ skin }) =>
  shape(skin, disc(39.5, 35, 2.3) + disc(60.5, 35, 2.3)) +
  shape(skin, "M39.5 28C39.5 17 60.5 17 60.5 28V35C60.5 42 55 47 50 47S39.5 42 39.5 35Z") +
  flat("#e2564a40", disc(43.5, 38.5, 2.3) + disc(56.5, 38.5, 2.3)) +
  flat(INK, disc(45.5, 34, 1.25) + disc(54.5, 34, 1.25)) +
  line(INK, 0.65, "M43 31.300q2.3-1.5 4.6-.3M57 31.300q-2.3-1.5-4.6-.3M50.3 35l1.2 3.5-2.3.5");

/** The champion, with the driver or the cup. @type {(suit: Suit) => string} */
const king = (suit) =>
  shape(suit.coat, SHOULDERS) +
  shape(suit.trim, "M38 50H62L59 70H41Z") +
  flat(GOLD, diamonds(64, 45.5, 54.5)) +
  shape(WHITE, "M41 47.500L29 52Q31 63 37 70H43Q38 59 41 47.500ZM59 47.500L71 52Q69 63 63 70H57Q62 59 59 47.500Z") +
  flat(INK, "M35 53l1.2 3.500h-2.400zM37.2 61l1.2 3.500H36zM65 53l1.2 3.500h-2.400zM62.8 61l1.2 3.500h-2.400z") +
  shape("#e9e7e2", "M39 24C33 30 37 37 34.5 43Q37 47 42 45H58Q63 47 65.5 43C63 37 67 30 61 24Z") +
  face(suit) +
  shape("#f6f4ef", "M39.5 36Q41 41 45 41H55Q59 41 60.5 36C63 48 56 55 50 58C44 55 37 48 39.5 36Z") +
  line("#9a9da6", 0.5, "M44 47q1 4 3 6M50 48v6M56 47q-1 4-3 6") +
  shape(RED, "M47.5 43.500q2.5 3 5 0z") +
  shape("#fff", "M50 40.500C46 38.5 45 43 41.5 42C43 46 49 44.5 50 42.500C51 44.5 57 46 58.5 42C55 43 54 38.5 50 40.500Z") +
  shape(suit.coat, "M39 22C39 10 61 10 61 22Z") +
  shape(GOLD, "M38.5 25L35 13.500L43.5 19.500L50 11L56.5 19.500L65 13.500L61.5 25Z") +
  shape(GOLD, "M38 24Q50 21.5 62 24V28Q50 25.5 38 28Z") +
  flat(suit.coat, disc(43, 25.2, 1) + disc(50, 24.7, 1.2) + disc(57, 25.2, 1)) +
  shape("#fff", disc(35, 12.5, 2) + disc(50, 10, 2.3) + disc(65, 12.5, 2)) +
  (suit.ink === RED
    ? shaft(GOLD, "M73 33c-7-2-5 9 2 9M85 33c7-2 5 9-2 9") +
      shape(GOLD, "M72 30H86C86 40 84 44 80.5 46V64H85V68H73V64H77.500V46C74 44 72 40 72 30ZM73.5 30Q79 22 84.5 30Z") +
      shape("#fff", disc(79, 24, 2)) +
      line("#fff9", 1.2, "M75 33q0 6 2 9")
    : shaft(STEEL, "M79 69V22") +
      line(INK, 3, "M79 50V68") +
      shape("#7a4424", "M77.5 25V17C77 11 89 9 90 15.500C90.5 20 83 20 80.5 25Z") +
      line(GOLD, 0.8, "M81 15.500l6-1.500M81.5 17.500l5.5-1.4")) +
  GLOVE;

/** The captain, in a visor, with the flag. @type {(suit: Suit) => string} */
const queen = (suit) =>
  shape(suit.hair, "M50 16C35 16 35 30 35 37C35 44 29 46 31 53H69C71 46 65 44 65 37C65 30 65 16 50 16Z") +
  shape(WHITE, "M21 70C21 59 27 54 42 50H58C73 54 79 59 79 70Z") +
  shape(suit.coat, "M32 53L42 50H58L68 53Q66 62 68 70H32Q34 62 32 53Z") +
  flat(suit.trim, diamonds(64, 41, 59)) +
  line(GOLD, 0.6, "M34 57L44 70M44 57L34 70M66 57L56 70M56 57L66 70") +
  line(suit.coat, 1.4, "M23.5 63L32 65M76.5 63L68 65") +
  shape(suit.skin, "M46 43H54V49L57 50.500L50 62L43 50.500L46 49Z") +
  shape(WHITE, "M44 48.500L49 61L42 57L39.5 51ZM56 48.500L51 61L58 57L60.5 51Z") +
  flat("#fff", disc(46.5, 51.5, 1.1) + disc(48.7, 53.2, 1.1) + disc(51.3, 53.2, 1.1) + disc(53.5, 51.5, 1.1)) +
  face(suit) +
  flat(RED, "M46.5 41.800Q48.5 40.5 50 41.300Q51.5 40.5 53.5 41.800Q50 45.5 46.5 41.800Z") +
  line(INK, 0.7, "M44.5 33.500l-1.6-.7M55.5 33.500l1.6-.7") +
  shape(suit.hair, "M38 37Q36 30 39 25H44Q40 30 38 37ZM62 37Q64 30 61 25H56Q60 30 62 37Z") +
  shape("#fff", disc(39, 39.5, 1.5) + disc(61, 39.5, 1.5)) +
  shape(GOLD, "M40.5 21L39.5 13.500L45 17L50 10.500L55 17L60.5 13.500L59.5 21Z") +
  shape("#fff", disc(50, 10, 1.7) + disc(39.5, 13, 1.2) + disc(60.5, 13, 1.2)) +
  shape(WHITE, "M38 21.500Q50 16.5 62 21.500V26H38Z") +
  shape(suit.coat, "M38 25Q50 20.5 62 25L66 30.500Q50 24 34 30.500Z") +
  shaft(GOLD, "M79 69V11") +
  shape(suit.coat, "M78 11.500C73 11 71 17 66 18.500C70 22 74 21 78 26Z") +
  flat(WHITE, placed(suit.pip, 74, 18.5, 0.25)) +
  shape("#fff", disc(79, 10, 1.8)) +
  GLOVE;

/** The caddie, with the bag. @type {(suit: Suit) => string} */
const jack = (suit) =>
  shaft(STEEL, "M72 42L71 21M76 42L78 15M79 43L84 27") +
  shape(STEEL, "M70.5 24L65 19.500Q65.5 15.5 68.5 17L72 21ZM83 29L85 23.500L90 24Q91 28 87 28Z") +
  shape("#7a4424", "M76.5 19C75 10 87 8 87 14C87 17 81 16.5 79.5 19.500Z") +
  shape("#a8683a", "M68 38L85 41L81 68H65Z") +
  shape(GOLD, "M67.5 36L86 39L85.3 43.500L67 40.500Z") +
  shape(suit.trim, SHOULDERS) +
  shape(suit.coat, "M31 52L41 49H59L69 52Q67 62 69 70H31Q33 62 31 52Z") +
  flat(GOLD, diamonds(64, 41, 50, 59)) +
  line(WHITE, 0.5, "M33 59L41 70L50 58L59 70L67 59M33 69L41 58L50 70L59 58L67 69") +
  shape("#a8683a", "M64 50.500L69 52L60 70H54.500Z") +
  shape(suit.skin, "M45.5 43H54.500V50L50 54L45.5 50Z") +
  shape(WHITE, "M45 47L50 53L44 56.500L40.5 49.500ZM55 47L50 53L56 56.500L59.5 49.500Z") +
  shape(GOLD, "M50 53.500L45 51V57ZM50 53.500L55 51V57Z") +
  shape(suit.hair, "M38.5 25Q35 31 38.5 36H61.500Q65 31 61.5 25Z") +
  face(suit) +
  shape("#fff", "M46 41.200Q50 42.2 54 41.200Q50 46.3 46 41.200Z") +
  shape(suit.hair, "M39 26H47Q44 29 41.5 29.500L39.5 34ZM61 26H56L60.5 34Z") +
  shape(GOLD, disc(49, 12.5, 3)) +
  shape(suit.coat, "M38.5 26.500C28 21 38 13.5 50 14C63 14 70 21 61.5 26.500Z") +
  line("#fff8", 0.6, "M49 14Q42 17 41 24M49 14Q50 18 50 23M49 14Q58 17 59 24M36 20Q50 15.5 64 20") +
  shape(suit.trim, "M38 25Q50 20.5 62 25L63 28Q50 30.5 37 28Z");

/** @type {Record<string, (suit: Suit) => string>} */
const COURTS = { J: jack, Q: queen, K: king };

/** @type {(figure: string, transform: string) => string} */
const inked = (figure, transform) => `<g stroke="${INK}" stroke-width=".7" transform="${transform}">${figure}</g>`;

/** @type {(rank: string, suit: Suit) => string} */
function smallFace(rank, suit) {
  const index = line(suit.ink, 6.4, placed(INDICES[rank], 12, 10.5, 1.3)) + flat(suit.ink, placed(suit.pip, 75, 26, 1.55));
  if (!COURTS[rank]) return `${index}<g class="picture">${flat(suit.ink, placed(suit.pip, 50, 94, 3.1))}</g>`;
  const backdrop = flat(suit.sky, "M4 58q0-6 6-6H90q6 0 6 6V129q0 7-7 7H11q-7 0-7-7Z");
  return `${index}<g class="picture">${backdrop}${inked(COURTS[rank](suit), "translate(-17 46) scale(1.27)")}</g>`;
}

/** @type {(rank: string, suit: Suit) => string} */
function largeFace(rank, suit) {
  const left = rank === "T" ? 6.5 : 7.5;
  const index = placed(INDICES[rank], left, 8, 0.8) + placed(INDICES[rank], 100 - left, 132, -0.8);
  const corners = line(suit.ink, 3.7, index) + flat(suit.ink, placed(suit.pip, 14, 39, 0.62) + placed(suit.pip, 86, 101, -0.62));
  if (rank === "A") return crest(suit) + corners;
  if (COURTS[rank]) return court(COURTS[rank](suit), suit) + corners;
  const scale = PIP_PLACES[rank].length > 8 ? 0.9 : 1.04;
  return flat(suit.ink, PIP_PLACES[rank].map(([x, y]) => placed(suit.pip, x, y, y > 70 ? -scale : scale)).join("")) + corners;
}

/** @type {(figure: string, suit: Suit) => string} */
function court(figure, suit) {
  const frame = "M32 5H90q4 0 4 4V86q0 4-4 4H79q-4 0-4 4V131q0 4-4 4H10q-4 0-4-4V54q0-4 4-4H21q4 0 4-4V9q0-4 4-4Z";
  const dimples = line("#aab0b8", 1.4, "M50 70h0M53 70h0M47 70h0M51.5 72.600h0M48.5 72.600h0M51.5 67.400h0M48.5 67.400h0");
  const belt = shape(GOLD, "M18 67.500H82V72.500H18Z") + shape(WHITE, disc(50, 70, 5.5)) + dimples;
  return `<path fill="${suit.sky}" stroke="${GOLD}" stroke-width=".8" d="${frame}"/>${inked(figure, "translate(0)")}${inked(figure + belt, "rotate(180 50 70)")}`;
}

/** An Ace's pip, on crossed clubs. @type {(suit: Suit) => string} */
function crest(suit) {
  const club = shaft(STEEL, "M50 30V118") + line(INK, 3.4, "M50 104V120");
  const iron = club + shape(STEEL, "M51.2 33V26L40 20.500Q36 21 36.5 26Q37 29 48.8 33Z");
  const medal = `<path fill="${suit.sky}" stroke="${GOLD}" stroke-width="2.2" d="${disc(50, 70, 27)}"/>`;
  const clubs = inked(iron, "rotate(-22 50 70)") + inked(iron, "matrix(-1 0 0 1 100 0) rotate(-22 50 70)");
  return clubs + medal + line(suit.ink, 0.5, disc(50, 70, 24)) + flat(suit.ink, placed(suit.pip, 50, 70, 1.7));
}

/** @type {(code: string) => string} The face of a card such as "TH". */
export const faceOf = ([rank, suit]) =>
  `<g class="small">${smallFace(rank, SUITS[suit])}</g><g class="large">${largeFace(rank, SUITS[suit])}</g>`;
