// The Talk view: the drawn HAT, the conversation, what is wrong, and the box to type in.
import { api } from "./api.js";
import * as button from "./button.js";
import * as chat from "./chat.js";
import { byId, el, fill } from "./dom.js";
import * as following from "./following.js";
import * as hat from "./hat.js";
import { on, send } from "./link.js";
import { action, toast } from "./notices.js";
import { choose, nameOf, person } from "./people.js";
import { audioContext } from "./speaker.js";

export const title = "Talk";
export const icon = "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5 11a7 7 0 0 0 14 0M12 18v3";
export const refresh = following.resume;

const DOUBLE_CLICK_MS = 1500;
let status = { warnings: [] };

const isBusy = () => !["starting", "idle"].includes(status.phase);

function showWarnings() {
  const starting = status.phase === "starting" && "Starting: the speech models are loading.";
  const error = !isBusy() && !chat.showsError(status.error) && status.error;
  const warnings = [...new Set([starting, ...status.warnings, error])].filter(Boolean);
  if (warnings.join("") !== byId("warnings").textContent) {
    fill(byId("warnings"), warnings.map((text) => el("p.banner", {}, text)));
  }
}

/** The device may be talking with someone else. The page follows only if it is told to. */
function offerPerson() {
  const other = status.person, onclick = () => choose(other);
  fill(byId("other"), other && other !== person() && [
    `The device is talking with ${nameOf(other)}.`,
    el("button.quiet", { onclick }, `Switch to ${nameOf(other)}`),
  ]);
}

function showStatus(now) {
  const before = status;
  status = now;
  byId("stop").hidden = !isBusy();
  showWarnings();
  if (now.person !== before.person) offerPerson();
}

function ask(text) {
  audioContext();
  const sent = send({ type: "ask", text, here: byId("here").checked, person: person() });
  if (!sent) toast("Not connected to the device.");
  following.resume();
  return sent;
}

function askExample({ target }) {
  byId("welcome").inert = true;
  setTimeout(() => (byId("welcome").inert = false), DOUBLE_CLICK_MS);
  ask(target.textContent);
}

export function start() {
  for (const part of [hat, button, following, chat]) part.start();
  on("status", showStatus);
  for (const type of ["turn", "caught up"]) on(type, showWarnings);
  on("person", offerPerson);
  const stop = action(() => api("POST", "stop"));
  byId("stop").onclick = stop;
  addEventListener("keydown", ({ key }) => key === "Escape" && byId("stop").offsetParent && stop());
  byId("ask").onsubmit = action(({ target }) => ask(target.text.value) && target.reset());
  for (const example of byId("welcome").querySelectorAll("button")) example.onclick = askExample;
}
