// The Settings section: what a first run needs, the restart that applies it, and backups.
import { api } from "./api.js";
import { backupCard } from "./backup.js";
import { byId, el, fill } from "./dom.js";
import { on } from "./link.js";
import { action, toast } from "./notices.js";

export const title = "Settings";
export const icon = "M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4z";
export const style = "/static/hub.css";

const WORDING = {
  local: "The starter: no key, but often wrong", openai: "OpenAI or compatible", "en_US-ljspeech-medium": "LJ Speech (US)",
  openrouter: "OpenRouter", deepseek: "DeepSeek", minimax: "MiniMax",
  auto: "By the time zone", metric: "°C and km/h", us: "°F and mph", uk: "°C and mph",
};
const TOPICS = {
  LLM_SERVER: "model", WEATHER_LOCATION: "place", WEATHER_UNITS: "units", MEMORY_ENABLED: "memory setting",
  PIPER_MODEL_PATH: "voice", WAKE_WORD_ENABLED: "wake word", WAKE_WORDS: "wake word",
  HOME_ASSISTANT_URL: "Home Assistant", HOME_ASSISTANT_TOKEN: "Home Assistant",
};
const banner = el("div.banner.notice", { role: "status", hidden: true });
let section, state, restartingFrom;

const capitals = (text) => text.replace(/(^| )./g, (first) => first.toUpperCase());

function topic(name) {
  if (Object.values(state.services).flatMap(Object.values).includes(name)) return TOPICS.LLM_SERVER;
  return TOPICS[name] ?? name;
}

function wording(choice) {
  const [, country, voice] = choice.match(/^en_(\w\w)-(\w+)-\w+$/) ?? [];
  return WORDING[choice] ?? capitals(voice ? `${voice} (${country})` : choice.replaceAll("_", " "));
}

function field(label, name, placeholder = "") {
  const { value, choices, fixed } = state.settings[name], written = String(value ?? "");
  const given = { name, disabled: fixed, ariaLabel: label };
  const note = fixed && el("span.soft", {}, "Set in the environment, so it cannot be changed here.");
  if (typeof value === "boolean") {
    return el("label", {}, el("input", { ...given, type: "checkbox", defaultChecked: value }), ` ${label} `, note);
  }
  const option = (each) => el("option", { value: each, defaultSelected: each === written }, wording(each));
  const control = choices
    ? el("select", given, [...new Set([...choices, written])].map(option))
    : el("input", { ...given, defaultValue: written, placeholder, autocapitalize: "off", spellcheck: false });
  return el("label.field", {}, label, control, note);
}

function keyField(label, name) {
  const row = field(label, name), input = row.querySelector("input");
  Object.assign(input, { type: "password", autocomplete: "new-password" });
  if (!state.settings[name].set) return row;
  input.placeholder = "Stored. Type to replace it";
  const remove = el("input", { type: "checkbox", disabled: input.disabled, onchange: () => {
    input.dataset.remove = remove.checked || "";
  } });
  return [row, el("label.soft", {}, remove, ` Remove the stored ${label.split(" ").at(-1).toLowerCase()}`)];
}

/** Only what was changed, so that a masked address is never saved and other edits stand. */
function changes(form) {
  const values = {};
  for (const control of form.querySelectorAll("[name]")) {
    const value = control.type === "checkbox" ? String(control.checked) : control.value.trim();
    const stored = String(state.settings[control.name].value ?? "");
    if (value !== stored || control.dataset.remove) values[control.name] = value;
  }
  return { json: { values } };
}

/** `rows` draws its fields. `part` is what its Test button tries. */
function card(heading, rows, part) {
  const body = el("div.stack", {}, rows()), result = el("div.result", { role: "status" });
  const telling = (work) => async (event) => {
    event.preventDefault();
    await work().catch((error) => fill(result, el("p.failed", {}, error.message)));
  };
  const test = telling(async () => {
    fill(result, el("p.soft", {}, "Asking it…"));
    const { findings, models } = await api("POST", `setup/test/${part}`, changes(form));
    fill(result, findings.map((found) => el(`p.${found.state}`, {}, found.detail)));
    if (models.length) fill(byId("offered-models"), models.map((value) => el("option", { value })));
  });
  const onsubmit = telling(async () => {
    state = await api("PATCH", "setup", changes(form));
    fill(body, rows());
    fill(result, el("p.ok", {}, state.needsRestart.length ? "Saved. It applies after a restart." : "Saved."));
    drawBanner();
  });
  const form = el("form.card.panel", { onsubmit, ariaLabel: heading }, el("h2", {}, heading), body, result,
    el("div.row.end", {}, part && el("button", { type: "button", onclick: test }, "Test"), el("button.primary", {}, "Save")));
  return form;
}

function modelRows() {
  const server = field("Service", "LLM_SERVER"), details = el("div.stack");
  function draw() {
    const names = state.services[server.querySelector("select").value];
    if (!names) return fill(details);
    const model = field("Model", names.model);
    model.querySelector("input").setAttribute("list", "offered-models");
    fill(details, field("Address", names.url), keyField("API key", names.key), model);
  }
  server.onchange = draw;
  draw();
  return [server, details, el("datalist", { id: "offered-models" })];
}

function drawBanner() {
  const restart = action(async () => {
    await api("POST", "restart");
    restartingFrom = state.run;
    fill(banner, "Restarting…");
  });
  banner.hidden = !state.needsRestart.length;
  fill(banner, el("p", {}, `Restart to use the new ${new Intl.ListFormat("en").format(new Set(state.needsRestart.map(topic)))}.`),
    el("button", { onclick: restart }, "Restart"));
}

/** For the settings of skills that no card of `draw` has. */
function skillCards() {
  return Object.entries(state.skills).flatMap(([title, all]) => {
    const rest = all.filter(({ name }) => !(name in TOPICS));
    const rows = () => rest.flatMap(({ name, label, secret }) => (secret ? keyField : field)(label, name));
    return rest.length ? [card(title, rows)] : [];
  });
}

function draw() {
  fill(section, banner, el("div.panels", {},
    card("Language model", modelRows, "model"),
    card("At home", () => [
      field("Place", "WEATHER_LOCATION", "A town, for the weather"),
      field("Units", "WEATHER_UNITS"),
      field("Remember what it is told", "MEMORY_ENABLED"),
    ]),
    card("Voice and wake word", () => [
      field("Voice", "PIPER_MODEL_PATH"),
      field("Listen for a wake word", "WAKE_WORD_ENABLED"),
      field("Wake word", "WAKE_WORDS"),
      el("p.soft", {}, "A new voice or wake word is downloaded at the restart."),
    ]),
    card("Home Assistant", () => [
      field("Address", "HOME_ASSISTANT_URL", "http://homeassistant.local:8123"),
      keyField("Access token", "HOME_ASSISTANT_TOKEN"),
      el("p.soft", {}, "Make a long-lived token under Security, in your Home Assistant profile."),
    ], "home"),
    ...skillCards(),
    backupCard()));
}

/** The forms are drawn again only if the settings have changed, so that what is typed stays. */
export async function refresh() {
  const before = JSON.stringify(state?.settings);
  try {
    state = await api("GET", "setup");
  } catch (error) {
    state = null;
    return fill(section, el("p.banner", {}, error.message));
  }
  if (JSON.stringify(state.settings) !== before) draw();
  drawBanner();
  if (restartingFrom && restartingFrom !== state.run) toast("Restarted, with the new settings.");
  restartingFrom = null;
}

async function invite() {
  const { settings } = await api("GET", "setup");
  byId("first-run")?.remove();
  if (settings.LLM_SERVER.value !== "local") return;
  byId("welcome")?.append(el("p.banner", { id: "first-run" }, "It has only its small starter model. ",
    el("a", { href: "#setup" }, "Set it up")));
}

export function start(given) {
  section = given;
  on("connected", () => {
    if (state || !section.hidden) refresh();
    invite().catch(() => null); // The section itself says what is wrong with the file.
  });
}
