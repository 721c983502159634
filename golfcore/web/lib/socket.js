// The tab's one WebSocket, on which the club tells it of other people's changes: see server/following.py.

const BETWEEN_TRIES_MS = 10_000;
/** @type {Map<string, { number: number, answer: (reply: any) => void }>} The latest of each view. */
const asks = new Map();
let count = 0;
/** @type {WebSocket | null} */
let socket = null;
let nextTry = 0;

/**
 * The view's next reply, once it is no longer at this version. Null if the club must be asked another way.
 * @param {string} channel @param {string} key @param {object | undefined} version @returns {Promise<any> | null}
 */
export function nextChange(channel, key, version) {
  if (!socket && performance.now() >= nextTry) open();
  // Nobody waits for it to open, since a proxy may leave it hanging.
  if (socket?.readyState !== WebSocket.OPEN) return null;
  count += 1;
  socket.send(JSON.stringify({ number: count, channel, key, version }));
  return new Promise((answer) => asks.set(`${channel}/${key}`, { number: count, answer }));
}

function open() {
  nextTry = performance.now() + BETWEEN_TRIES_MS;
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/_clubhouse/follow`);
  socket.onopen = () => (nextTry = 0);
  socket.onmessage = ({ data }) => {
    const { number, reply } = JSON.parse(data);
    for (const [name, ask] of asks) if (ask.number === number && asks.delete(name)) ask.answer(reply);
  };
  socket.onclose = ({ target }) => target === socket && drop();
}

function drop() {
  socket?.close();
  socket = null;
  for (const { answer } of asks.values()) answer(null);
  asks.clear();
}

// A socket whose network has gone, or whose phone has slept, can take minutes to say so.
for (const type of ["offline", "online", "visibilitychange", "club-lost"]) addEventListener(type, drop);
