// Keeps the words being spoken, or else the newest turn, in sight, unless the reader scrolls away.
import { byId } from "./dom.js";

const NEAR_PX = 60;
const log = byId("turns");
let following = true, placed = 0;

function wanted() {
  const end = log.scrollHeight - log.clientHeight;
  const voice = log.querySelector(".unsaid")?.getClientRects()[0];
  if (!voice) return end;
  const down = log.scrollTop + voice.bottom - log.getBoundingClientRect().top;
  return Math.max(0, Math.min(end, down - 0.7 * log.clientHeight));
}

export function follow() {
  if (!following) return;
  log.scrollTop = wanted();
  placed = log.scrollTop;
}

/** Whoever asks something wants to see the answer. */
export function resume() {
  following = true;
  follow();
}

export function start() {
  log.onscroll = () => {
    if (log.scrollTop !== placed) following = Math.abs(wanted() - log.scrollTop) < NEAR_PX;
  };
  // The phone is turned, its keyboard opens, or the view comes back.
  new ResizeObserver(follow).observe(log);
}
