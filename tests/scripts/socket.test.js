import assert from "node:assert/strict";
import { test } from "node:test";

const page = new EventTarget();
const sockets = [];
globalThis.addEventListener = page.addEventListener.bind(page);
globalThis.location = { origin: "http://club.test" };
globalThis.WebSocket = class {
  static OPEN = 1;
  sent = [];
  constructor() {
    sockets.push(this);
  }
  send = (text) => this.sent.push(JSON.parse(text));
  close() {}
};
const { nextChange } = await import("../../golfcore/web/lib/socket.js");
const ask = () => nextChange("game", "a", {});

test("nobody waits for a socket that hangs, and one that is refused is not tried every second", (t) => {
  assert.equal(ask(), null);
  sockets[0].onclose({ target: sockets[0] });
  assert.deepEqual([ask(), sockets.length], [null, 1]);
  t.mock.method(performance, "now", () => 1e9);
  assert.deepEqual([ask(), sockets.length], [null, 2]);
});

test("an open socket brings the reply, and is replaced when the phone wakes", async () => {
  const socket = sockets.at(-1);
  socket.readyState = WebSocket.OPEN;
  socket.onopen();
  const told = ask();
  socket.onmessage({ data: JSON.stringify({ number: socket.sent[0].number, reply: "news" }) });
  assert.equal(await told, "news");
  const untold = ask();
  page.dispatchEvent(new Event("visibilitychange"));
  assert.deepEqual([await untold, ask(), sockets.length], [null, null, 3]);
});
