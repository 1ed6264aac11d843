// One fact in the list: showing, editing and forgetting it.
import { count, el, fill, when } from "./dom.js";
import { emit } from "./link.js";
import { action, agrees, toast } from "./notices.js";
import { memory } from "./people.js";

const SHARED = { household: "for everyone", device: "about this device" };
const FOUND_BY = { guess: "Guess", date: "By date" };
const route = (fact) => `facts/${encodeURIComponent(fact.id)}`;

export const matchChip = (match) => FOUND_BY[match?.by] && el("span.chip.found", {}, FOUND_BY[match.by]);

export function reportForgotten({ damaged_files: files }) {
  toast(files.length ? `Forgotten, but a file that was set aside may still hold it: ${files.join(", ")}` : "Forgotten.");
  emit("forgotten");
}

async function forget(fact) {
  const plan = await memory("DELETE", route(fact), { query: { preview: true } });
  const listed = (lead, lines) => (lines.length ? [el("p", {}, lead), el("ul", {}, lines.map((line) => el("li", {}, line)))] : []);
  const said = plan.talk.map(({ user, assistant }) => `“${user}”${assistant && ` — ${assistant}`}`);
  const shared = plan.facts.some(({ audience }) => audience) ? "It also goes from other people's exchanges that repeat it. " : "";
  const body = [
    el("ul", {}, plan.facts.map(({ content }) => el("li", {}, content))),
    ...listed(`It takes ${count(plan.exchanges, "exchange")} with it:`, said),
    ...listed("These list items and reminders lose the code:", plan.items),
    el("p.soft", {}, `${shared}This cannot be undone.`),
  ];
  if (!(await agrees("Forget this?", body, "Forget"))) return;
  reportForgotten(await memory("DELETE", route(fact)));
}

function edit(fact, row, restore) {
  const name = `edit ${fact.id}`;
  const written = (fact.tags ?? []).join(", ");
  const content = el("textarea", { name, value: fact.content, ariaLabel: "Fact", required: true });
  const tags = el("input", { value: written, ariaLabel: "Tags", placeholder: "Tags, separated by commas" });
  const done = () => {
    content.focus();
    restore();
    emit("edited");
  };
  const onsubmit = action(async () => {
    // Only what was changed here is sent, so that a change made elsewhere meanwhile stands.
    const json = {};
    if (content.value !== fact.content) json.content = content.value;
    if (tags.value !== written) json.tags = tags.value.split(/[,，]/).map((tag) => tag.trim()).filter(Boolean);
    if (Object.keys(json).length) await memory("PATCH", route(fact), { json });
    done();
  });
  const form = el("form.stack", { onsubmit }, content, tags, el("div.row.end", {},
    el("button", { type: "button", onclick: done }, "Cancel"), el("button.primary", {}, "Save")));
  form.onkeydown = (event) => {
    if (event.key === "Escape") done();
    if (event.key !== "Enter" || event.target !== content || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    form.requestSubmit();
  };
  fill(row, form);
  content.focus();
}

const lineage = (label) => (content) => el("p.soft.lineage", {}, `${label}: ${content}`);

/** A row for `Rows`. A fact has the words of its `successors` and of those it `replaces`. */
export function factRow() {
  let fact;
  const element = el("li.fact");
  const inUse = () => Boolean(element.querySelector("form"));

  function draw() {
    const expiry = fact.expiresAt && `until ${when(fact.expiresAt)}`;
    element.classList.toggle("past", !fact.current);
    fill(element,
      el("p.content", {}, fact.content),
      el("div.actions", {},
        el("button.quiet", { name: `edit ${fact.id}`, onclick: () => edit(fact, element, draw) }, "Edit"),
        el("button.quiet", { name: `forget ${fact.id}`, onclick: action(() => forget(fact)) }, "Forget")),
      el("div.chips", {},
        matchChip(fact.match),
        el("span.soft", {}, [fact.kind, SHARED[fact.audience], when(fact.updatedAt), expiry].filter(Boolean).join(" · ")),
        (fact.tags ?? []).map((tag) => el("span.chip", {}, tag))),
      fact.successors.map(lineage("Replaced by")),
      fact.replaces.map(lineage("Replaces")));
  }

  function show(newer) {
    fact = newer;
    if (!inUse()) draw();
  }
  return { element, show, inUse };
}
