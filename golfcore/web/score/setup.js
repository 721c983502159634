// The rules of starting a game, which the phone must know in order to start one with no connection.

import { Link } from "../lib/link.js";
import { lookalikeKey, nameKey, sameName } from "../lib/names.js";
import { newId } from "../lib/outbox.js";
import { aboutOwn, movedSides } from "./actions.js";

/** @import { About, Lobby, Page, Setup, Start } from "./types.js" */

const DAY_MS = 86_400_000;
export const LONGEST_NAME = 60;
const MOST_SEATS = 100;

/** @type {(name: string, of?: string) => string | undefined} */
export function nameFault(name, of = "player") {
  const letters = [...name];
  if (!/[^\p{Cf}\p{Mn}\p{Zs}]/u.test(nameKey(name))) return `A ${of} needs a name.`;
  if (letters.length > LONGEST_NAME)
    return `A name has at most ${LONGEST_NAME} characters, and “${letters.slice(0, 20).join("")}…” has ${letters.length}.`;
  if (/[\p{Cc}\p{Cs}]/u.test(name)) return "That name holds a character that cannot be shown.";
}

/** @type {(name: string) => string} */
export const calledTwice = (name) => `Two players are called ${name}. Add an initial to tell them apart.`;

/** As Python's `check_setup` says it. @type {(about: About, game: { players: string[], holes: number }, atOnce?: number) => string | undefined} */
export function setupFault({ title, word, max_players, max_holes }, { players, holes }, atOnce = players.length) {
  const misnamed = players.map((name) => nameFault(name)).find(Boolean);
  if (players.length > MOST_SEATS) return `A game has at most ${MOST_SEATS} players, not ${players.length}.`;
  if (misnamed) return misnamed;
  if (players.length < 2) return `${title} needs at least 2 players.`;
  if (max_players && atOnce > max_players) return `${title} seats at most ${max_players} players, not ${atOnce}.`;
  const twice = players.find((name, at) => players.findIndex((other) => sameName(other, name)) < at);
  if (twice) return calledTwice(twice);
  if (holes < 1 || holes > max_holes) return `${title} has 1 to ${max_holes} ${word}s, not ${holes}.`;
}

/** @type {(day: string, at: string) => string | undefined} */
export function dayFault(day, at) {
  if (!day) return at ? "A time needs its day." : undefined;
  const isPast = day >= "1900" && Date.parse(`${day}T${at || "12:00"}`) < Date.now() + DAY_MS;
  return isPast ? undefined : `A game cannot have been played on ${day}.`;
}

/** @type {(text: string) => { pars: number[], error?: string }} As typed from a scorecard. */
export function readPars(text) {
  const typed = [...text.replace(/[\s,;./+-]/g, "")];
  const [pars, wrong] = [typed.map(Number), typed.findIndex((par) => !"345".includes(par))];
  if (wrong >= 0) return { pars, error: `Hole ${wrong + 1} has par “${typed[wrong]}”, and par is 3, 4 or 5.` };
  if (pars.length < 1 || pars.length > 18)
    return { pars, error: `A course has 1 to 18 holes, and ${pars.length} pars were typed.` };
  return { pars };
}

/** @type {(lobby: Pick<Lobby, "roster">, name: string) => Lobby["roster"][0] | undefined} A merged name means the player who was kept. */
export function playerCalled({ roster }, name) {
  let player = roster.find((each) => sameName(each.name, name));
  while (player?.merged_into) {
    const kept = player.merged_into;
    player = roster.find((each) => each.id === kept);
  }
  return player;
}

/** @type {(people: { name: string }[], name: string) => string | undefined} The one who may be meant. */
export function lookalike(people, name) {
  const alike = people.map((each) => each.name).filter((known) => lookalikeKey(known) === lookalikeKey(name));
  const closest = alike.find((known) => sameName(known, name)) ?? alike[0];
  return closest === name ? undefined : closest;
}

/** @type {(setup: Setup, absent?: string[]) => Start | null} The same again, with the next player leading off. */
export function rematchOf({ about, seats, holes, rules, first_seat, course, pars, net, friendly, side_game }, absent = []) {
  const stayed = [...seats.keys()].filter((seat) => seats[seat].last_hole === null && !absent.includes(seats[seat].name));
  const known = pars.includes(null) ? pars.slice(0, pars.indexOf(null)) : pars;
  const next = stayed.findIndex((seat) => seat > first_seat);
  if (stayed.length < 2) return null;
  return {
    type: "start",
    kind: about.kind,
    ...(about.definition && { definition: about.definition }),
    players: stayed.map((seat) => seats[seat].name),
    holes: holes ?? 9,
    first_seat: Math.max(0, next),
    rules,
    course,
    ...(net && { net }),
    ...(friendly && { friendly }),
    ...(side_game && { side_game: movedSides(side_game, (seat) => stayed.indexOf(seat)) }),
    pars: known.map(Number),
  };
}

/** The club's lobby, with the changes to its courses and own games that it has yet to hear of. @param {Page["lobby"]} link @returns {Lobby} */
export function lobbyNow({ view, pending }) {
  let courses = view.courses;
  const games = new Map(view.games.map((about) => [about.kind, about]));
  for (const { type, name, pars, replaces, kind, definition } of pending) {
    if (type === "remove-course" || replaces) courses = courses.filter((each) => each.name !== (replaces ?? name));
    if (type === "save-course" && !courses.some((each) => sameName(each.name, name)))
      courses = [...courses, { name, pars: readPars(pars).pars, typed: true }];
    if (type === "remove-own-game") games.delete(kind);
    if (type === "save-own-game") games.set(view.own_game.kind + name, aboutOwn(view, view.own_game.kind + name, definition));
  }
  return { ...view, courses, games: [...games.values()] };
}

/** A course may have been corrected since it was played. Null if it has gone. @param {Start} start @param {Lobby} lobby */
export function withCourseNow(start, { courses }) {
  if (!start.course) return start;
  const pars = courses.find(({ name }) => sameName(name, start.course ?? ""))?.pars;
  if (!pars) return null;
  const isUnchanged = start.pars.length > 0 && start.pars.every((par, at) => par === pars[at]);
  return isUnchanged ? start : { ...start, pars, holes: pars.length };
}

/** @type {(code: string) => string} As Python's `read_rematch_code` begins. */
export function rematchCode(code) {
  const [first, number] = code.split("R");
  return `${first}R${Number(number ?? 0) + 1}`;
}

/** Open the game, beginning it unless this phone knows it already. @param {Page} page @param {Start} start */
export function startGame(page, start, code = newId()) {
  const link = Link.named("game", code);
  const { demo, games } = page.lobby.view;
  const scoring_version = games.find((about) => about.kind === start.kind)?.scoring_version;
  const player_ids = start.players.map((name) => playerCalled(page.lobby.view, name)?.id ?? null);
  if (!link.view && !link.pending.length) link.send({ ...start, demo, scoring_version, player_ids });
  page.open(code);
}
