// One past conversation in the list. Its exchanges are fetched while it is open.
import { count, el, fill, when } from "./dom.js";
import { matchChip, reportForgotten } from "./facts.js";
import { replyBubble } from "./markdown.js";
import { action, agrees } from "./notices.js";
import { memory } from "./people.js";

/** A row for `Rows`. A session's `match` says how a search found it. */
export function sessionRow() {
  let route;
  const heading = el("summary"), body = el("div.stack");
  const forget = action(async () => {
    const note = el("p.soft", {}, "Facts learned in it are kept. This cannot be undone.");
    if (await agrees("Forget this conversation?", note, "Forget")) {
      reportForgotten(await memory("DELETE", route));
    }
  });
  const read = action(async () => {
    if (!details.open) return fill(body);
    const { exchanges, summary } = await memory("GET", route);
    fill(body, summary && el("p.soft.lineage", {}, summary),
      exchanges.map(({ user, assistant }) =>
        el("div.turn", {}, el("p.said", {}, user), assistant && replyBubble(assistant))),
      el("button.quiet", { name: "forget", onclick: forget }, "Forget this conversation"));
  });
  const details = el("details", { ontoggle: read }, heading, body);

  function show({ id, title, updatedAt, exchangeCount, match }) {
    route = `sessions/${encodeURIComponent(id)}`;
    const about = [when(updatedAt), count(exchangeCount, "exchange")];
    fill(heading, title || "Untitled", matchChip(match),
      el("span.soft", {}, about.filter(Boolean).join(" · ")),
      match?.passage && el("span.soft.lineage", {}, match.passage));
    read();
  }
  return { element: el("li.session", {}, details), show, inUse: () => details.open };
}
