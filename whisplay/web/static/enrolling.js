// Teaching the device a voice, from this browser's microphone or from a recording.
import { api } from "./api.js";
import { el, fill } from "./dom.js";
import { available, reasonFor } from "./microphone.js";
import { agrees, toast } from "./notices.js";
import { nameOf } from "./people.js";

const LONGEST_MS = 60000;
const SENTENCES = "The kettle is on, and the bread is nearly ready. We are going to the market on Saturday morning. " +
  "Please remind me to water the plants. I would like to hear tomorrow's weather.";

function outcome(key, { alike, guestUntilEnrolled: guest }) {
  return [
    el("p.ok", {}, `It now knows ${nameOf(key)}'s voice.`),
    alike.length && el("p.warning", {}, `It is very like the voice of ${alike.map(nameOf).join(" and ")}, so they may be mixed up.`),
    guest !== null && el("p.warning", {}, `From now on, ${nameOf(guest)} is taken for a guest until that voice is learned too.`),
  ];
}

/** Resolves once its dialog is closed. */
export function enrol(key) {
  const result = el("div.result", { role: "status" });
  const fail = (message) => fill(result, el("p.failed", {}, message));
  let recorder;

  async function send(body) {
    fill(result, el("p.soft", {}, "Learning…"));
    await api("PUT", "voice", { query: { person: key }, body })
      .then((done) => fill(result, outcome(key, done)), (error) => fail(error.message));
  }

  async function record() {
    if (recorder?.state === "recording") return recorder.stop();
    button.disabled = true;
    const stream = await navigator.mediaDevices.getUserMedia({ audio: { noiseSuppression: false } })
      .catch((error) => fail(reasonFor(error)));
    button.disabled = false;
    if (!stream) return;
    recorder = new MediaRecorder(stream);
    const limit = setTimeout(() => recorder.stop(), dialog.open ? LONGEST_MS : 0);
    recorder.ondataavailable = ({ data }) => {
      clearTimeout(limit);
      stream.getTracks().forEach((track) => track.stop());
      button.textContent = "Record";
      if (dialog.open) send(data);
    };
    recorder.start();
    button.textContent = "Finish";
    fill(result, el("p.soft", {}, "Listening…"));
  }

  const button = el("button.primary", { onclick: record }, "Record");
  const file = el("input", { type: "file", accept: "audio/*", ariaLabel: "Recording", hidden: true, onchange: () => {
    send(file.files[0]);
    file.value = "";
  } });
  const how = available ? "Press Record, and read this aloud, alone:" : "This address has no microphone. Record this in any app, or say “learn my voice” at the device:";
  const dialog = el("dialog.card", { ariaLabel: "Learn a voice" }, el("div.stack", {},
    el("h2", {}, `Learn ${nameOf(key)}'s voice`), el("p.soft", {}, how), el("p.sentences", {}, SENTENCES),
    el("p.soft", {}, "Only a print of the voice is kept, not the sound."), result, file,
    el("div.row.end.wrap", {}, el("button", { onclick: () => dialog.close() }, "Close"),
      el("button", { onclick: () => file.click() }, "File"), available && button)));
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      recorder?.stop();
      resolve(dialog.remove());
    };
  });
}

export async function eraseVoice(key) {
  if (!(await agrees(`Erase ${nameOf(key)}'s voice?`, el("p", {}, "Their memory stays."), "Erase"))) return;
  await api("DELETE", "voice", { query: { person: key } });
  toast("Erased.");
}
