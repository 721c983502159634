// A result as a picture for a group chat: through the phone's share sheet, or else as a download.

import { el } from "./dom.js";
import { guardTaps } from "./doubles.js";

/** @typedef {{ club: string, headline: string, about: string, rows: string[][], more?: number, note?: string, above?: { about: string, rows: string[][] } }} Picture A row is a place, a name and a figure. */
/** @typedef {CanvasRenderingContext2D} Pen */

const [WIDTH, MARGIN, ROW, MOST_ROWS, HEADLINE_HEIGHT, SMALLEST] = [1080, 80, 92, 10, 252, 0.6];
const GAP = 110; // below a list
const [GOLD, CREAM, INK, FAINT] = ["#f2c14e", "#faf7ef", "#1d2a22", "#55615a"];
const [SANS, SERIF] = ['-apple-system, Roboto, "Segoe UI", Arial, sans-serif', "Georgia, serif"];
const MEDALS = [GOLD, "#d5d9dc", "#e2b48a"];

/** @type {(pen: Pen, colour: string | CanvasGradient, path: string) => void} */
function paint(pen, colour, path) {
  pen.fillStyle = colour;
  pen.fill(new Path2D(path));
}

/** @type {(x: number, y: number, across: number, down?: number) => string} */
const oval = (x, y, across, down = across) =>
  `M${x - across} ${y}a${across} ${down} 0 0 0 ${2 * across} 0a${across} ${down} 0 0 0 ${-2 * across} 0`;

/** Text that is wider than `room` is set smaller, and then narrower. @type {(pen: Pen, text: string, at: number[], room: number, font: string, colour: string, align?: CanvasTextAlign) => void} */
function write(pen, text, [x, y], room, font, colour, textAlign = "left") {
  Object.assign(pen, { font, fillStyle: colour, textAlign, textBaseline: "middle" });
  const scale = Math.max(SMALLEST, Math.min(1, room / pen.measureText(text).width));
  pen.font = font.replace(/\d+(?=px)/, (size) => String(Math.floor(Number(size) * scale)));
  pen.fillText(text, x, y, room);
}

/** @type {(pen: Pen, text: string, room: number) => string[]} */
function wrap(pen, text, room) {
  /** @type {string[]} */
  const lines = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && pen.measureText(longer).width <= room) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** The largest type that suits it. None of it is dropped, since the result comes last. @type {(pen: Pen, text: string, room: number) => { lines: string[], font: string, leading: number }} */
function setHeadline(pen, text, room) {
  for (let size = 72; ; size -= 8) {
    const [font, leading] = [`700 ${size}px ${SERIF}`, size + 12];
    pen.font = font;
    const lines = wrap(pen, text, room);
    const fits = lines.length * leading <= HEADLINE_HEIGHT && lines.every((line) => pen.measureText(line).width <= room);
    if (fits || size <= 40) return { lines, font, leading };
  }
}

/** Mown stripes, a gold border, and a flag on its green. @type {(pen: Pen, height: number) => void} */
function drawCourse(pen, height) {
  const felt = pen.createLinearGradient(0, 0, 0, height);
  felt.addColorStop(0, "#217149");
  felt.addColorStop(1, "#123d28");
  paint(pen, felt, `M0 0H${WIDTH}V${height}H0`);
  for (let x = -height; x < WIDTH; x += 240)
    paint(pen, "#ffffff08", `M${x} ${height}l${height} ${-height}h120L${x + 120} ${height}`);
  Object.assign(pen, { strokeStyle: GOLD, lineWidth: 3 }).strokeRect(28, 28, WIDTH - 56, height - 56);
  paint(pen, "#3f9b62", oval(905, 268, 100, 30));
  paint(pen, "#0b2418", oval(895, 268, 24, 8));
  paint(pen, CREAM, `M892 84h6V268h-6${oval(950, 264, 11)}`);
  paint(pen, GOLD, "M898 86l92 34-92 34");
}

/** @type {(pen: Pen, rows: string[][], top: number) => void} */
function drawRows(pen, rows, top) {
  const right = WIDTH - MARGIN;
  paint(pen, CREAM, `M${MARGIN} ${top}H${right}v${rows.length * ROW}H${MARGIN}`);
  rows.forEach(([place, name, figure], at) => {
    const [y, rank] = [top + (at + 0.5) * ROW, Number(place.replace("T", ""))];
    const [left, font] = [MARGIN + (place ? 120 : 36), `${rank === 1 ? 700 : 400} 44px ${SANS}`];
    if (at) paint(pen, "#ddd6c2", `M${MARGIN} ${y - ROW / 2}H${right}v2H${MARGIN}`);
    if (MEDALS[rank - 1]) paint(pen, MEDALS[rank - 1], oval(MARGIN + 60, y, 32));
    write(pen, place, [MARGIN + 60, y + 2], 90, `700 32px ${SANS}`, MEDALS[rank - 1] ? INK : FAINT, "center");
    write(pen, figure, [right - 36, y + 2], 440, `700 44px ${SANS}`, INK, "right");
    write(pen, name, [left, y + 2], right - 72 - left - pen.measureText(figure).width, font, INK);
  });
}

/** @param {Picture} picture */
function draw({ club, headline, about, rows, more = 0, note, above }) {
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH });
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  const room = 710;
  // A tie is never cut in half.
  const shown = rows.filter(([place], at) => at < MOST_ROWS || (place.startsWith("T") && place === rows[MOST_ROWS - 1][0]));
  const lists = [...(above ? [above] : []), { about, rows: shown }];
  const { lines, font, leading } = setHeadline(pen, headline, room);
  const height = Math.max(168, lines.length * leading);
  let top = 260 + height;
  canvas.height = lists.reduce((sum, list) => sum + list.rows.length * ROW + GAP, top + (note ? 90 : 20));
  drawCourse(pen, canvas.height);
  write(pen, club.toUpperCase(), [MARGIN, 104], room, `700 32px ${SANS}`, GOLD);
  for (const [at, line] of lines.entries())
    write(pen, line, [MARGIN, 146 + height / 2 + leading * (at - (lines.length - 1) / 2)], room, font, "#fff");
  for (const list of lists) {
    write(pen, list.about, [MARGIN, top - 52], WIDTH - 2 * MARGIN, `32px ${SANS}`, "#d9ebdc");
    drawRows(pen, list.rows, top);
    top += list.rows.length * ROW + GAP;
  }
  if (note) write(pen, note, [MARGIN, top - GAP + 56], WIDTH - 2 * MARGIN, `700 40px ${SANS}`, GOLD);
  const [foot, unshown] = [canvas.height - 80, more + rows.length - shown.length];
  if (unshown) write(pen, `and ${unshown} more`, [MARGIN, foot], room, `30px ${SANS}`, "#d9ebdc");
  write(pen, "Clubhouse", [WIDTH - MARGIN, foot], room, `italic 32px ${SERIF}`, GOLD, "right");
  return canvas;
}

/** @param {File} file */
export function download(file) {
  const href = URL.createObjectURL(file);
  el("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Whether the phone's share sheet took it, or was closed, or was open already. @param {ShareData} data */
export async function offerToShare(data) {
  if (!navigator.share || navigator.canShare?.(data) === false) return false;
  const fault = await navigator.share(data).catch((error) => error);
  return !fault || ["AbortError", "InvalidStateError"].includes(fault.name);
}

/** Returns what the button should say next. @param {Picture} picture */
export async function share(picture) {
  // Not toBlob: Safari opens its share sheet only within the tap itself.
  const bytes = Uint8Array.from(atob(draw(picture).toDataURL().split(",")[1]), (byte) => byte.charCodeAt(0));
  const name = `${(picture.about.match(/[\p{L}\d]+/gu) ?? ["result"]).slice(0, 12).join("-").toLowerCase()}.png`;
  const files = [new File([bytes], name, { type: "image/png" })];
  if (await offerToShare({ files })) return "Share";
  download(files[0]);
  return "Downloaded";
}

/** A Share button for a Streamlit page. @param {HTMLElement} root @param {Picture} picture */
export default function (root, picture) {
  const onclick = async () => (button.textContent = await share(picture));
  const button = root.appendChild(el("button.button", { onclick, style: "width: 100%" }, "Share"));
  guardTaps(root, "button");
  return (/** @type {Picture} */ next) => {
    if (JSON.stringify(next) !== JSON.stringify(picture)) button.textContent = "Share";
    picture = next;
  };
}
