// The socket to the daemon. It reconnects by itself, and turns messages into events.
import { me } from "./me.js";

const PATH = me.owner ? "/socket" : "/updates";
const PING_MS = 4000;
const MISSED_PINGS = 3;
const SOUND_MARK = 0x204d4350; // "PCM "
const events = new EventTarget();
let socket, missed, failures = 0;

export const on = (type, handle) => events.addEventListener(type, ({ detail }) => handle(detail));
export const emit = (type, detail) => events.dispatchEvent(new CustomEvent(type, { detail }));

/** False if there is no connection. */
export function send(message) {
  if (socket?.readyState !== WebSocket.OPEN) return false;
  socket.send(message instanceof ArrayBuffer ? message : JSON.stringify(message));
  return true;
}

export function connect() {
  missed = 0;
  socket = new WebSocket(`${location.origin.replace("http", "ws")}${PATH}`);
  socket.binaryType = "arraybuffer";
  socket.onopen = () => {
    failures = 0;
    emit("connected");
  };
  socket.onmessage = ({ data }) => receive(data);
  socket.onclose = reconnect;
}

function receive(data) {
  missed = 0;
  if (typeof data === "string") {
    const message = JSON.parse(data);
    return emit(message.type, message);
  }
  const [mark, number, rate] = new Uint32Array(data, 0, 3);
  if (mark === SOUND_MARK) emit("sound", { number, rate, samples: new Int16Array(data, 12) });
  else emit("frame", new Blob([data], { type: "image/png" }));
}

/** A refused socket gives no reason; a refused request for it does. */
async function explain() {
  const response = await fetch(PATH).catch(() => null);
  if (response?.status === 401) return location.reload(); // to the page that asks for the token
  if (response?.status === 400) return; // it would take a socket now
  const { error } = (await response?.json().catch(() => null)) ?? {};
  if (socket?.readyState !== WebSocket.OPEN) emit("refused", error ?? "The device does not answer.");
}

function reconnect() {
  socket.onclose = socket.onmessage = socket.onopen = null;
  socket.close();
  socket = null;
  emit("disconnected");
  if (failures >= 2) explain();
  setTimeout(connect, Math.min(5000, 250 * 2 ** failures++));
}

// A device that lost its power closes nothing.
setInterval(() => {
  if (socket && ++missed > MISSED_PINGS) reconnect();
  else send({ type: "ping" });
}, PING_MS);
