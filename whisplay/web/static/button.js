// The button, held by mouse, touch or the space bar.
import { api } from "./api.js";
import { byId } from "./dom.js";
import { resume } from "./following.js";
import { on, send } from "./link.js";
import * as microphone from "./microphone.js";
import { toast } from "./notices.js";
import { person } from "./people.js";

const CLICK_MS = 500;
const LATE_TAP_MS = 1500; // a pause may send the words just before the tap that was meant to
const LABELS = { listening: "Listening…", speaking: "Hold to cut in", ringing: "Tap to stop" };
const button = byId("hold");
let down = false, opening = false, pressed = false, listening = false, answering = false;
let phase, pressedAt, tapped = false, sending = false, untapping;

/** A press that the microphone missed still cuts in. */
function missed(reason) {
  toast(reason);
  if (answering) api("POST", "stop").catch((error) => toast(error.message));
}

async function press() {
  if (down) return;
  button.ariaPressed = down = true;
  sending = tapped;
  if (opening || sending) return;
  clearTimeout(untapping);
  resume();
  const here = byId("here").checked && microphone.available;
  const began = performance.now();
  try {
    opening = true;
    if (here) await microphone.open();
  } catch (error) {
    return missed(error.message);
  } finally {
    opening = false;
  }
  if (!down && performance.now() - began > 3 * CLICK_MS) {
    microphone.end();
    return missed("The microphone is ready. Hold the button and speak.");
  }
  pressed = send({ type: "press", here, person: person() });
  pressedAt = answering || listening ? -Infinity : performance.now(); // a tap that cuts in only stops
  if (!pressed) toast("Not connected to the device.");
  if (pressed && here) microphone.begin();
  else microphone.end();
  if (!down) letGo();
}

function letGo() {
  button.ariaPressed = down = false;
  if (sending) send({ type: "finish" });
  sending = false;
  if (!pressed) return;
  pressed = false;
  tapped = performance.now() - pressedAt < CLICK_MS;
  send({ type: "release" });
  label();
  // A press that was refused, or only stopped a reply, may never be seen to listen.
  untapping = setTimeout(() => listening || down || stopListening(0), 4 * CLICK_MS);
}

function stopListening(graceMs) {
  microphone.end();
  clearTimeout(untapping);
  untapping = setTimeout(() => (tapped = false), graceMs);
}

function label() {
  button.textContent = listening && tapped ? "Listening… tap to send" : LABELS[phase] ?? "Hold to talk";
}

/** Space belongs to whatever else has the focus. */
function isOurKey({ code, target }) {
  if (target === button) return code === "Space" || code === "Enter";
  const taken = target.closest("input, select, textarea, button, summary, dialog");
  return code === "Space" && !taken && !byId("talk-view").hidden;
}

export function start() {
  button.onpointerdown = (event) => {
    if (event.button !== 0) return;
    button.setPointerCapture(event.pointerId);
    press();
  };
  button.onlostpointercapture = letGo;
  button.oncontextmenu = (event) => event.preventDefault();
  // A screen reader sends only a click.
  button.onclick = ({ detail }) => {
    if (detail) return;
    press();
    letGo();
  };
  addEventListener("keydown", (event) => {
    if (!isOurKey(event)) return;
    event.preventDefault();
    if (!event.repeat) press();
  });
  addEventListener("keyup", (event) => {
    if (!down || !["Space", "Enter"].includes(event.code)) return;
    event.preventDefault();
    letGo();
  });
  addEventListener("blur", letGo);
  on("disconnected", () => stopListening(0));
  on("status", (now) => {
    if (now.phase === "idle" && phase !== "idle") tapped = false;
    phase = now.phase;
    if (listening && phase !== "listening" && (!down || sending)) stopListening(LATE_TAP_MS);
    listening = phase === "listening";
    answering = !["starting", "idle", "listening"].includes(phase);
    label();
    button.classList.toggle("listening", listening);
  });
  if (!microphone.available) {
    byId("hint").textContent =
      "Uses the device's microphone: a browser gives its own only to localhost or HTTPS.";
  }
}
