// The form that sets a game up. All that is typed outlasts a reload.

import { el } from "../lib/dom.js";
import { Link } from "../lib/link.js";
import { sameName } from "../lib/names.js";
import { recall, remember } from "../lib/storage.js";
import { listed } from "../lib/wording.js";
import { choiceKey, dayFields, group, input, key, row, split, stack, tickBox } from "./controls.js";
import { courseChoice, courseFields, keepTypedCourse } from "./courses.js";
import { gameChoice } from "./game-choice.js";
import { sameOrNew } from "./name-picker.js";
import { ownGameForm } from "./own-game.js";
import { seating } from "./seating.js";
import { dayFault, lookalike, playerCalled, rematchOf, setupFault, startGame, withCourseNow } from "./setup.js";
import { SIDE_GAMES, sideGameChoice, sideGameOf } from "./side-game.js";
import { withAmount } from "./tally.js";
import { isWhole, wholeNumber } from "./typing.js";
import { describe } from "./words.js";

/** @import { HouseRules, Lobby, Page, Start } from "./types.js" */

const KEPT = "clubhouse-setup";
const SWITCHES = [
  { key: "net", label: "Net, with handicaps", amount: null },
  { key: "friendly", label: "A friendly, left out of the standings", amount: null },
];

const blank = () => ({
  kind: "",
  showsAll: false,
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

/** Returns the function that draws it. @param {Page} page @param {() => Lobby} club */
export function startForm(page, club) {
  /** @type {Choices} */
  const choices = { ...blank(), ...recall(KEPT) };
  const about = () => club().games.find((game) => game.kind === choices.kind) ?? club().games[0];
  const seats = seating(choices, club);
  let [tried, started] = [false, false];

  /** @returns {{ start?: Start, error?: string, doubt?: string }} */
  function read() {
    const [lobby, game, { players, day, at }] = [club(), about(), choices];
    const { name: course, pars, error } = game.has_par ? courseChoice(choices, lobby) : { name: null, pars: [], error: "" };
    const holes = pars.length || wholeNumber(choices.holes);
    if (error) return { error };
    if (Number.isNaN(holes)) return { error: `The length needs a whole number, not “${choices.holes}”.` };
    if (dayFault(day, at)) return { error: dayFault(day, at) };
    /** @type {HouseRules} */
    const rules = {};
    for (const rule of game.house_rules.filter(({ key }) => choices.rules[key])) {
      const typed = choices.amounts[rule.key] ?? String(rule.amount);
      if (rule.amount && !isWhole(wholeNumber(typed), 1, 9999))
        return { error: `A house rule needs a whole number from 1 to 9999, not “${typed}”.` };
      rules[rule.amount ? withAmount(rule, wholeNumber(typed)).key : rule.key] = true;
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
      holes,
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
    const doubt = players.find((name) => !choices.confirmed.includes(name) && lookalike(lobby.roster, name));
    return { start, error: setupFault(game, start) ?? side.error, doubt };
  }

  function begin() {
    if (!seats.addTyped()) return;
    const { start, error, doubt } = read();
    tried = true;
    if (!start || error || doubt) return;
    started = true;
    remember(KEPT, null);
    if (start.course) keepTypedCourse(choices, page.lobby);
    startGame(page, start);
  }

  function objection() {
    const { error, doubt: typed } = read();
    const known = typed && lookalike(club().roster, typed);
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
    const start = again && withCourseNow(again, club());
    if (!latest || !start) return null;
    // An own game may have been changed since.
    start.definition &&= club().games.find(({ kind }) => kind === start.kind)?.definition ?? start.definition;
    const label = [
      el("b", {}, "Same again"),
      el("span", {}, describe(latest.about, start), start.net && " · net", start.friendly && " · a friendly"),
      start.side_game && el("span", {}, SIDE_GAMES[start.side_game.kind]),
      el("span", {}, listed(start.players)),
    ];
    return key(label, () => startGame(page, start), "again.resume.stack");
  }

  function length() {
    const { word, has_par } = about();
    const usual = ["9", "18"].map((holes) => choiceKey(choices, "holes", holes, `${holes} ${word}s`));
    const other = input(choices, "holes", { class: "field short", inputmode: "numeric", "aria-label": `Number of ${word}s` });
    const count = row(usual, "or", other);
    return has_par ? courseFields(choices, club(), page.lobby, count) : group("Length", count);
  }

  function more() {
    const switches = [...about().house_rules, ...SWITCHES.filter(({ key }) => key !== "net" || !Link.ownClub)];
    const rules = switches.map(({ key, label, amount }) => {
      if (!amount) return tickBox(choices.rules, key, label);
      const words = label.replace(/ \d+$/, "");
      choices.amounts[key] ??= String(amount);
      const attributes = { class: "field short", inputmode: "numeric", "aria-label": words, disabled: !choices.rules[key] };
      return split(tickBox(choices.rules, key, words), input(choices.amounts, key, attributes));
    });
    // What was chosen before a reload must not act unseen.
    const open = Boolean(choices.day || choices.side) || switches.some(({ key }) => choices.rules[key]);
    const groups = [group("Side game", sideGameChoice(choices, choices.players)), group("House rules", rules)];
    const options = stack(groups, dayFields(choices, club().zone));
    return el("details", { open }, el("summary", {}, "More options"), options);
  }

  /** These choices can wait for days, and a name that is corrected meanwhile must not become a new player. */
  function followRenames() {
    const ids = new Map(choices.ids);
    const now = (/** @type {string} */ name) => club().roster.find(({ id }) => id && id === ids.get(name))?.name ?? name;
    choices.players = choices.players.map(now);
    choices.first = now(choices.first);
    choices.ids = choices.players.map((name) => [name, playerCalled(club(), name)?.id ?? 0]);
  }

  return () => {
    followRenames();
    if (!started) remember(KEPT, choices);
    if (choices.own) return ownGameForm(choices.own, choices, club(), page.lobby);
    const busy = choices.players.filter((name) => club().seated?.some((each) => sameName(each, name)));
    return [
      stack(sameAgain()),
      gameChoice(choices, club(), about()),
      group("Players, clockwise round the table", seats.view(about())),
      stack(length()),
      more(),
      el("div", {}, busy.length > 0 && el("p.notice", {}, `Already at a table of tonight’s event: ${listed(busy)}.`)),
      el("div", { role: "alert" }, (tried && objection()) || null),
      key("Start game", begin, "primary.start"),
    ];
  };
}
