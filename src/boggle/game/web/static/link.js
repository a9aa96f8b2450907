/** @import { Message, Send } from "./messages.js" */

const PING_MS = 2000;
const SILENCE_MS = 5000; // a lost network closes no socket: silence is the only sign of it
const RETRY_MS = 1000;
const CHECKS_UNTIL_LOST = 15; // not a time: a phone that has slept has not been trying
const PARTY_IS_OVER = { kind: "over", facts: {} };

/** @typedef {"online" | "offline" | "lost"} Status "lost" is offline for long, but still trying. */

/**
 * Keep a socket to the server, through sleep and lost networks, until it says goodbye.
 * @param {() => string} token Gives that of the seat to come back to.
 * @param {(message: Message) => void} onMessage
 * @param {(status: Status) => void} onStatus
 * @returns {Send}
 */
export function connect(token, onMessage, onStatus) {
  /** @type {WebSocket | null} */
  let socket = null;
  /** @type {number | null} */
  let waitingSince = null;
  let failedChecks = 0;
  let hasEnded = false;

  function open() {
    if (socket || hasEnded) return;
    const address = new URL(`socket?token=${token()}`, location.href.replace(/^http/, "ws"));
    socket = new WebSocket(address);
    waitingSince = Date.now();
    socket.onopen = () => {
      failedChecks = 0;
      onStatus("online");
    };
    socket.onmessage = (event) => receive(JSON.parse(event.data));
    socket.onclose = drop;
  }

  /** @param {Message} message */
  function receive(message) {
    waitingSince = null;
    hasEnded ||= message.type === "goodbye";
    onMessage(message);
  }

  function drop() {
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
    if (hasEnded) return;
    onStatus(failedChecks < CHECKS_UNTIL_LOST ? "offline" : "lost");
    setTimeout(open, RETRY_MS);
    // A socket is not told why it was refused. A page is: another party now has this port.
    fetch(location.href, { method: "HEAD" }).then(
      ({ status }) => status === 404 && receive({ type: "goodbye", ...PARTY_IS_OVER }),
      () => {},
    );
  }

  function check() {
    if (waitingSince !== null && Date.now() - waitingSince > SILENCE_MS) drop();
    else if (send({ type: "ping" })) waitingSince ??= Date.now();
    else if (++failedChecks === CHECKS_UNTIL_LOST && !hasEnded) onStatus("lost");
  }

  /** @type {Send} */
  function send(command) {
    if (socket?.readyState !== WebSocket.OPEN) return false;
    socket.send(JSON.stringify(command));
    return true;
  }

  setInterval(check, PING_MS);
  document.addEventListener("visibilitychange", check);
  addEventListener("offline", drop);
  addEventListener("online", open);
  open();
  return send;
}
