// A person's facts by whom they are about, and those that were learned unasked, to keep, fix or drop.
import { el, fill, when } from "./dom.js";
import { emit } from "./link.js";
import { action, agrees, toast } from "./notices.js";
import { memory, nameOf, person } from "./people.js";
import { Rows } from "./rows.js";

const HOW = { told: "Told", overheard: "Said in passing", writer: "Drawn from a conversation" };
const recentList = el("ul"), groupList = el("div.stack");
const recent = new Rows(recentList, () => factRow(verdicts)), groups = new Rows(groupList, group);

export const cards = [
  el("section.card.panel", { ariaLabel: "Recently learned" }, el("h2", {}, "Recently learned"), recentList),
  el("section.card.panel", { ariaLabel: "What it knows" }, el("h2", {}, "What it knows"), groupList),
];

async function review(fact, json) {
  const { restored } = await memory("POST", `review/${encodeURIComponent(fact.id)}`, { json });
  if (restored.length) toast(`Dropped. This holds again: ${restored.map(({ content }) => content).join(" ")}`);
  emit("edited");
}

async function fix(fact) {
  const words = el("textarea", { value: fact.content, ariaLabel: "The right words", required: true });
  while (await agrees("What is right?", words, "Save", "primary")) {
    try {
      return await review(fact, { keep: true, content: words.value });
    } catch (error) {
      toast(error.message);
    }
  }
}

function verdicts(fact) {
  const button = (verb, work) => el("button", { name: `${verb} ${fact.id}`, onclick: action(work) }, verb);
  return el("div.row.end", {}, button("Drop", () => review(fact, { keep: false })), button("Fix", () => fix(fact)),
    button("Keep", () => review(fact, { keep: true })));
}

function factRow(buttons) {
  const element = el("li.learned");
  const show = (fact) => fill(element, el("p", {}, fact.content),
    fact.quote && el("p.soft.lineage", {}, `“${fact.quote}”`),
    el("p.soft", {}, [HOW[fact.source] ?? "Added", when(fact.createdAt)].filter(Boolean).join(" · ")),
    buttons?.(fact));
  return { element, show, inUse: () => false };
}

function group() {
  const heading = el("h3"), list = el("ul"), rows = new Rows(list, factRow);
  function show({ id, facts }) {
    heading.textContent = id;
    rows.draw(facts, "");
  }
  return { element: el("div.group", {}, heading, list), show, inUse: () => false };
}

export function draw(facts) {
  const own = person() ? nameOf(person()) : "You";
  const whom = (fact) => (fact.about ? nameOf(fact.about) : fact.audience ? "The household" : own);
  const names = [...new Set(facts.map(whom))].sort((one, other) => (other === own) - (one === own) || one.localeCompare(other));
  const nothing = (text) => el("span.soft", {}, text);
  recent.draw(facts.filter((fact) => fact.toReview), nothing("Nothing to review. What it learns without being told shows here."));
  groups.draw(names.map((id) => ({ id, facts: facts.filter((fact) => whom(fact) === id) })), nothing("No facts yet."), true);
}

export function empty() {
  for (const rows of [recent, groups]) rows.empty();
}
