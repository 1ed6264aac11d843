// Under a reply: all that memory gave for it, which tools ran, and where the time went.
import { el } from "./dom.js";

const KINDS = { exchange: "conversation", session: "summary" };

function timings({ total, wait, ...stages }) {
  const rows = Object.entries(wait === undefined ? stages : { ...stages, "wait for sound": wait });
  const longest = Math.max(1, ...rows.map(([, ms]) => ms));
  return el("div.timings", {}, rows.map(([stage, ms]) => {
    const bar = el("span.bar");
    bar.style.width = `${(100 * ms) / longest}%`;
    return [el("span", {}, stage.replaceAll("_", " ")), bar, el("span.ms", {}, `${ms} ms`)];
  }), el("span", {}, "whole turn"), el("span"), el("span.ms", {}, `${total} ms`));
}

/** `fault` is one that the turn does not show already. */
export function why({ given, tools, timings_ms, interrupted }, fault) {
  const memories = given.filter(({ kind }) => kind !== "tool").map(({ text, kind, why }) =>
    el("p.given", {}, text, el("span.soft", {}, ` · ${KINDS[kind] ?? kind}, ${why}`)));
  const results = given.filter(({ kind }) => kind === "tool").map(({ text, why }) =>
    el("p.result", {}, `${why} gave `, el("code", {}, text)));
  const ontoggle = ({ target }) => target.open && target.scrollIntoView({ block: "nearest" });
  return el("details.why", { ontoggle },
    el("summary", {}, interrupted ? "Details · cut off" : "Details", el("span.mark")),
    el("div", {},
      fault && [el("h3", {}, "What went wrong"), el("p", {}, fault)],
      el("h3", {}, "From memory"), memories.length ? memories : el("p", {}, "Nothing"),
      el("h3", {}, "Tools"), el("p", {}, tools.join(", ") || "None"), results,
      el("h3", {}, "Timings"), timings(timings_ms)));
}
