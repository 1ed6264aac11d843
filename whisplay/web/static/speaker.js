// Plays the daemon's sounds one after another, with no gap.
import { emit, on } from "./link.js";

const playing = new Map();
let context;

/** A browser lets it run only once the site has had a click or a key, which may outlast a reload. */
export function audioContext() {
  context ??= Object.assign(new AudioContext(), {
    onstatechange: () => context.state === "running" && emit("sound allowed"),
  });
  context.resume();
  return context;
}

function play({ number, rate, samples }) {
  // Sound that the browser holds back would otherwise come out at the next click.
  if (audioContext().state !== "running" && !navigator.userActivation?.hasBeenActive) return;
  if (!samples.length) return;
  const buffer = context.createBuffer(1, samples.length, rate);
  buffer.copyToChannel(Float32Array.from(samples, (sample) => sample / 32768), 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  const start = Math.max(context.currentTime + 0.02, ...[...playing.values()].map((s) => s.end));
  playing.set(number, { source, end: start + buffer.duration });
  source.onended = () => playing.delete(number);
  source.connect(context.destination);
  source.start(start);
}

function hush(number) {
  playing.get(number)?.source.stop();
  playing.delete(number);
}

export function start() {
  on("sound", play);
  on("hush", ({ sound }) => hush(sound));
  on("disconnected", () => [...playing.keys()].forEach(hush));
  for (const gesture of ["click", "keydown"]) addEventListener(gesture, audioContext);
}
