// The browser's microphone. Its sound leaves the page only between `begin` and `end`.
import { send } from "./link.js";
import { audioContext } from "./speaker.js";

const LINGER_MS = 20000; // so that the next press loses no word to opening it again
const REASONS = {
  NotAllowedError: "The browser has blocked the microphone. Allow it for this page.",
  NotFoundError: "This browser has no microphone.",
};
let worklet, opening, closing, sending = false;

export const available = Boolean(navigator.mediaDevices?.getUserMedia);
export const reasonFor = (error) => REASONS[error.name] ?? `The microphone cannot be opened: ${error.message}`;

async function makeWorklet(context) {
  await context.audioWorklet.addModule("/static/capture.js");
  const node = new AudioWorkletNode(context, "capture", { channelCount: 1, channelCountMode: "explicit" });
  node.port.onmessage = ({ data }) => sending && send(data);
  node.connect(context.destination); // it gives silence, but some browsers run it only then
  return node;
}

async function openStream() {
  const context = audioContext();
  worklet ??= await makeWorklet(context);
  const stream = await navigator.mediaDevices.getUserMedia({ audio: { noiseSuppression: false } });
  const source = context.createMediaStreamSource(stream);
  source.connect(worklet);
  stream.getTracks()[0].onended = close;
  return { stream, source };
}

async function close() {
  const last = opening;
  opening = null;
  const opened = await last?.catch(() => null);
  opened?.source.disconnect();
  opened?.stream.getTracks().forEach((track) => track.stop());
}

export async function open() {
  clearTimeout(closing);
  try {
    await (opening ??= openStream());
  } catch (error) {
    opening = null;
    throw new Error(reasonFor(error));
  }
}

export function begin() {
  clearTimeout(closing);
  sending = true;
}

export function end() {
  sending = false;
  clearTimeout(closing);
  closing = setTimeout(close, LINGER_MS);
}
