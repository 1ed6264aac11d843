// The Today section: what is due, what was missed, and the lists.
import { api } from "./api.js";
import { el, fill } from "./dom.js";
import { on } from "./link.js";
import { action, agrees } from "./notices.js";
import { clockFace } from "./ring.js";
import { Rows } from "./rows.js";
import { inSight } from "./views.js";

export const title = "Today";
export const icon = "M5 5h14a1 1 0 0 1 1 1v13a1 1 0 0 1-1 1H5a1 1 0 0 1-1-1V6a1 1 0 0 1 1-1zM8 3v4m8-4v4m-7 7 2 2 4-4";
export const style = "/static/hub.css";

const TICK_MS = 250, DAY_MS = 86400000;
const problems = el("div.stack", { role: "status" });
const missed = el("section.card.panel.missed", { ariaLabel: "Missed", hidden: true });
const coming = el("section.card.panel", { ariaLabel: "Coming up" });
const shelf = el("div.shelf"), lists = new Rows(shelf, listCard);
let section, countdowns = [], loads = 0;

const capital = (text) => text.replace(/^./u, (first) => first.toUpperCase());

/** Both are by the device's clock, wherever this browser is. */
function moment(written, now) {
  const days = (Date.parse(written.slice(0, 10)) - Date.parse(now.slice(0, 10))) / DAY_MS;
  const show = (options) => new Date(`${written}Z`).toLocaleString([], { timeZone: "UTC", ...options });
  const year = Math.abs(days) > 300 ? "numeric" : undefined;
  const day = ["Yesterday", "Today", "Tomorrow"][days + 1] ?? show({ weekday: "short", month: "short", day: "numeric", year });
  return `${day}, ${show({ timeStyle: "short" })}`;
}

/** Whether or not it works, what is shown afterwards is what the device has. */
const changing = (work) => action((event) => work(event).finally(refresh));

function timerRow(timer, notes, verb, face) {
  const name = capital(timer.name.replace(/^to /, "") || timer.kind);
  const remove = changing(async () => {
    if (timer.repeats && !(await agrees(`Stop “${name}” for good?`, el("p", {}, "It will not repeat again."), "Stop it"))) return;
    await api("DELETE", `timers/${encodeURIComponent(timer.id)}`);
  });
  return el("li.row", {}, el("div.grow", {}, el("p", {}, name), el("p.soft", {}, notes.filter(Boolean).join(" · "))), face,
    el("button.quiet", { name: timer.id, ariaLabel: `${verb} ${name}`, onclick: remove }, verb));
}

function drawTimers({ now, timers, missed: unanswered }) {
  countdowns = [];
  const rows = timers.map((timer) => {
    const face = timer.secondsLeft !== null && el("span.due", { role: "timer" }, clockFace(Math.max(0, Math.ceil(timer.secondsLeft))));
    if (face && !timer.paused) countdowns.push({ face, due: Date.now() + 1000 * timer.secondsLeft });
    return timerRow(timer, [timer.paused ? "Paused" : moment(timer.next, now), timer.repeats && "repeats"], "Cancel", face);
  });
  fill(coming, el("h2", {}, "Coming up"),
    rows.length ? el("ul", {}, rows) : el("p.soft", {}, "Nothing is set. Say “remind me at six to call Mum”."));
  missed.hidden = !unanswered.length;
  fill(missed, el("h2", {}, "Missed"), el("ul", {}, unanswered.map((each) => timerRow(each, [moment(each.at, now)], "Dismiss"))));
}

function tick() {
  for (const { face, due } of countdowns) {
    const text = clockFace(Math.max(0, Math.ceil((due - Date.now()) / 1000)));
    if (face.textContent !== text) face.textContent = text;
  }
}

/** The field is free for the next thing at once, and gets its words back if they were not saved. */
function adder(label, verb, json) {
  const input = el("input", { ariaLabel: label, placeholder: label, required: true, maxLength: 200, autocomplete: "off" });
  const onsubmit = changing(async () => {
    const typed = input.value;
    input.value = "";
    await api("POST", "lists", { json: json(typed) }).catch((error) => {
      input.value ||= typed;
      throw error;
    });
  });
  return el("form.row", { onsubmit }, input, el("button", {}, verb));
}

function itemRow(list) {
  const box = el("input", { type: "checkbox" }), words = el("span");
  let item;
  // Not as an `action`'s own event, which would take the tick back.
  box.onchange = () => changing(() => api("PATCH", "lists", { json: { list, text: item.text, done: box.checked } })
    .catch((error) => {
      box.checked = item.done;
      throw error;
    }))();
  function show(newer) {
    item = newer;
    [box.checked, words.textContent] = [item.done, item.text];
  }
  return { element: el("li.item", {}, el("label", {}, box, words)), show, inUse: () => false };
}

function listCard() {
  const element = el("section.card.panel"), list = el("ul");
  let rows;
  function build(name) {
    const remove = changing(async () => {
      if (await agrees(`Delete the ${name} list?`, el("p", {}, "All that is on it goes too."), "Delete")) {
        await api("DELETE", "lists", { query: { list: name } });
      }
    });
    element.ariaLabel = capital(name);
    fill(element, el("div.row", {}, el("h2.grow", {}, capital(name)), el("button.quiet", { onclick: remove }, "Delete")),
      adder(`Add to ${name}`, "Add", (text) => ({ list: name, text })), list);
    return new Rows(list, () => itemRow(name));
  }
  function show({ name, items }) {
    rows ??= build(name);
    const sorted = items.map((item) => ({ id: item.text, ...item })).sort((one, other) => one.done - other.done);
    rows.draw(sorted, el("span.soft", {}, "Nothing is on it."), true);
  }
  return { element, show, inUse: () => false };
}

export async function refresh() {
  if (!inSight("today")) return;
  if (!section.firstChild) {
    fill(section, problems, el("div.panels", {}, el("div.stack", {}, missed, coming), shelf,
      el("section.card.panel", {}, adder("Start another list", "Start", (list) => ({ list })))));
  }
  const mine = ++loads;
  const today = await api("GET", "today").catch((error) => ({ problems: [error.message] }));
  if (mine !== loads) return;
  fill(problems, today.problems.map((problem) => el("p.banner.notice", {}, problem)));
  if (!today.now) return;
  drawTimers(today);
  const shown = today.lists.length ? today.lists : [{ name: "shopping", items: [] }];
  lists.draw(shown.map((list) => ({ id: list.name, ...list })), "", true);
}

export function start(given) {
  section = given;
  for (const type of ["today", "connected"]) on(type, refresh);
  document.addEventListener("visibilitychange", refresh);
  setInterval(tick, TICK_MS);
}
