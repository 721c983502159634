// The games that a phone with no club has kept, what they add up to, and their way to another phone.

import { el, patch } from "../lib/dom.js";
import { guardTaps } from "../lib/doubles.js";
import { lookalikeKey, nameKey } from "../lib/names.js";
import { counted, dayLabel, number } from "../lib/wording.js";
import { field, key, redrawAfterControls, row, stack } from "../score/controls.js";
import { MOST_CHARACTERS } from "../score/games-file.js";
import { readResults } from "./own-club.js";
import { saveEverything, takeIn } from "./phone-file.js";
import { inStore } from "./phone-store.js";

/** @import { Result } from "./own-club.js" */

const PAGE = 20;
const MOST_FAULTS = 5;
const WHAT_THE_FILE_HOLDS = "The file holds your games, courses, own games and Solitaire scores. Reading one only adds to them.";

/** Of one kind of game, the most wins first. @param {Result[]} results */
export function playerRows(results) {
  const rows = new Map();
  for (const { name, total, place, holes } of results.flatMap((result) => result.players)) {
    if (total === null) continue;
    const sums = rows.get(nameKey(name)) ?? { name, played: 0, won: 0, strokes: 0, holes: 0 };
    rows.set(nameKey(name), sums);
    sums.played += 1;
    sums.won += Number(place === 1);
    sums.strokes += holes ? total : 0;
    sums.holes += holes ?? 0;
  }
  return [...rows.values()].sort((a, b) => b.won - a.won || b.played - a.played);
}

/** @param {Result[]} results */
function table(results) {
  const { title, word } = results[0];
  const heads = ["Player", "Played", "Won", `Average a ${word}`].map((text) => el("th", { scope: "col" }, text));
  const rows = playerRows(results).map(({ name, played, won, strokes, holes }) => {
    const figures = [played, won, holes ? (strokes / holes).toFixed(2).replace("-", "−") : "–"].map((each) => el("td", {}, each));
    return el("tr", {}, el("th", { scope: "row" }, name), figures);
  });
  return [el("h2", {}, title), el("table", {}, el("tr", {}, heads), rows)];
}

/** @type {(result: Result) => string[]} */
function wordsOf({ title, course, date, finished, friendly, players, ...result }) {
  const state = result.void ? "void" : finished ? friendly && "a friendly" : "unfinished";
  const placed = [...players].sort((a, b) => (a.place ?? players.length + 1) - (b.place ?? players.length + 1));
  const scores = placed.map(({ name, total }) => (total === null ? name : `${name} ${number(total)}`));
  return [scores.join(", "), [dayLabel(date), title, course, state].filter(Boolean).join(" · ")];
}

/** @param {HTMLElement} root @param {unknown} _props @param {import("../lib/types.js").Host} host */
export default function (root, _props, { follow }) {
  /** @type {{ code: string, words: string[], key: string }[]} */
  let games = [];
  /** @type {Result[][]} */
  let kinds = [];
  /** @type {string[]} */
  let said = [];
  let most = PAGE;
  const picker = el("input", { type: "file", onchange: readFile });
  const typed = { search: "", link: "" };

  async function load() {
    const results = await inStore(readResults).catch(() => []);
    const counting = results.filter((result) => result.finished && !result.void && !result.friendly);
    kinds = [...new Set(counting.map(({ kind }) => kind))].map((kind) => counting.filter((result) => result.kind === kind));
    games = results.map((result) => ({ code: result.code, words: wordsOf(result), key: "" }));
    draw();
  }

  /** @param {string} text */
  async function read(text) {
    const { added, faults } = await takeIn(text);
    said = [`${counted(added, "new game")} kept.`, ...faults.slice(0, MOST_FAULTS)];
    if (faults.length > MOST_FAULTS) said.push(`${counted(faults.length, "line")} were left out in all.`);
    typed.link = "";
    await load();
  }

  /** @param {{ target: HTMLInputElement }} event */
  async function readFile({ target }) {
    const text = await target.files?.[0]?.slice(0, MOST_CHARACTERS + 1).text();
    target.value = "";
    if (text !== undefined) await read(text);
  }

  function list() {
    const wanted = typed.search.split(/\s+/).filter(Boolean).map(lookalikeKey);
    const found = games.filter((game) => wanted.every((word) => (game.key ||= lookalikeKey(game.words.join())).includes(word)));
    const rows = found.slice(0, most).map(({ code, words: [scores, about] }) => {
      return key([el("b", {}, scores), el("small.faint", {}, about)], () => follow(`?game=${code}`), "resume.stack");
    });
    if (!found.length) return el("p.faint", {}, "No games found.");
    return [rows, found.length > most && key("Show more", () => (most += PAGE))];
  }

  function draw() {
    const keep = key("Keep it", () => read(typed.link));
    const pick = key("Read a file", () => picker.click());
    const news = said.map((line) => el("p.notice", {}, line));
    patch(
      root,
      el("h1", {}, "Past games"),
      stack(kinds.map(table)),
      field(typed, "Find a player, game, course or month", "search", { type: "search" }),
      stack(list()),
      el("h2", {}, "To another phone, or a club"),
      el("p.faint", {}, WHAT_THE_FILE_HOLDS),
      row(key("Save to a file", saveEverything), pick),
      row(field(typed, "Or paste a game’s link", "link"), keep),
      el("div.stack", { role: "status" }, news),
    );
  }

  guardTaps(root, "button");
  redrawAfterControls(root, draw);
  load();
}
