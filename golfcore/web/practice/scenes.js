// The golf pictures on the practice tables' cards, as SVG in the deck's style. Each fills the foot of a card of 100 by 140.

const INK = "#1d2433";
const GOLD = "#efb93f";
const RED = "#bd1f2b";
const STEEL = "#c3ccd4";
const [LIGHT_GRASS, GRASS, DEEP_GRASS] = ["#a5d47c", "#5fab58", "#1f7049"];

/** @type {(fill: string, path: string) => string} */
const flat = (fill, path) => `<path fill="${fill}" d="${path}"/>`;
/** @type {(fill: string, path: string) => string} */
const shape = (fill, path) => `<path fill="${fill}" stroke="${INK}" d="${path}"/>`;
/** @type {(colour: string, width: number, path: string, dashes?: string) => string} */
const line = (colour, width, path, dashes = "none") =>
  `<path fill="none" stroke="${colour}" stroke-width="${width}" stroke-dasharray="${dashes}" d="${path}"/>`;
/** @type {(x: number, y: number, across: number, down?: number) => string} */
const oval = (x, y, across, down = across) =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0`;
/** @type {(path: string) => string} */
const shaft = (path) => line(INK, 4, path) + line(STEEL, 2, path);
/** @type {(x: number, y: number, size: number) => string} */
const ball = (x, y, size) =>
  shape("#fff", oval(x, y, size)) +
  flat(
    "#aab0b8",
    [0, 1, 2].map((n) => oval(x + size * 0.55 * Math.cos(n * 0.9), y + size * 0.55 * Math.sin(n * 0.9), size / 8)).join(""),
  );
/** @type {(x: number, y: number, height: number, colour?: string) => string} In its cup. */
const flag = (x, y, height, colour = RED) =>
  flat(INK, oval(x, y, height / 6, height / 16)) +
  line(INK, 1.6, `M${x} ${y}v${-height}`) +
  shape(colour, `M${x} ${y - height}l${height / 2.2} ${height / 6}L${x} ${y - height / 1.5}z`);
/** @type {(x: number, y: number, size: number) => string} */
const pine = (x, y, size) =>
  `<g transform="translate(${x} ${y}) scale(${size})">${flat("#7a4424", "M-1.5 0h3v-6h-3z")}${flat(DEEP_GRASS, "M0-28l6 10h-3l6 8h-3l5 6h-22l5-6h-3l6-8h-3z")}</g>`;
/** @type {(x: number, y: number) => string} */
const tuft = (x, y) => `M${x} ${y}q-1-12-7-18q7 3 10 11q0-13 3-21q3 10 2 21q4-8 10-10q-6 7-6 17z`;
/** @type {(x: number, y: number, size: number) => string} */
const star = (x, y, size) =>
  `M${[...Array(10).keys()].map((n) => [x + Math.sin(n * 0.628) * size * (n % 2 ? 0.45 : 1), y - Math.cos(n * 0.628) * size * (n % 2 ? 0.45 : 1)].join(" ")).join("L")}Z`;

/** @type {(sky?: string, grass?: string) => string} */
const land = (sky = "#cfe6f5", grass = GRASS) =>
  flat(sky, "M5 54q0-6 6-6H89q6 0 6 6V110H5Z") +
  flat("#fffc", "M13 65q0-5 6-5q2-6 8-4q4 1 4 5q5 0 5 4z") +
  flat("#8fbf9a", "M5 88Q25 74 48 86Q72 72 95 84V110H5Z") +
  flat(grass, "M5 96Q45 86 95 94V129q0 6-6 6H11q-6 0-6-6Z");
const GREEN = flat(LIGHT_GRASS, oval(50, 112, 41, 15));
const FAIRWAY = flat(LIGHT_GRASS, "M14 135C14 112 62 112 56 92H76C92 112 66 118 74 135Z");

export const SCENES = {
  holed:
    land("#fdeec4") +
    flat(GOLD, star(22, 80, 7) + star(82, 82, 5)) +
    GREEN +
    flat(INK, oval(48, 114, 15, 6)) +
    flag(52, 113, 58) +
    ball(44, 110, 7),
  putt:
    land() +
    GREEN +
    flag(72, 105, 42) +
    line("#fff", 1.6, "M48 113Q58 111 64 107", "1 4") +
    shaft("M19 54L22 112") +
    shape(STEEL, "M14 111h17q2 0 2 2v5h-19z") +
    ball(41, 114, 5.5),
  chip: land() + GREEN + flag(68, 108, 44) + line(INK, 1.2, "M14 122Q20 66 42 82", "1 4") + ball(47, 88, 6),
  fairway:
    land() +
    FAIRWAY +
    pine(86, 98, 0.7) +
    flag(65, 95, 24) +
    shaft("M42 53L30 106") +
    shape(STEEL, "M32 105L28 118Q14 120 12 113Q12 104 18 104L28 108Z") +
    ball(45, 114, 6.5),
  drive:
    land() +
    pine(84, 96, 0.8) +
    shape(GOLD, "M60 108h12l-4 5-2 12-2-12z") +
    ball(66, 99, 10) +
    shaft("M22 53L17 102") +
    shape("#7a4424", "M14 98h6q2 5 12 3q16-1 16 9q0 10-18 10q-16 0-16-12z") +
    line(GOLD, 1.3, "M27 108h14M27 112h14"),
  flight:
    land() +
    FAIRWAY +
    pine(18, 104, 1) +
    pine(86, 100, 0.7) +
    flag(66, 95, 22) +
    line(INK, 1.2, "M34 126Q38 76 52 68", "1 4") +
    ball(58, 64, 6),
  rough:
    land("#dfeed6") +
    flat(DEEP_GRASS, tuft(14, 112) + tuft(72, 110) + tuft(42, 104)) +
    ball(50, 108, 10) +
    flat("#35894c", tuft(28, 126) + tuft(56, 128)),
  trees: land("#dfeed6") + pine(54, 100, 1.3) + pine(26, 116, 1.8) + pine(77, 112, 1.5) + ball(50, 115, 6),
  sand:
    land() +
    flag(76, 94, 26) +
    flat("#c9a25a", "M10 112C10 96 34 100 48 101C70 96 92 102 90 115C88 130 62 124 48 128C30 132 10 126 10 112Z") +
    flat("#f6e0a4", "M11 115C12 101 34 104 48 105C70 100 90 106 89 117C86 130 62 124 48 128C30 132 12 126 11 115Z") +
    ball(46, 110, 8) +
    flat("#e4c578", "M33 119Q46 109 59 119Q46 123 33 119Z"),
  water:
    land() +
    flat("#3f86b8", "M5 104Q50 94 95 103V129q0 6-6 6H11q-6 0-6-6Z") +
    line("#cfe6f5", 1.5, `${oval(50, 115, 28, 7)}M12 127q4-3 8 0M78 127q4-3 8 0`) +
    ball(50, 97, 8) +
    flat("#fff", `M36 116q-2-12-9-18q11 3 16 11l7-5 7 5q5-8 16-11q-7 6-9 18q-14 4-28 0z${oval(28, 90, 2)}${oval(72, 89, 2)}`),
  swing:
    land("#fdeec4") +
    flat("#fffa", "M56 54L14 92Q26 116 56 119Z") +
    line(INK, 1.2, "M14 92Q26 116 50 118M24 92Q32 106 46 109", "1 4") +
    shaft("M56 54L62 110") +
    line(INK, 5, "M56 54L57.5 68") +
    shape(STEEL, "M60 108L61 119Q78 122 80 114Q80 105 74 105L64 110Z"),
  wild: land("#fdeec4") + shape(GOLD, star(50, 90, 33)) + ball(50, 91, 11) + flat(RED, star(18, 112, 6) + star(83, 63, 6)),
  resigned:
    land("#c5cad6") +
    flat("#8d95a8", "M58 66q0-6 7-6q3-7 10-5q5 1 5 6q8 0 8 5z") +
    line("#3f86b8", 1.4, "M66 71l-2 6M75 71l-2 6M84 71l-2 6M70 81l-2 6M79 81l-2 6") +
    shaft("M32 120L24 68") +
    shape("#fff", "M26 69q9-5 15-1t14 0l3 22q-8 4-14 0t-15 1z") +
    ball(62, 114, 6),
};
