// The pocket page: a host for the scorekeeper and the Solitaire table that needs no server to be drawn.

import { Link } from "../lib/link.js";
import { mount } from "../lib/mount.js";
import { newId } from "../lib/outbox.js";
import { keepView } from "../lib/views.js";
import { LAST_DEAL, viewOfStart } from "../solitaire/offline.js";

/** @import { Mounting } from "../lib/mount.js" */
/** @import { Host, Widget } from "../lib/types.js" */

const { scoreStyles, solitaireStyles, rules } = JSON.parse(document.body.dataset.facts ?? "");
/** @type {(selector: string) => HTMLElement} */
const part = (selector) => document.querySelector(selector) ?? document.body;
const query = () => new URLSearchParams(location.search);
const isOld = query().has("old");

/** @type {Host} */
const host = {
  scorePath: "/pocket",
  tell: ({ wish }) => wish && host.follow("/pocket"),
  scrollToTop: () => scrollTo(0, 0),
  hide() {},
  follow(href) {
    history.pushState({}, "", href);
    dispatchEvent(new PopStateEvent("popstate"));
  },
};

/** @param {HTMLElement} parent @param {Mounting} mounting @param {Partial<Host>} [more] */
function show(parent, mounting, more) {
  const box = parent.appendChild(document.createElement("div"));
  /** @type {Promise<Widget | void>} */
  const widget = mount(box.attachShadow({ mode: "open" }), mounting, { ...host, ...more }).catch((error) => {
    console.error(error);
    box.replaceWith(
      Object.assign(document.createElement("a"), { href: "", textContent: "Part of this page did not arrive. Load it again." }),
    );
  });
  return () => {
    box.remove();
    widget.then((each) => each?.destroy?.());
  };
}

/** @param {string} size */
function deal(size) {
  const link = Link.named("solitaire", newId());
  link.view = viewOfStart(rules, link.send({ do: "start", size, deal: 1 + Math.floor(Math.random() * LAST_DEAL) }));
  keepView("solitaire", link.key, link.view);
  openSolitaire(link.key);
}

/** @param {string} code */
const openSolitaire = (code) => host.follow(`/pocket?solitaire=${code}`);

/** @param {string} key */
function showSolitaire(key) {
  const note = part("main").appendChild(document.createElement("p"));
  /** @type {(() => void) | undefined} */
  let stop;
  // The table needs a first view, which may have to come from the club.
  function begin() {
    note.textContent = link.view ? "" : (link.problem ?? "Opening the game…");
    if (!link.view || stop) return;
    note.remove();
    const props = { opening: { channel: "solitaire", key, view: link.view }, rules, alone: true };
    const reveal = () => location.assign(`/solitaire?game=${key}`);
    stop = show(part("main"), { module: "solitaire/play.js", styles: solitaireStyles, props }, isOld ? {} : { reveal });
  }
  const link = Link.open({ channel: "solitaire", key }, begin);
  begin();
  return () => {
    link.close(begin);
    note.remove();
    stop?.();
  };
}

/** @type {Record<string, () => void>} How to take down each thing that is on the page. */
const showing = {};

function route() {
  const [game, solitaire] = [query().get("game"), query().get("solitaire")];
  /** @type {Record<string, () => () => void>} */
  const wanted = solitaire
    ? { [solitaire]: () => showSolitaire(solitaire) }
    : { "score/": () => show(part("main"), { module: "score/page.js", styles: scoreStyles, props: {} }) };
  const props = { sizes: rules.sizes, deal, open: openSolitaire };
  if (!solitaire && !game)
    wanted["menu/"] = () => show(part("main"), { module: "pocket/menu.js", styles: ["pocket/menu.css"], props });
  for (const name of Object.keys(showing).filter((each) => !(each in wanted))) {
    showing[name]();
    delete showing[name];
  }
  for (const [name, begin] of Object.entries(wanted)) showing[name] ??= begin();
  const more = game
    ? { href: `/score?game=${game}`, textContent: "In the whole club" }
    : { href: "/", textContent: "The whole club" };
  Object.assign(part("#more"), more, { hidden: isOld });
  part("#old").hidden = !query().has("old");
}

if (query().has("invite")) {
  Link.named("lobby", "club").send({ type: "join", invite: query().get("invite") });
  history.replaceState({}, "", location.href.replace(/invite=[^&]*/, ""));
}
const linkedGame = query().get("game");
if (linkedGame) Link.named("game", linkedGame).refresh(); // while the keypad's scripts are on their way
part("#waiting").remove();
part("#home").addEventListener("click", (event) => {
  event.preventDefault();
  host.follow("/pocket");
});
show(part("#bar"), { module: "outbox-bar.js", styles: ["outbox-bar.css"], props: {} });
addEventListener("popstate", route);
route();
// With no offline copy, Solitaire must be fetched while there is a connection. The keypad comes first.
setTimeout(() => {
  for (const name of solitaireStyles) fetch(new URL(`../${name}`, import.meta.url)).catch(() => {});
  import(new URL("../solitaire/play.js", import.meta.url).href).catch(() => {});
}, 2000);
