// A reply's Markdown as DOM nodes. HTML in it stays text, and an image is only a link.
import { el } from "./dom.js";

const DEEPEST = 6;
const INLINE = new RegExp([
  /\\(?<escaped>[\\`*_~[\]#|>-])/,
  /`(?<code>[^`\n]+)`/,
  /!?\[(?<label>[^[\]\n]+)\]\((?<address>(?:[^\s()]|\([^\s()]*\))+)\)/,
  /(?<bare>https?:\/\/[^\s<>]*[\w/])/,
  /\*\*(?<strong>[^\s].{0,999}?)(?<!\s)\*\*(?!\*)/,
  /(?<!\w)__(?<strong_>[^\s].{0,999}?)(?<!\s)__(?!\w)/,
  /(?<![\w*])\*(?<em>[^\s*][^*\n]*)(?<!\s)\*(?![\w*])/,
  /(?<!\w)_(?<em_>[^\s_][^_\n]*)(?<!\s)_(?!\w)/,
  /~~(?<del>[^~\n]+)~~/,
].map(({ source }) => source).join("|"), "g");
const FENCE = /^\s*(```|~~~)/;
const HEADING = /^#{1,6}\s+/;
const RULE = /^\s*([-*_])(\s*\1){2,}\s*$/;
const QUOTE = /^\s*> ?/;
const ITEM = /^(\s*)(?:[-*+]|(\d{1,3})[.)])\s+/;
const UNDER_HEAD = /^(?=.*\|)(?=.*-)[\s|:-]+$/;

function link(href, label) {
  if (!/^https?:\/\//i.test(href)) return label;
  return el("a", { href, title: href, target: "_blank", rel: "noopener noreferrer" }, label);
}

function span({ escaped, code, label, address, bare, ...styles }, depth) {
  if (escaped) return escaped;
  if (code) return el("code", {}, code);
  if (label || bare) return link(address ?? bare, label ?? bare);
  const [tag, text] = Object.entries(styles).find(([, held]) => held);
  return el(tag.replace("_", ""), {}, depth < DEEPEST ? inline(text, depth + 1) : text);
}

function inline(text, depth = 0) {
  const nodes = [];
  let at = 0;
  for (const found of text.matchAll(INLINE)) {
    nodes.push(text.slice(at, found.index), span(found.groups, depth));
    at = found.index + found[0].length;
  }
  return [...nodes, text.slice(at)];
}

/** Takes lines off the front for as long as they pass. */
function takeWhile(lines, passes) {
  const end = lines.findIndex((line, at) => !passes(line, at));
  return lines.splice(0, end < 0 ? lines.length : end);
}

const indent = (line) => line.search(/\S|$/);

function list(lines, depth) {
  const [, margin, start] = lines[0].match(ITEM);
  const belongs = (line = "") => ITEM.test(line) && !line.match(ITEM)[2] === !start;
  const items = [];
  while (belongs(lines[0])) {
    const first = lines.shift().replace(ITEM, "");
    const rest = takeWhile(lines, (line) => !line.trim() || indent(line) > margin.length);
    items.push(el("li", {}, blocks([first, ...rest], depth + 1)));
  }
  return start ? el("ol", { start }, items) : el("ul", {}, items);
}

function table(lines) {
  const [head, , ...rows] = takeWhile(lines, (line) => line.includes("|"));
  const row = (line, tag) => el("tr", {},
    line.trim().replace(/^\||\|$/g, "").split("|").map((cell) => el(tag, {}, inline(cell.trim()))));
  return el("table", {}, row(head, "th"), rows.map((line) => row(line, "td")));
}

function fenced(lines) {
  const [, ...code] = takeWhile(lines, (line, at) => !at || !FENCE.test(line));
  lines.shift();
  return el("pre", {}, code.join("\n"));
}

function block(lines, depth) {
  const opensTable = (at) => lines[at].includes("|") && UNDER_HEAD.test(lines[at + 1] ?? "");
  const [line] = lines;
  if (FENCE.test(line)) return fenced(lines);
  if (RULE.test(line)) return lines.shift() && el("hr");
  if (HEADING.test(line)) return el("h4", {}, inline(lines.shift().replace(HEADING, "")));
  if (opensTable(0)) return table(lines);
  if (depth < DEEPEST && ITEM.test(line)) return list(lines, depth);
  if (depth < DEEPEST && QUOTE.test(line)) {
    const quoted = takeWhile(lines, (each) => QUOTE.test(each)).map((each) => each.replace(QUOTE, ""));
    return el("blockquote", {}, blocks(quoted, depth + 1));
  }
  const goesOn = (each, at) =>
    each.trim() && !opensTable(at) && ![FENCE, RULE, HEADING, ITEM, QUOTE].some((mark) => mark.test(each));
  return el("p", {}, inline(takeWhile(lines, (each, at) => !at || goesOn(each, at)).join("\n")));
}

function blocks(lines, depth) {
  const nodes = [];
  while (lines.length) {
    if (lines[0].trim()) nodes.push(block(lines, depth));
    else lines.shift();
  }
  return nodes;
}

export const replyBubble = (text) => el("div.reply", {}, blocks(text.split(/\r?\n/), 0));
