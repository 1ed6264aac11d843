// The Memory section. The device tells it when memory changes, from anywhere.
import { download } from "./api.js";
import { byId, count, el, fill } from "./dom.js";
import { factRow } from "./facts.js";
import { on } from "./link.js";
import { me } from "./me.js";
import { action, toast } from "./notices.js";
import { memory, memoryRequest, nameOf, person, refresh as refreshPeople } from "./people.js";
import { Rows } from "./rows.js";
import { sessionRow } from "./sessions.js";
import { inSight } from "./views.js";

export const title = "Memory";
export const icon = "M7 3h10a1 1 0 0 1 1 1v17l-6-4-6 4V4a1 1 0 0 1 1-1z";

const TYPING_MS = 250;
const factRows = new Rows(byId("facts"), factRow);
const sessionRows = new Rows(byId("sessions"), sessionRow);
let facts = [], sessions = [], matches = null, tag = null;
let revision, loads = 0, typing, warnings, following = Promise.resolve();

const query = () => byId("search").value.trim();

/** Those of `records` that the search found, in its order, each with its `match`. */
function found(records, kind) {
  if (!matches) return records;
  const known = new Map(records.map((record) => [record.id, record]));
  return matches[kind].filter(({ id }) => known.has(id)).map((match) => ({ ...known.get(match.id), match }));
}

function drawCount(kind, shown) {
  const guesses = shown.filter(({ match }) => match?.by === "guess").length;
  const sure = shown.length - guesses;
  byId(`${kind}-count`).textContent = sure;
  byId(`${kind}-found`).textContent = matches && [
    `${sure} ${sure === 1 ? "match" : "matches"}`,
    guesses && `${guesses} ${guesses === 1 ? "guess" : "guesses"} by meaning or by some of the words`,
  ].filter(Boolean).join(", and ");
}

function drawTags(listed) {
  const tags = [...new Set(listed.flatMap((fact) => fact.tags ?? []))].sort();
  if (!tags.includes(tag)) tag = null;
  fill(byId("tags"), tags.map((name) => {
    const onclick = () => {
      tag = tag === name ? null : name;
      drawFacts();
    };
    return el("button.chip", { name, onclick, ariaPressed: String(tag === name) }, name);
  }));
}

function drawFacts() {
  const listed = facts.filter((fact) => fact.current || byId("past").checked);
  drawTags(listed);
  const shown = found(listed, "facts").filter((fact) => !tag || fact.tags?.includes(tag));
  drawCount("facts", shown);
  // One that is being edited stays, whatever is looked for.
  const edited = facts.filter(({ id }) => factRows.inUse(id) && !shown.some((each) => each.id === id));
  const nothing = matches ? "No fact matches." : "No facts yet. Add one, or say “remember that…”.";
  factRows.draw([...edited, ...shown], nothing, Boolean(matches));
}

function drawSessions() {
  const shown = found(sessions, "sessions");
  drawCount("sessions", shown);
  sessionRows.draw(shown, matches ? "No conversation matches." : "No conversations yet.", Boolean(matches));
}

function withLineage(all) {
  const known = new Map(all.map((fact) => [fact.id, { ...fact, successors: [], replaces: [] }]));
  for (const fact of known.values()) {
    const successor = known.get(fact.replacedBy);
    successor?.replaces.push(fact.content);
    if (successor) fact.successors.push(successor.content);
  }
  return [...known.values()];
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
    memory("GET", "facts", { query: { all: true } }).then(withLineage),
    memory("GET", "sessions"),
    query() ? memory("GET", "matches", { query: { q: query() } }) : null,
  ]);
  if (mine !== loads) return;
  [revision, facts, sessions, matches] = [latest, ...lists];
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
  for (const rows of [factRows, sessionRows]) rows.empty();
  fill(byId("tags"));
  refresh();
}

async function add({ target }) {
  await memory("POST", "facts", { json: { content: target.content.value } });
  target.reset();
  [tag, byId("search").value] = [null, ""]; // either might hide it
  await refresh();
}

async function exportMemory() {
  const name = await download(await memoryRequest("GET", "export"));
  toast(`${name} holds only ${nameOf(person())}'s memory.${me.owner ? " Settings has a backup of everything." : ""}`);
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
  on("wiped", ({ why }) => why === "forgotten" && revision && load(false).catch(startAfresh));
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
  byId("add").onsubmit = action(add);
  byId("export").onclick = action(exportMemory);
  byId("import").onclick = () => byId("import-file").click();
  byId("import-file").onchange = action(upload);
}
