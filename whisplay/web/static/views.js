// The views, and the navigation between them.
//
// A view is a module, listed below by its file's name, that exports:
//   title           the word in the navigation
//   icon            an SVG path, drawn as a line on a grid of 24 by 24
//   start(section)  called once, with its <section id="NAME-view">, before the socket opens
//   refresh()       optional: called whenever it comes into sight
//   style           optional: the address of its own style sheet
import { byId, el, icon } from "./dom.js";
import { me } from "./me.js";

const OWNERS_ONLY = ["talk", "health", "setup"];
const NAMES = [
  "talk",
  "today",
  "memory",
  "household",
  "health",
  "setup",
].filter((name) => me.owner || !OWNERS_ONLY.includes(name));
const views = new Map();

export const inSight = (name) => !byId(`${name}-view`).hidden && !document.hidden;

function add(name, view) {
  const section = byId(`${name}-view`) ?? el("section", { id: `${name}-view`, hidden: true });
  section.ariaLabel = view.title;
  const link = el("a", { href: `#${name}` }, icon(view.icon), view.title);
  document.querySelector("main").append(section);
  document.querySelector("nav").append(link);
  if (view.style && !document.querySelector(`link[href="${view.style}"]`)) document.head.append(el("link", { rel: "stylesheet", href: view.style }));
  views.set(name, { view, section, link });
  view.start(section);
}

function showNamed() {
  const shown = views.get(location.hash.slice(1)) ?? views.get(NAMES[0]);
  const main = document.querySelector("main");
  for (const each of views.values()) if (!each.section.hidden) each.scrolled = main.scrollTop;
  for (const each of views.values()) {
    each.section.hidden = each !== shown;
    each.link.ariaCurrent = each === shown ? "page" : null;
  }
  main.scrollTop = shown.scrolled ?? 0;
  shown.view.refresh?.();
}

export async function start() {
  const modules = await Promise.all(NAMES.map((name) => import(`./${name}.js`)));
  NAMES.forEach((name, at) => add(name, modules[at]));
  addEventListener("hashchange", showNamed);
  showNamed();
}
