// The conversation: the finished turns, and the one being spoken.
import { api } from "./api.js";
import { byId, el, fill, timeOfDay } from "./dom.js";
import { follow } from "./following.js";
import { emit, on } from "./link.js";
import { replyBubble } from "./markdown.js";
import { nameOf, person } from "./people.js";
import { why } from "./why.js";

const KEPT_TURNS = 100;
const MARKS = { remembered: "Remembered", recalled: "From memory", forgotten: "Forgotten" };
const WIPED = {
  forgotten: "Forgotten. The conversation was cleared from this page, as it may have held it.",
  restarted: "Whisplay restarted. Earlier conversations are under Memory.",
};
const LETTER = /[\p{L}\p{N}]/gu;
const log = byId("turns");
const live = el("div.turn", { ariaHidden: "true" }); // a screen reader gets the finished turn
const finished = () => [...log.querySelectorAll(".turn")].filter((turn) => turn !== live);
let status = {}, lastWipe, clearings = 0;

export const showsError = (brief) => finished().at(-1)?.dataset.apology === brief;

/** The voice's place is in the text as written, so it is found again by counting letters. */
function beingSpoken(reply, position) {
  const said = replyBubble([...reply].slice(0, position).join("")).textContent;
  const bubble = replyBubble(reply || "…"), texts = [];
  const walker = document.createTreeWalker(bubble, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) texts.push(walker.currentNode);
  let left = said.match(LETTER)?.length ?? 0;
  for (const text of texts) {
    const letters = left ? [...text.data.matchAll(LETTER)] : [{ index: 0 }];
    if (left < letters.length) {
      const rest = text.splitText(letters[left].index);
      rest.replaceWith(el("span.unsaid", {}, rest.data));
    }
    left = Math.max(0, left - letters.length);
  }
  return bubble;
}

function mark(turn, kind) {
  turn?.querySelector(".mark")?.replaceChildren(MARKS[kind] ?? "");
}

function showStatus(now) {
  const before = status;
  status = now;
  if (now.mark === "forgotten" && before.mark !== now.mark) clear("forgotten");
  if (["starting", "idle", "listening", "ringing"].includes(now.phase)) {
    if (now.mark && now.mark !== before.mark) mark(finished().at(-1), now.mark);
    live.remove();
  } else {
    fill(live, now.heard && el("p.said", {}, now.heard),
      (now.reply || !now.error) && beingSpoken(now.reply, now.position),
      now.error && el("p.banner", {}, now.error));
    log.append(live);
  }
  follow();
}

function rang(report) {
  const { at, text } = report.ring;
  if (!report.interrupted) emit("unanswered", report);
  return el("div.turn", { id: `turn-${report.id}` },
    el("p.soft.rang", {}, `${report.interrupted ? "Rang" : "Rang unanswered"} at ${timeOfDay(at)}: ${text}`));
}

/** A failed turn ends in a spoken apology. The page has the whole error in its place. */
function drawn(report) {
  if (report.ring) return rang(report);
  const { transcript, apology, error } = report, whose = report.person ?? "";
  const reply = apology ? report.reply.replace(apology, "").trim() : report.reply;
  const turn = el("div.turn", { id: `turn-${report.id}` },
    transcript && whose !== person() && el("p.soft.whose", {}, nameOf(whose)),
    transcript && el("p.said", {}, transcript),
    reply && replyBubble(reply),
    (apology || (error && !reply)) && el("p.banner", {}, error ?? apology),
    transcript && why(report, !apology && reply && !reply.includes(error) && error));
  turn.dataset.apology = apology;
  mark(turn, report.mark);
  return turn;
}

function showTurn(report) {
  live.remove();
  if (byId(`turn-${report.id}`)) return;
  log.append(drawn(report));
  finished().slice(0, -KEPT_TURNS).forEach((old) => old.remove());
  follow();
}

/** Puts in this person's turns that the page has not seen, as after a reload or a phone's sleep. */
async function catchUp() {
  const asked = clearings;
  const reports = await api("GET", "turns", { query: { person: person() } }).catch(() => []);
  if (asked !== clearings) return catchUp();
  const turns = reports.map((report) => byId(`turn-${report.id}`) ?? drawn(report));
  let next = live.isConnected ? live : null;
  for (const turn of turns.reverse()) next = turn.isConnected ? turn : log.insertBefore(turn, next);
  follow();
  emit("caught up");
}

/** Earlier turns may hold what has been forgotten, or be another person's. */
function clear(why) {
  clearings++;
  if (why === "forgotten") emit("unanswered", null);
  const shown = log.querySelectorAll(".turn, .wiped");
  shown.forEach((each) => each === live || each.remove());
  if (why && shown.length) log.prepend(el("p.soft.wiped", {}, WIPED[why]));
}

export function start() {
  on("status", showStatus);
  on("turn", showTurn);
  on("forgotten", () => clear("forgotten"));
  on("wiped", ({ id, why }) => {
    if (lastWipe && id !== lastWipe) clear(why);
    lastWipe = id;
  });
  on("person", () => clear());
  for (const type of ["person", "connected"]) on(type, catchUp);
  on("disconnected", () => live.remove());
}
