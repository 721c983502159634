// The form that sets a game up. All that is typed outlasts a reload.

import { el } from "../lib/dom.js";
import { Link } from "../lib/link.js";
import { nameKey } from "../lib/names.js";
import { recall, remember } from "../lib/storage.js";
import { listed } from "../lib/wording.js";
import { button, field, key, tickBox } from "./controls.js";
import { courseChoice, courseFields, keepTypedCourse } from "./courses.js";
import { gameChoice } from "./game-choice.js";
import { sameOrNew } from "./name-picker.js";
import { seating } from "./seating.js";
import { dayFault, lookalike, playerCalled, rematchOf, setupFault, withCourseNow } from "./setup.js";
import { sideGameChoice, sideGameOf } from "./side-game.js";
import { withAmount } from "./tally.js";
import { describe } from "./words.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Page } from "./page.js" */
/** @import { HouseRules, Lobby, Start } from "./types.js" */

const KEPT = "clubhouse-setup";
const SWITCHES = [
  { key: "net", label: "Net, with handicaps", amount: null },
  { key: "friendly", label: "A friendly, which counts toward nothing", amount: null },
];

const blank = () => ({
  kind: "",
  players: /** @type {string[]} */ ([]),
  /** Whom each name meant when it was chosen. @type {[string, number][]} */
  ids: [],
  /** Names that are meant, though the roster has one like them. */
  confirmed: /** @type {string[]} */ ([]),
  rules: /** @type {HouseRules} */ ({}),
  /** What is typed for each house rule that has an amount. */
  amounts: /** @type {Record<string, string>} */ ({}),
  /** The own game that is being made up or changed. */
  own: /** @type {import("./own-game.js").Draft | null} */ (null),
  first: "",
  typed: "",
  holes: "9",
  course: "",
  courseName: "",
  pars: "",
  /** The saved course that is being corrected. */
  editing: "",
  side: /** @type {import("./side-game.js").Chosen["side"]} */ (""),
  sides: /** @type {string[][] | null} */ (null),
  day: "",
  at: "",
});
/** @typedef {ReturnType<typeof blank>} Choices */

/** @type {(label: string, ...content: Child[]) => HTMLElement} */
const group = (label, ...content) => el("fieldset", {}, el("legend", {}, label), content);

/** @param {Page} page @param {() => Lobby} club @param {() => void} draw */
export function startForm(page, club, draw) {
  /** @type {Choices} */
  const choices = { ...blank(), ...recall(KEPT) };
  const games = gameChoice(choices, club, page, draw);
  const about = games.chosen;
  const seats = seating(choices, club);
  let [tried, started] = [false, false];

  /** @returns {{ start?: Start, error?: string, doubt?: string }} */
  function read() {
    const [lobby, game, { players, day, at }] = [club(), about(), choices];
    const { course, pars, error } = game.has_par ? courseChoice(choices, page.lobby) : { course: null, pars: [], error: "" };
    if (error) return { error };
    if (!pars.length && !/^\s*\d{1,9}\s*$/.test(choices.holes))
      return { error: `The length of the game is a whole number, not “${choices.holes}”.` };
    if (dayFault(day, at)) return { error: dayFault(day, at) };
    /** @type {HouseRules} */
    const rules = {};
    for (const rule of game.house_rules.filter(({ key }) => choices.rules[key])) {
      const typed = choices.amounts[rule.key] ?? String(rule.amount);
      if (rule.amount && !/^\s*[1-9]\d{0,3}\s*$/.test(typed))
        return { error: `A house rule’s number is a whole one from 1 to 9999, not “${typed}”.` };
      rules[rule.amount ? withAmount(rule, Number(typed)).key : rule.key] = true;
    }
    const side = sideGameOf(choices, players);
    const first_seat = Math.max(0, players.indexOf(choices.first));
    const named = players.map((name) => playerCalled(lobby, name)?.name ?? name);
    /** @type {Start} */
    const start = {
      type: "start",
      kind: game.kind,
      definition: game.definition ?? undefined,
      players: named,
      apart: named.filter((name) => !playerCalled(page.lobby.view, name)),
      holes: pars.length || Number(choices.holes),
      first_seat,
      rules,
      course,
      pars,
      net: Boolean(choices.rules.net),
      friendly: Boolean(choices.rules.friendly),
      side_game: side.side_game,
      day: day || null,
      at: at || null,
    };
    return {
      start,
      error: setupFault(game, start) ?? side.error,
      doubt: players.find((name) => !choices.confirmed.includes(name) && lookalike(lobby, name)),
    };
  }

  function begin() {
    if (!seats.addTyped()) return;
    const { start, error, doubt } = read();
    tried = true;
    if (!start || error || doubt) return;
    started = true;
    remember(KEPT, null);
    if (start.course) keepTypedCourse(choices, page.lobby);
    page.start(start);
  }

  function objection() {
    const { error, doubt: typed } = read();
    const known = typed && lookalike(club(), typed);
    if (error || !typed || !known) return error && el("p.notice.bad", {}, error);
    return sameOrNew(typed, known, (meant) => {
      const corrected = (/** @type {string[]} */ names) => names.map((name) => (name === typed ? meant : name));
      choices.players = corrected(choices.players);
      choices.sides &&= choices.sides.map(corrected);
      if (choices.first === typed) choices.first = meant;
      choices.confirmed.push(meant);
      begin();
    });
  }

  function sameAgain() {
    const { latest, roster } = club();
    const hidden = roster.filter((player) => player.hidden).map((player) => player.name);
    const again = latest && rematchOf(latest, hidden);
    const start = again && withCourseNow(again, page.lobby);
    if (!latest || !start) return null;
    // An own game may have been changed since.
    start.definition &&= club().games.find(({ kind }) => kind === start.kind)?.definition ?? start.definition;
    const label = [
      el("b", {}, "Same again"),
      el("span", {}, describe(latest.about, start), start.net && " · net", start.friendly && " · a friendly"),
      start.side_game && el("span", {}, start.side_game.kind === "skins" ? "Skins" : "Match play"),
      el("span", {}, listed(start.players)),
    ];
    return button({ label, kind: "again", press: () => page.start(start) });
  }

  function length() {
    const { word, has_par } = about();
    const count = el(
      "div.row.length",
      {},
      ["9", "18"].map((holes) =>
        button({ label: `${holes} ${word}s`, pressed: choices.holes === holes, press: () => (choices.holes = holes) }),
      ),
      field(choices, el("span", {}, "or"), "holes", { inputmode: "numeric", "aria-label": `Number of ${word}s` }),
    );
    return has_par ? group("Course", courseFields(choices, page.lobby, count)) : group("Length", count);
  }

  function more() {
    const switches = [...about().house_rules, ...SWITCHES.filter(({ key }) => key !== "net" || !Link.ownClub)];
    const rules = switches.map(({ key, label, amount }) => {
      if (!amount) return tickBox(choices.rules, key, label);
      const words = label.replace(/ \d+$/, "");
      choices.amounts[key] ??= String(amount);
      const attributes = { inputmode: "numeric", "aria-label": words, disabled: !choices.rules[key] };
      return el("div.amount", {}, tickBox(choices.rules, key, words), field(choices.amounts, null, key, attributes));
    });
    const when = [
      field(choices, "Played on", "day", { type: "date" }),
      field(choices, `At, if known (${club().zone})`, "at", { type: "time" }),
    ];
    // What was chosen before a reload must not act unseen.
    const open = Boolean(choices.day || choices.side) || switches.some(({ key }) => choices.rules[key]);
    const groups = [group("Side game", sideGameChoice(choices, choices.players)), group("House rules", rules)];
    return el("details", { open }, el("summary", {}, "More options"), groups, el("div.row.when", {}, when));
  }

  /** These choices can wait for days, and a name that is corrected meanwhile must not become a new player. */
  function followRenames() {
    const ids = new Map(choices.ids);
    const now = (/** @type {string} */ name) => club().roster.find(({ id }) => id && id === ids.get(name))?.name ?? name;
    choices.players = choices.players.map(now);
    choices.first = now(choices.first);
    choices.ids = choices.players.map((name) => [name, playerCalled(club(), name)?.id ?? 0]);
  }

  function view() {
    followRenames();
    if (!started) remember(KEPT, choices);
    const editing = games.editing();
    if (editing) return editing;
    const busy = choices.players.filter((name) => club().seated?.some((each) => nameKey(each) === nameKey(name)));
    return [
      el("div", {}, sameAgain()),
      games.view(),
      group("Players, clockwise round the table", seats.view(about())),
      length(),
      more(),
      el("div", {}, busy.length > 0 && el("p.notice", {}, `Already at a table of tonight’s event: ${listed(busy)}.`)),
      el("div", { role: "alert" }, (tried && objection()) || null),
      key("Start game", begin, "primary.start"),
    ];
  }

  return { view };
}
