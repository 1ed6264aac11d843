// The conversation as it streams, and the box to type in.
import { api } from "./api.js";
import * as button from "./button.js";
import { byId, el, fill } from "./dom.js";
import * as hat from "./hat.js";
import { on, send } from "./link.js";
import { action, toast } from "./notices.js";
import { choose, nameOf, person } from "./people.js";
import { audioContext } from "./speaker.js";
import { why } from "./why.js";

export const title = "Talk";
export const icon = "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5 11a7 7 0 0 0 14 0M12 18v3";

const KEPT_TURNS = 100;
const MARKS = { remembered: "Remembered", recalled: "From memory", forgotten: "Forgotten" };
const WIPED = {
  forgotten: "Forgotten. The conversation was cleared from this page, as it may have held it.",
  restarted: "Whisplay restarted. Earlier conversations are under Memory.",
};
const log = byId("turns");
const live = el("div.turn", { ariaHidden: "true" }); // a screen reader gets the finished turn
const finished = () => [...log.querySelectorAll(".turn")].filter((turn) => turn !== live);
let status = {}, lastWipe;

/** Follow the conversation, unless the reader has scrolled back. */
function following(change) {
  const atEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 60;
  change();
  if (atEnd) log.scrollTop = log.scrollHeight;
}

function showStatus(now) {
  const before = status;
  status = now;
  const busy = !["starting", "idle"].includes(now.phase);
  byId("stop").hidden = !busy;
  const notes = now.phase === "starting" ? ["Starting: the speech models are loading."] : [];
  const warnings = [...new Set([...notes, ...now.warnings, !busy && now.error])].filter(Boolean);
  if (warnings.join("") !== byId("warnings").textContent) {
    fill(byId("warnings"), warnings.map((text) => el("p.banner", {}, text)));
  }
  if (now.person !== before.person) offerPerson();
  if (now.mark === "forgotten" && before.mark !== now.mark) clear("forgotten");
  if (!busy || now.phase === "listening") {
    if (now.mark && now.mark !== before.mark) mark(finished().at(-1));
    return live.remove();
  }
  const letters = [...now.reply];
  const said = letters.slice(0, now.position).join("");
  const unsaid = letters.slice(now.position).join("") || (said ? "" : "…");
  fill(live, now.heard && el("p.said", {}, now.heard),
    el("p.reply", {}, said, el("span.unsaid", {}, unsaid)));
  log.append(live);
}

/** The device may be talking with someone else. The page follows only if it is told to. */
function offerPerson() {
  const other = status.person, onclick = () => choose(other);
  fill(byId("other"), other && other !== person() && [
    `The device is talking with ${nameOf(other)}.`,
    el("button.quiet", { onclick }, `Switch to ${nameOf(other)}`),
  ]);
}

function mark(turn) {
  turn?.querySelector(".mark")?.replaceChildren(MARKS[status.mark] ?? "");
}

function showTurn(report) {
  live.remove();
  if (!report.transcript && !report.reply && !report.error) return;
  const whose = report.person ?? "";
  const turn = el("div.turn", {},
    report.transcript && whose !== person() && el("p.soft.whose", {}, nameOf(whose)),
    report.transcript && el("p.said", {}, report.transcript),
    report.reply && el("p.reply", {}, report.reply),
    report.error && report.error !== report.reply && el("p.banner", {}, report.error),
    report.transcript && why(report));
  mark(turn);
  log.append(turn);
  finished().slice(0, -KEPT_TURNS).forEach((old) => old.remove());
}

/** Earlier turns may hold what has been forgotten, or be another person's. */
function clear(why) {
  const shown = log.querySelectorAll(".turn, .wiped");
  shown.forEach((each) => each === live || each.remove());
  if (why && shown.length) log.prepend(el("p.soft.wiped", {}, WIPED[why]));
}

function ask(text) {
  audioContext();
  const sent = send({ type: "ask", text, here: byId("here").checked, person: person() });
  if (!sent) toast("Not connected to the device.");
  log.scrollTop = log.scrollHeight;
  return sent;
}

export function start() {
  hat.start();
  button.start();
  on("status", (now) => following(() => showStatus(now)));
  on("turn", (report) => following(() => showTurn(report)));
  on("forgotten", () => clear("forgotten"));
  on("wiped", ({ id, why }) => {
    if (lastWipe && id !== lastWipe) clear(why);
    lastWipe = id;
  });
  on("person", () => clear());
  on("person", offerPerson);
  on("disconnected", () => live.remove());
  const stop = action(() => api("POST", "stop"));
  byId("stop").onclick = stop;
  addEventListener("keydown", ({ key }) => key === "Escape" && byId("stop").offsetParent && stop());
  byId("ask").onsubmit = action(({ target }) => ask(target.text.value) && target.reset());
  for (const example of byId("welcome").querySelectorAll("button")) {
    example.onclick = () => ask(example.textContent);
  }
}
