// The Memory section. The device tells it when memory changes, from anywhere.
import { byId, count, el, fill, paged } from "./dom.js";
import { factRow } from "./facts.js";
import { on } from "./link.js";
import { action, toast } from "./notices.js";
import { memory, memoryRequest, refresh as refreshPeople } from "./people.js";
import { sessionRow } from "./sessions.js";
import { inSight } from "./views.js";

export const title = "Memory";
export const icon = "M7 3h10a1 1 0 0 1 1 1v17l-6-4-6 4V4a1 1 0 0 1 1-1z";

const TYPING_MS = 250;
let facts = [], sessions = [], hits = null, tag = null;
let revision, loads = 0, typing, warnings, following = Promise.resolve();

const query = () => byId("search").value.trim();
const orEmpty = (rows, text) => (rows.length ? rows : el("li.empty", {}, text));

/** What recall finds, best first, and then whatever else holds the very letters typed. */
function found(records, key, text) {
  if (!hits) return records;
  const ranked = hits.map((hit) => records.find(({ id }) => id === hit[key])).filter(Boolean);
  const literal = records.filter((each) => text(each).toLowerCase().includes(query().toLowerCase()));
  return [...new Set([...ranked, ...literal])];
}

function drawFacts() {
  // The list is not redrawn under an edit, but what is forgotten goes at once.
  const known = new Set(facts.map(({ id }) => id));
  for (const shown of byId("facts").querySelectorAll("[data-fact]")) {
    if (!known.has(shown.dataset.fact)) shown.remove();
  }
  if (byId("facts").querySelector("form")) return;
  const listed = facts.filter((fact) => fact.current || byId("past").checked);
  const tags = [...new Set(listed.flatMap((fact) => fact.tags ?? []))].sort();
  if (!tags.includes(tag)) tag = null;
  fill(byId("tags"), tags.map((name) => {
    const onclick = () => {
      tag = tag === name ? null : name;
      drawFacts();
    };
    return el("button.chip", { name, onclick, ariaPressed: String(tag === name) }, name);
  }));
  const shown = found(listed, "id", (fact) => `${fact.content} ${fact.tags ?? ""}`)
    .filter((fact) => !tag || fact.tags?.includes(tag));
  const nothing = hits ? "No fact matches." : "No facts yet. Add one, or say “remember that…”.";
  fill(byId("facts"), orEmpty(paged(shown, (fact) => factRow(fact, facts)), nothing));
}

function drawSessions() {
  const shown = found(sessions, "session_id", ({ title, summary }) => `${title} ${summary}`);
  const row = (each) => sessionRow(each, hits?.find((hit) => hit.session_id === each.id)?.text);
  const nothing = hits ? "No conversation matches." : "No conversations yet.";
  fill(byId("sessions"), orEmpty(paged(shown, row, 30), nothing));
}

function drawStats({ facts, sessions, exchanges, bytes }) {
  const size = bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
  const tiles = { Facts: facts, Conversations: sessions, Exchanges: exchanges, Size: size };
  fill(byId("stats"), Object.entries(tiles).map(([name, value]) =>
    el("div.card", {}, el("dt.soft", {}, name), el("dd", {}, value.toLocaleString()))));
}

async function load(always) {
  const latest = (await memory("GET", "revision")).revision;
  if (!always && latest === revision) return;
  const mine = ++loads;
  const [stats, ...lists] = await Promise.all([
    memory("GET", "stats"),
    memory("GET", "facts", { query: { all: true } }),
    memory("GET", "sessions"),
    query() ? memory("GET", "search", { query: { q: query() } }) : null,
  ]);
  if (mine !== loads) return;
  [revision, facts, sessions, hits] = [latest, ...lists];
  drawStats(stats);
  drawFacts();
  drawSessions();
  byId("memory-body").hidden = false;
  refreshPeople();
}

export async function refresh(always = true) {
  if (!inSight("memory")) return;
  const problem = await load(always).catch((error) => error.message);
  byId("memory-problem").hidden = !problem;
  byId("memory-problem").textContent = problem ?? "";
}

const follow = () => (following = following.then(() => refresh(false)));

function startAfresh() {
  [facts, sessions, loads] = [[], [], loads + 1];
  for (const list of ["facts", "sessions", "tags"]) fill(byId(list));
  refresh();
}

async function download() {
  const href = URL.createObjectURL(await (await memoryRequest("GET", "export")).blob());
  el("a", { href, download: "memory.json" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

async function upload({ target }) {
  const [body] = target.files;
  const done = await memory("POST", "import", { body }).finally(() => (target.value = ""));
  const what = `${count(done.facts, "fact")} and ${count(done.sessions, "conversation")}`;
  toast([`Added or updated ${what}.`, ...done.notes.slice(0, 2)].join(" "));
  await refresh();
}

export function start() {
  for (const change of ["forgotten", "edited"]) on(change, () => refresh());
  // At once: a row of the last person's must not be edited under this one's name.
  on("person", startAfresh);
  // Out of sight it does not follow, and would show what was forgotten on being opened.
  on("wiped", ({ why }) => why === "forgotten" && byId("memory-view").hidden && startAfresh());
  for (const type of ["memory", "connected"]) on(type, follow);
  document.addEventListener("visibilitychange", follow);
  // A store that fails or recovers changes no record, but it does change the warnings.
  on("status", (status) => {
    if (String(status.warnings) !== warnings) follow();
    warnings = String(status.warnings);
  });
  byId("search").oninput = () => {
    clearTimeout(typing);
    typing = setTimeout(refresh, TYPING_MS);
  };
  byId("past").onchange = drawFacts;
  byId("add").onsubmit = action(async ({ target }) => {
    await memory("POST", "facts", { json: { content: target.content.value, tags: tag ? [tag] : [] } });
    target.reset();
    await refresh();
  });
  byId("export").onclick = action(download);
  byId("import").onclick = () => byId("import-file").click();
  byId("import-file").onchange = action(upload);
}
