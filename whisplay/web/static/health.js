// The Health section: what doctor says, and the settings.
import { api } from "./api.js";
import { byId, count, el, fill } from "./dom.js";
import { on } from "./link.js";
import { action } from "./notices.js";

export const title = "Health";
export const icon = "M3 12h4l3-7 4 14 3-7h4";

const ORDER = ["failed", "warning", "ok", "skipped"];
let settings = {}, examined = false;

async function examine() {
  examined = true;
  byId("verdict").textContent = "Trying each part…";
  try {
    const { findings, version } = await api("GET", "health");
    findings.sort((a, b) => ORDER.indexOf(a.state) - ORDER.indexOf(b.state));
    fill(byId("findings"), findings.map(({ part, state, detail, remedy }) =>
      el(`li.finding.${state}`, {}, el("span.chip", {}, state), el("strong", {}, part),
        el("div", {}, el("p", {}, detail), remedy && el("p.soft", {}, `→ ${remedy}`)))));
    const ailing = findings.filter(({ state }) => ["failed", "warning"].includes(state)).length;
    const verdict = ailing ? `${count(ailing, "thing")} to look at` : "All is well";
    byId("verdict").textContent = `${verdict} · Whisplay ${version}`;
  } catch (error) {
    examined = false;
    byId("verdict").textContent = error.message;
  }
}

function drawSettings() {
  const wanted = byId("setting-filter").value.trim().toUpperCase().replaceAll(" ", "_");
  const rows = Object.entries(settings)
    .filter(([name, { source }]) =>
      wanted ? name.includes(wanted) : byId("defaults").checked || source !== "default")
    .map(([name, { value, source }]) => el("li.setting", {},
      el("code", {}, name), `${value ?? "unset"} `, el("span.soft", {}, `· ${source}`)));
  const nothing = wanted ? "No setting matches." : "Everything is at its default.";
  fill(byId("settings"), rows.length ? rows : el("li.empty", {}, nothing));
}

// Doctor sends each remote model a request, so it runs once and then only when asked.
export const refresh = action(async () => {
  if (!examined) examine();
  settings = await api("GET", "settings");
  drawSettings();
});

export function start() {
  // It may come back restarted, with other settings and other faults.
  on("disconnected", () => (examined = false));
  on("connected", () => byId("health-view").hidden || refresh());
  byId("examine").onclick = examine;
  byId("defaults").onchange = byId("setting-filter").oninput = drawSettings;
}
