// The tab's one WebSocket, on which the club tells it of other people's changes: see server/following.py.

/** @type {Map<string, { number: number, text: string, answer: (reply: any) => void }>} The latest of each view. */
const asks = new Map();
let count = 0;
/** @type {WebSocket | null} */
let socket = null;

/**
 * The view's next reply, once it is no longer at this version. Null if the club must be asked another way.
 * @param {string} channel @param {string} key @param {object | undefined} version @returns {Promise<any>}
 */
export function nextChange(channel, key, version) {
  return new Promise((answer) => {
    count += 1;
    const text = JSON.stringify({ number: count, channel, key, version });
    asks.set(`${channel}/${key}`, { number: count, text, answer });
    socket ??= open();
    if (socket.readyState === WebSocket.OPEN) socket.send(text);
  });
}

function open() {
  const opened = new WebSocket(`${location.origin.replace("http", "ws")}/_clubhouse/follow`);
  opened.onopen = () => {
    for (const { text } of asks.values()) opened.send(text);
  };
  opened.onmessage = ({ data }) => {
    const { number, reply } = JSON.parse(data);
    for (const [name, ask] of asks) if (ask.number === number && asks.delete(name)) ask.answer(reply);
  };
  opened.onclose = () => opened === socket && drop();
  return opened;
}

function drop() {
  socket?.close();
  socket = null;
  for (const { answer } of asks.values()) answer(null);
  asks.clear();
}

// A socket whose network has gone can take minutes to say so.
for (const type of ["offline", "online", "club-lost"]) addEventListener(type, drop);
