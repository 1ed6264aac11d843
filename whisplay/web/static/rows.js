// A list that is brought up to date in place, so that what is open, typed or focused in it stays.
import { el } from "./dom.js";

const PAGE = 100;

/** `make()` gives a row: its `element`, `show(item)`, and `inUse()` if it is open or being edited. */
export class Rows {
  #list; #make; #rows = new Map(); #limit = PAGE;
  #more = el("button");
  #last = el("li.empty");

  constructor(list, make) {
    [this.#list, this.#make] = [list, make];
  }

  inUse(id) {
    return this.#rows.get(id)?.inUse() ?? false;
  }

  /** Each item has an `id`. With `all`, none waits behind "Show more". */
  draw(items, nothing, all = false) {
    const shown = items.filter(({ id }, at) => all || at < this.#limit || this.inUse(id));
    this.#rows = new Map(shown.map((item) => [item.id, this.#row(item)]));
    this.#more.textContent = `Show more (${items.length - shown.length})`;
    this.#more.onclick = () => {
      this.#limit += PAGE;
      this.draw(items, nothing);
    };
    if (!items.length) this.#last.replaceChildren(nothing);
    else if (!this.#more.parentNode) this.#last.replaceChildren(this.#more);
    const elements = [...this.#rows.values()].map(({ element }) => element);
    this.#arrange(items.length && items.length === shown.length ? elements : [...elements, this.#last]);
  }

  empty() {
    [this.#rows, this.#limit] = [new Map(), PAGE];
    this.#list.replaceChildren();
  }

  #row(item) {
    const row = this.#rows.get(item.id) ?? this.#make(), written = JSON.stringify(item);
    if (row.written !== written) row.show(item);
    return Object.assign(row, { written });
  }

  /** An element that is moved loses the focus, so the others move around the one that has it. */
  #arrange(elements) {
    const wanted = new Set(elements);
    for (const child of [...this.#list.children]) if (!wanted.has(child)) child.remove();
    let next = this.#list.firstElementChild;
    for (const element of elements) {
      if (element.contains(document.activeElement)) while (next !== element) next = this.#drop(next);
      if (element === next) next = next.nextElementSibling;
      else this.#list.insertBefore(element, next);
    }
  }

  #drop(element) {
    const after = element.nextElementSibling;
    element.remove();
    return after;
  }
}
