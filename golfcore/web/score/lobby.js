// Before a game: the ones to carry on with, and the way to start another.

import { refusals } from "../events/check-in.js";
import { myTable } from "../events/my-table.js";
import { el, patch } from "../lib/dom.js";
import { Link } from "../lib/link.js";
import { storedOutboxes } from "../lib/outbox.js";
import { keptKeys } from "../lib/views.js";
import { listed } from "../lib/wording.js";
import { button, key, redrawAfterControls } from "./controls.js";
import { aboutOwn, playerCalled } from "./setup.js";
import { startForm } from "./start.js";
import { headline } from "./words.js";

/** @import { Game } from "./game.js" */
/** @import { Page, Screen } from "./page.js" */
/** @import { About, Lobby, View } from "./types.js" */

const MOST_FINISHED = 2;

/** @param {Game} game */
function label(game) {
  const { about, tally, view, link } = game;
  const progress =
    tally.complete.length === tally.length ? "ready to finish" : `${about.word} ${tally.complete.length + 1} of ${game.holes}`;
  const unsaved = link.pending.length ? ` · ${link.pending.length} not yet saved` : "";
  if (game.finished) return `${about.title}: ${headline(game).slice(0, -1)}${unsaved}`;
  return `${about.title}, ${progress} · ${listed(view.seats.map((seat) => seat.name))}${unsaved}`;
}

/** @type {(root: HTMLElement, page: Page) => Screen} */
export function showLobby(root, page) {
  const { lobby } = page;
  const waiting = storedOutboxes().flatMap(([channel, code]) => (channel === "game" ? code : []));
  const links = [...new Set([...waiting, ...keptKeys("game")])].map((code) => Link.named("game", code));
  links.sort((a, b) => (b.pending[0]?.order ?? 0) - (a.pending[0]?.order ?? 0));
  /** The club's lobby, with what it has yet to hear of. @returns {Lobby} */
  function withOurs() {
    const { roster, latest } = lobby.view;
    const fresh = links.filter((link) => !link.view || lobby.problem).flatMap((link) => page.gameOf(link)?.view ?? []);
    const names = new Set(fresh.flatMap((view) => view.seats.map((seat) => seat.name)));
    const newcomers = [...names].filter((name) => !playerCalled(lobby.view, name));
    const added = newcomers.map((name) => ({ id: 0, name, hidden: false, merged_into: null }));
    const played = [...(lobby.view.played ?? []), ...fresh.map(({ about }) => about.kind)];
    return {
      ...lobby.view,
      games: gamesOffered(fresh),
      played,
      roster: [...added, ...roster],
      latest: fresh.find((view) => !view.void) ?? latest,
    };
  }
  /** The club's games, with the own games that this phone has made up, changed or removed. @param {View[]} fresh */
  function gamesOffered(fresh) {
    /** @type {Map<string, About>} */
    const games = new Map(lobby.view.games.map((about) => [about.kind, about]));
    for (const { about } of fresh) if (!games.has(about.kind)) games.set(about.kind, about);
    for (const { type, kind, name, definition } of lobby.pending) {
      if (type === "remove-own-game") games.delete(kind);
      if (type !== "save-own-game") continue;
      const about = aboutOwn(lobby.view, lobby.view.own_game.kind + name, definition);
      games.set(about.kind, about);
    }
    return [...games.values()];
  }
  const form = startForm(page, withOurs, draw);
  for (const link of [lobby, ...links.filter((each) => !each.view?.finished)]) link.refresh();
  const tonight = myTable(page.open);
  let invite = "";

  function games() {
    // One that the club denies is another club's, unless something of it is still waiting here.
    const known = links.filter((link) => link.pending.length || !(link.problem && link.reachable));
    const mine = known.flatMap((link) => page.gameOf(link) ?? []).filter(({ view }) => !view.void);
    const finished = mine.filter((game) => game.finished);
    /** @param {Game} game */
    const listing = (game) => ({ label: label(game), code: game.link.key });
    return {
      mine: mine
        .filter((game) => !game.finished && !(game.view.event?.sitting && game.view.event.code === lobby.view.event))
        .map(listing),
      others: lobby.view.live.filter(({ code }) => !links.some((link) => link.key === code && link.view)),
      finished: finished.filter((game, at) => at < MOST_FINISHED || game.link.pending.length).map(listing),
    };
  }

  /** @type {(title: string, listings: { label: string, code: string }[]) => HTMLElement} */
  const list = (title, listings) =>
    el(
      "div.carry-on",
      {},
      listings.length > 0 && el("h2", {}, title),
      listings.map(({ label, code }) => button({ label, kind: "resume", press: () => page.open(code) })),
    );

  function joining() {
    const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) => (invite = target.value);
    function join() {
      for (const earlier of lobby.rejected) lobby.dismiss(earlier);
      if (invite.trim()) lobby.send({ type: "join", invite: invite.trim().replace(/^.*invite=/, "") });
    }
    return [
      el("p.notice", {}, lobby.view.way_in),
      el(
        "div.add",
        {},
        el("input.field", { value: invite, placeholder: "Or paste its link", "aria-label": "The invite's link", oninput }),
        key("Join", join),
      ),
    ];
  }

  function draw() {
    if (!lobby.view) return patch(root, el("p.opening", { role: "status" }, lobby.problem ?? "Opening the club…"));
    const { mine, others, finished } = games();
    patch(
      root,
      el("h1", {}, "Keep score"),
      refusals(lobby),
      tonight.view(),
      list("Carry on", mine),
      el("div.new-game", {}, lobby.view.is_member ? form.view() : joining()),
      list(Link.ownClub ? "Unfinished" : "At other tables", others),
      list("Finished", finished),
    );
  }

  redrawAfterControls(root, draw);
  const stopWatching = Link.watch(draw);
  return {
    update: draw,
    destroy() {
      stopWatching();
      tonight.close();
    },
  };
}
