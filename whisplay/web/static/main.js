// Starts what every view shares, then the views, then the socket.
import { byId, el, fill } from "./dom.js";
import { connect, on } from "./link.js";
import { toast } from "./notices.js";
import * as people from "./people.js";
import * as ring from "./ring.js";
import * as speaker from "./speaker.js";
import * as views from "./views.js";

function showLink(connected) {
  document.body.classList.toggle("connected", connected);
  byId("link").textContent = connected ? "Connected" : "Reconnecting";
  if (connected) fill(byId("refusal"));
}

// The token is in a cookie by now, and has no business in the address bar.
history.replaceState(null, "", location.pathname + location.hash);
on("connected", () => showLink(true));
on("disconnected", () => showLink(false));
on("refused", (reason) => {
  if (byId("refusal").textContent !== reason) fill(byId("refusal"), el("p.banner", {}, reason));
});
on("problem", ({ error }) => toast(error));
for (const part of [people, ring, speaker]) part.start();
await views.start();
connect();
