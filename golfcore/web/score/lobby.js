// Before a game: the ones to carry on with, and the way to start another.

import { refusals } from "../events/check-in.js";
import { myTable } from "../events/my-table.js";
import { el, patch } from "../lib/dom.js";
import { Link } from "../lib/link.js";
import { storedOutboxes } from "../lib/outbox.js";
import { keptKeys } from "../lib/views.js";
import { listed } from "../lib/wording.js";
import { input, key, redrawAfterControls, split, stack } from "./controls.js";
import { gameOf } from "./game.js";
import { lobbyNow, playerCalled } from "./setup.js";
import { startForm } from "./start.js";
import { headline } from "./words.js";
// Loaded with the form, so that a game that is started with no connection has its card and can be finished.
import "./around-keypad.js";

/** @import { Game, Lobby, Page } from "./types.js" */

const MOST_FINISHED = 2;

/** @param {Game} game */
function listing(game) {
  const { about, tally, view, link } = game;
  const done = tally.complete.length;
  const progress = done === tally.length ? "ready to finish" : `${about.word} ${done + 1} of ${game.holes}`;
  const players = listed(view.seats.map((seat) => seat.name));
  const state = game.finished ? `: ${headline(game).slice(0, -1)}` : `, ${progress} · ${players}`;
  const unsaved = link.pending.length ? ` · ${link.pending.length} to sync` : "";
  return { label: about.title + state + unsaved, code: link.key };
}

/** @param {HTMLElement} root @param {Page} page */
export function showLobby(root, page) {
  const { lobby, signal } = page;
  const waiting = storedOutboxes().flatMap(([channel, code]) => (channel === "game" ? code : []));
  const links = [...new Set([...waiting, ...keptKeys("game")])].map((code) => Link.named("game", code));
  links.sort((a, b) => (b.pending[0]?.order ?? 0) - (a.pending[0]?.order ?? 0));
  /** The lobby, with the players and own games of any game that the club has yet to hear of. @returns {Lobby} */
  function withOurs() {
    const club = lobbyNow(lobby);
    const fresh = links.filter((link) => !link.view || lobby.problem).flatMap((link) => gameOf(link, lobby.view)?.view ?? []);
    const names = new Set(fresh.flatMap((view) => view.seats.map((seat) => seat.name)));
    const newcomers = [...names].filter((name) => !playerCalled(club, name));
    for (const { about } of fresh) if (!club.games.some(({ kind }) => kind === about.kind)) club.games.push(about);
    return {
      ...club,
      played: [...(club.played ?? []), ...fresh.map(({ about }) => about.kind)],
      roster: [...newcomers.map((name) => ({ id: 0, name, hidden: false, merged_into: null })), ...club.roster],
      latest: fresh.find((view) => !view.void) ?? club.latest,
    };
  }
  const form = startForm(page, withOurs);
  for (const link of links) if (!link.view?.finished) link.refresh();
  const tonight = myTable(page.open, signal);
  const typed = { invite: "" };

  function games() {
    // One that the club denies is another club's, unless something of it is still waiting here.
    const known = links.filter((link) => link.pending.length || !(link.problem && link.reachable));
    const mine = known.flatMap((link) => gameOf(link, lobby.view) ?? []).filter(({ view }) => !view.void);
    const finished = mine.filter((game) => game.finished);
    const isAtEvent = (/** @type {Game} */ { view }) => view.event?.sitting && view.event.code === lobby.view.event;
    return {
      mine: mine.filter((game) => !game.finished && !isAtEvent(game)).map(listing),
      others: lobby.view.live.filter(({ code }) => !links.some((link) => link.key === code && link.view)),
      finished: finished.filter((game, at) => at < MOST_FINISHED || game.link.pending.length).map(listing),
    };
  }

  /** @param {string} title @param {{ label: string, code: string }[]} listings */
  function list(title, listings) {
    const keys = listings.map(({ label, code }) => key(label, () => page.open(code), "resume"));
    return stack(keys.length > 0 && el("h2", {}, title), keys);
  }

  function joining() {
    function join() {
      lobby.dismiss(...lobby.rejected);
      if (typed.invite.trim()) lobby.send({ type: "join", invite: typed.invite.trim().replace(/^.*invite=/, "") });
    }
    const box = input(typed, "invite", { placeholder: "Or paste the invite link", "aria-label": "Invite link" });
    return [el("p.notice", {}, lobby.view.way_in), split(box, key("Join", join))];
  }

  function draw() {
    if (!lobby.view) return patch(root, el("p", { role: "status" }, lobby.problem ?? "Opening the club…"));
    const { mine, others, finished } = games();
    patch(
      root,
      el("h1", {}, "Keep score"),
      refusals(lobby),
      tonight(),
      list("Carry on", mine),
      el("div.new-game.stack", {}, lobby.view.is_member ? form() : joining()),
      list(Link.ownClub ? "Unfinished" : "At other tables", others),
      list("Finished", finished),
    );
  }

  redrawAfterControls(root, draw);
  Link.watch(draw, signal);
  Link.open({ channel: "lobby", key: "club" }, draw, { signal });
}
