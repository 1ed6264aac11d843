// Whose memory is shown, and who is talking. It is this page's choice, whoever is at the device.
import { api, request } from "./api.js";
import { byId, el, fill } from "./dom.js";
import { emit, on } from "./link.js";
import { me } from "./me.js";
import { action, agrees } from "./notices.js";

const select = byId("person");
// A tab keeps its own through a reload, and a new tab begins with the browser's last.
let chosen = me.person ?? sessionStorage.person ?? localStorage.person ?? "", known = [me.person ?? ""];

export const person = () => chosen;

/** A memory route, for the chosen person. */
export const memoryRequest = (method, path, { query, ...rest } = {}) =>
  request(method, `memory/${path}`, { query: { ...query, person: chosen }, ...rest });
export const memory = async (...given) => (await memoryRequest(...given)).json();

export const nameOf = (key) => key.replace(/(^| )./gu, (first) => first.toUpperCase()) || "Default";

function draw() {
  const names = [...new Set([...known, chosen])];
  fill(select, names.map((name) => el("option", { value: name }, nameOf(name))),
    el("option", {}, "Someone else…"));
  select.selectedIndex = names.indexOf(chosen);
}

/** Emits "person" if it is another. */
export function choose(name) {
  const changed = name !== chosen;
  chosen = sessionStorage.person = localStorage.person = name;
  draw();
  if (changed) emit("person");
}

export async function askName() {
  const name = el("input", { ariaLabel: "Name", placeholder: "Name", required: true, maxLength: 64 });
  const note = el("p.soft", {}, "Each person has facts and conversations of their own.");
  draw();
  if (!(await agrees("Who is this?", [note, name], "Switch", "primary"))) return chosen;
  return (await api("POST", "session", { json: { person: name.value } })).person;
}

export async function refresh() {
  if (!me.owner) return;
  const names = await api("GET", "memory/people").catch(() => known);
  if (names.join("\n") === known.join("\n")) return;
  known = names;
  draw();
}

export function start() {
  sessionStorage.person = chosen;
  select.disabled = !me.owner;
  draw();
  select.onchange = action(async () => {
    choose(select.selectedIndex === select.length - 1 ? await askName() : select.value);
  });
  on("connected", refresh);
}
