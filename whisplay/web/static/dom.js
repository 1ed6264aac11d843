// Building the page. Strings become text nodes, so nothing remembered is ever read as markup.

const SVG = "http://www.w3.org/2000/svg";

export const byId = (id) => document.getElementById(id);

const present = (children) => children.flat(Infinity).filter(Boolean);

/** el("p.soft", {title: "..."}, "text", child). Children that are false or empty are left out. */
export function el(selector, properties = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = Object.assign(document.createElement(tag), properties);
  element.classList.add(...classes);
  element.append(...present(children));
  return element;
}

export function icon(path) {
  const [svg, line] = ["svg", "path"].map((tag) => document.createElementNS(SVG, tag));
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.ariaHidden = "true";
  line.setAttribute("d", path);
  svg.append(line);
  return svg;
}

/** Replace what `parent` holds. The keyboard's focus returns to the element with its `name`. */
export function fill(parent, ...children) {
  const focused = parent.contains(document.activeElement) && document.activeElement.name;
  parent.replaceChildren(...present(children));
  if (focused) parent.querySelector(`[name="${CSS.escape(focused)}"]`)?.focus();
}

export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

export const timeOfDay = (written) => new Date(written).toLocaleTimeString([], { timeStyle: "short" });

export function when(written) {
  const time = new Date(written);
  return isNaN(time) ? "" : time.toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}
