import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { Link } from "../../golfcore/web/lib/link.js";
import { Outbox } from "../../golfcore/web/lib/outbox.js";
import { keepView, keptKeys, keptView } from "../../golfcore/web/lib/views.js";
import { freshStorage } from "./support.js";

beforeEach(freshStorage);
const marks = (actions) => actions.map((action) => action.mark);
const answered = () => new Promise(setImmediate);

test("actions outlast the page, in order, though they were made in one millisecond", () => {
  const outbox = new Outbox("game", "a");
  for (const mark of [1, 2, 3, 4, 5]) outbox.add({ mark });
  assert.deepEqual(marks(new Outbox("game", "a").pending), [1, 2, 3, 4, 5]);
  assert.deepEqual(new Outbox("game", "ab").pending, []);
});

test("two tabs lose none of each other's actions", () => {
  const tabs = [new Outbox("game", "a"), new Outbox("game", "a")];
  for (const [mark, tab] of tabs.entries()) tab.add({ mark });
  assert.deepEqual(marks(new Outbox("game", "a").pending).sort(), [0, 1]);
});

test("a saved action is forgotten, and a refused one is kept until it is dismissed", () => {
  const outbox = new Outbox("game", "a");
  const [saved, refused] = [1, 2, 3].map((mark) => outbox.add({ mark }));
  outbox.settle({ [saved.id]: { status: "saved" }, [refused.id]: { status: "refused", message: "No." } });
  const reloaded = new Outbox("game", "a");
  assert.deepEqual([marks(reloaded.pending), marks(reloaded.rejected)], [[3], [2]]);
  reloaded.dismiss(reloaded.rejected[0]);
  assert.deepEqual(new Outbox("game", "a").rejected, []);
});

test("with storage full or off, actions last as long as the page", () => {
  Object.defineProperty(globalThis, "localStorage", { value: undefined, configurable: true });
  const outbox = new Outbox("game", "a");
  outbox.add({ mark: 1 });
  assert.deepEqual(marks(outbox.pending), [1]);
});

/** A server that gives each of `fates` in turn, and then saves everything. Returns what it was sent. */
function serve(t, ...fates) {
  const heard = [];
  t.mock.timers.enable({ apis: ["setTimeout"] });
  t.mock.method(globalThis, "fetch", async (url, { body }) => {
    const { actions = [] } = JSON.parse(body);
    heard.push({ url, actions });
    const fate = fates.shift();
    if (fate instanceof Error) throw fate;
    const outcomes = Object.fromEntries(actions.map(({ id }) => [id, { status: "saved" }]));
    const { status, reply } = fate ?? {
      status: 200,
      reply: { outcomes, version: { digest: "s" }, view: { heard: heard.length } },
    };
    return { ok: status === 200, status, json: async () => reply };
  });
  return heard;
}

async function pass(t, seconds) {
  for (let second = 0; second < seconds; second += 1) {
    await answered();
    t.mock.timers.tick(1000);
  }
  await answered();
}

test("an action is sent again, under the same id, until it has a verdict", async (t) => {
  const heard = serve(t, new TypeError("offline"), { status: 503, reply: { error: "The disk is full." } });
  const link = new Link("game", "retried");
  const { id } = link.send({ mark: 1 });
  await pass(t, 0);
  assert.deepEqual([link.problem, link.reachable], ["No connection to the club.", false]);
  await pass(t, 1);
  assert.deepEqual([link.problem, link.reachable], ["The disk is full.", true]);
  await pass(t, 5);
  assert.deepEqual([link.problem, link.pending, link.view], [null, [], { heard: 3 }]);
  assert.deepEqual(
    heard.map(({ actions }) => actions[0].id),
    [id, id, id],
  );
});

test("what release 1.0 left waiting is sent", async (t) => {
  const action = {
    type: "edit",
    seat: 0,
    hole: 1,
    value: { total: 9 },
    before: null,
    seen: "",
    id: "0123456789abcdef0123",
    order: 1,
  };
  localStorage.setItem(`clubhouse|game|OLD|${action.id}`, JSON.stringify(action));
  const heard = serve(t);
  Link.resumeAll();
  await pass(t, 2);
  assert.deepEqual(heard, [{ url: "/_clubhouse/game/OLD", actions: [{ ...action, waited: heard[0].actions[0].waited }] }]);
  assert.deepEqual(Object.keys(localStorage), ["clubhouse-view|game|OLD"]);
});

test("another club's actions are kept, and not sent over and over", async (t) => {
  const heard = serve(t, { status: 422, reply: { error: "This club has no game at that link." } });
  new Link("game", "elsewhere").send({ mark: 1 });
  await pass(t, 5);
  assert.deepEqual([heard.length, Object.keys(localStorage).length], [1, 1]);
});

test("a question about a game that waits to be saved is not told that there is no such game", async (t) => {
  const refusal = (error) => ({ status: 422, reply: { error } });
  serve(t, refusal("Please give it a minute."), refusal("No such game."));
  const link = new Link("solitaire", "capped");
  link.send({ do: "start" });
  await pass(t, 1);
  await assert.rejects(link.ask({ kind: "hint" }), /once this game is saved/);
});

test("a patch is laid over the view that its version stood for, though the page has since given an older one", async (t) => {
  const replies = [{ view: { club: "A", holes: 9, cells: { a: 1, b: 1 } } }, { patch: { club: "B", cells: { b: 2 } } }];
  serve(t, ...replies.map((reply, revision) => ({ status: 200, reply: { outcomes: {}, version: { revision }, ...reply } })));
  const link = Link.named("game", "patched");
  await link.refresh();
  const asking = link.refresh();
  Link.open({ channel: "game", key: "patched", view: { cells: {} } }, () => {});
  await asking;
  assert.deepEqual(link.view, { club: "B", holes: 9, cells: { a: 1, b: 2 } });
});

test("a component that has left the page hears no more from its links", async (t) => {
  serve(t, { status: 200, reply: { outcomes: {}, version: { revision: 1 }, view: { holes: 9 } } });
  const life = new AbortController();
  let heard = 0;
  const link = Link.open({ channel: "game", key: "left" }, () => (heard += 1), { follows: true, signal: life.signal });
  Link.watch(() => (heard += 1), life.signal);
  life.abort();
  heard = 0;
  await pass(t, 1);
  assert.deepEqual([link.view, heard, link.isOpen, link.followers.size], [{ holes: 9 }, 0, false, 0]);
});

test("news of a saved action is kept until it is dismissed", () => {
  const outbox = new Outbox("game", "a");
  outbox.settle({ [outbox.add({ mark: 1 }).id]: { status: "saved", message: "The winner changed." } });
  assert.deepEqual(marks(new Outbox("game", "a").rejected), [1]);
});

test("a game's last view outlasts the page, and a practice game's does not", async (t) => {
  serve(t);
  for (const channel of ["game", "practice"]) new Link(channel, "seen").refresh();
  await pass(t, 1);
  assert.deepEqual([new Link("game", "seen").view, new Link("practice", "seen").view], [{ heard: 1 }, null]);
});

test("the newest view is kept though the clock has been set back", (context) => {
  for (let game = 0; game < 12; game++) keepView("game", `old${game}`, { game });
  context.mock.method(Date, "now", () => 1000);
  keepView("game", "new", { game: 12 });
  assert.deepEqual([keptView("game", "new"), keptKeys("game").length], [{ game: 12 }, 12]);
});
