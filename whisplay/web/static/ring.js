// Above every view: the timers counting down, a ring and its Stop, and a ring that nobody answered.
import { api } from "./api.js";
import { byId, el, fill, timeOfDay } from "./dom.js";
import { on } from "./link.js";
import { action } from "./notices.js";
import { audioContext } from "./speaker.js";

const COUNTED_SECONDS = 3 * 3600; // a reminder further off than this is no countdown
const TICK_MS = 250;
const TITLE = document.title;
let timers = [], clockOffset = NaN, ringing = "", missed = null;

export function clockFace(seconds) {
  const [hours, ...rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const face = rest.map((part) => String(part).padStart(2, "0")).join(":");
  return hours ? `${hours}:${face}` : face.replace(/^0/, "");
}

function drawCountdowns() {
  const now = Date.now() / 1000 + clockOffset;
  const faces = timers.filter(({ due }) => due - now < COUNTED_SECONDS)
    .map(({ name, due }) => `${name || "Timer"} ${clockFace(Math.max(0, Math.ceil(due - now)))}`);
  if (faces.join("") === byId("countdowns").textContent) return;
  fill(byId("countdowns"), faces.map((face) => el("span.chip", {}, face)));
}

function dismiss() {
  localStorage.dismissedRing = missed.id;
  drawRing();
}

function drawRing() {
  document.title = ringing ? `⏰ ${ringing}` : TITLE;
  byId("ring").classList.toggle("ringing", Boolean(ringing));
  if (ringing) {
    const muted = audioContext().state !== "running";
    return fill(byId("ring"),
      el("p", {}, ringing, muted && el("span.muted", {}, "Tap anywhere to let this browser ring.")),
      el("button", { name: "stop", onclick: action(() => api("POST", "stop")) }, "Stop ringing"));
  }
  fill(byId("ring"), missed && missed.id !== localStorage.dismissedRing && [
    el("p", {}, `Missed at ${timeOfDay(missed.ring.at)}: ${missed.ring.text}`),
    el("button", { onclick: dismiss }, "Dismiss"),
  ]);
}

function ring(text) {
  if (text === ringing) return;
  ringing = text;
  if (text) navigator.vibrate?.([300, 150, 300, 150, 300]);
  drawRing();
}

export function start() {
  on("pong", ({ now }) => (clockOffset = now - Date.now() / 1000));
  on("status", (status) => {
    timers = status.timers;
    drawCountdowns();
    ring(status.phase === "ringing" ? status.reply : "");
  });
  on("disconnected", () => {
    timers = [];
    ring("");
  });
  on("unanswered", (report) => {
    missed = report;
    drawRing();
  });
  on("sound allowed", () => byId("ring").querySelector(".muted")?.replaceChildren());
  setInterval(drawCountdowns, TICK_MS);
}
