// The People section: who is known, and what is known of the one who is chosen.
import { api } from "./api.js";
import { count, el, fill } from "./dom.js";
import { enrol, eraseVoice } from "./enrolling.js";
import * as learned from "./learned.js";
import { on } from "./link.js";
import { me } from "./me.js";
import { action, agrees, toast } from "./notices.js";
import { askName, choose, memory, nameOf, person } from "./people.js";
import { inSight } from "./views.js";

export const title = "People";
export const icon = "M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM3 20v-1a5 5 0 0 1 5-5h2a5 5 0 0 1 5 5v1M16 5.2a3 3 0 0 1 0 5.6M18 14.4a5 5 0 0 1 3 4.6v1";
export const style = "/static/hub.css";

const problem = el("p.banner.notice", { role: "status", hidden: true });
const members = el("section.card.panel", { ariaLabel: "Who is known" });
let section, loads = 0;

const changing = (work) => action(() => work().finally(refresh));

function qrCode(squares) {
  const canvas = el("canvas.qr", { width: squares.length, height: squares.length, role: "img", ariaLabel: "The link as a QR code" });
  const pen = canvas.getContext("2d");
  squares.forEach((row, y) => row.forEach((dark, x) => {
    pen.fillStyle = dark ? "#000" : "#fff";
    pen.fillRect(x, y, 1, 1);
  }));
  return canvas;
}

async function showLink(key) {
  const { link, qr } = await api("POST", "link", { query: { person: key } });
  const written = el("input", { value: link, readOnly: true, ariaLabel: "Link", onfocus: () => written.select() });
  const note = el("p.soft", {}, `It opens Today, ${nameOf(key)}'s memory and the household's, and nothing else.`);
  await agrees(`${nameOf(key)}'s link`, [qrCode(qr), written, note], "Done", "primary");
}

async function revoke(key) {
  if (!(await agrees(`Revoke ${nameOf(key)}'s link?`, el("p", {}, "It stops working at once. Their memory stays."), "Revoke"))) return;
  await api("DELETE", "link", { query: { person: key } });
  toast("Revoked.");
}

function memberRow({ person: key, facts, toReview, voice, link }) {
  const notes = [facts === null ? "memory cannot be read" : count(facts, "fact"), toReview && `${toReview} to review`, voice && "voice known", link && "has a link"];
  return el("li.row", {}, el("button.member", { name: `member ${key}`, ariaPressed: String(key === person()), onclick: () => choose(key) },
    nameOf(key), el("span.soft", {}, notes.filter(Boolean).join(" · "))));
}

function drawMembers(known) {
  const key = person(), chosen = known.find((each) => each.person === key) ?? { person: key, facts: 0 };
  const button = (name, work) => el("button", { name, onclick: changing(() => work(key)) }, name);
  fill(members,
    el("div.row", {}, el("h2.grow", {}, "Who is known"), el("button.quiet", { onclick: action(async () => choose(await askName())) }, "Add someone")),
    el("ul", {}, [...new Set([...known, chosen])].map(memberRow)),
    el("h3", {}, `For ${nameOf(key)}`),
    el("div.row.wrap", {},
      button(chosen.voice ? "Learn voice again" : "Learn voice", enrol), chosen.voice && button("Erase voice", eraseVoice),
      button(chosen.link ? "Show link" : "Make a link", showLink), chosen.link && button("Revoke link", revoke)));
}

export async function refresh() {
  if (!inSight("household")) return;
  if (!section.firstChild) fill(section, problem, el("div.panels", {}, me.owner && members, learned.cards));
  const mine = ++loads;
  const [facts, known] = await Promise.allSettled([memory("GET", "facts"), me.owner && api("GET", "people")]);
  if (mine !== loads) return;
  problem.textContent = (facts.reason ?? known.reason)?.message ?? "";
  problem.hidden = !problem.textContent;
  if (known.value) drawMembers(known.value);
  if (facts.value) learned.draw(facts.value);
}

export function start(given) {
  section = given;
  // At once: a row of the last person's must not be changed under this one's name.
  on("person", learned.empty);
  // Out of sight it does not follow, and would show what was forgotten on being opened.
  on("memory", () => section.hidden && learned.empty());
  for (const type of ["person", "memory", "edited", "connected"]) on(type, refresh);
  document.addEventListener("visibilitychange", refresh);
}
