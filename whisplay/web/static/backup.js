// Backing up and restoring all that the household has stored.
import { api, download, request } from "./api.js";
import { count, el, fill } from "./dom.js";
import { agrees } from "./notices.js";

export function backupCard() {
  const result = el("div.result", { role: "status" });
  const telling = (work) => async () => {
    fill(result, el("p.soft", {}, "Working…"));
    fill(result, await work().catch((error) => el("p.failed", {}, error.message)));
  };
  const backUp = telling(async () => {
    const response = await request("GET", "backup");
    const damaged = response.headers.get("Whisplay-Damaged");
    const saved = el("p.ok", {}, `Saved as ${await download(response)}.`);
    return damaged ? [saved, el("p.failed", {}, `Damaged, and saved as it is: ${damaged}.`)] : saved;
  });
  const restore = telling(async () => {
    const [body] = file.files;
    file.value = "";
    const warning = el("p", {}, `The memory, lists, timers and voices in ${body.name} are added to what is here. `,
      "What was forgotten since stays forgotten, and reminders whose time has passed are left out.");
    if (!(await agrees("Restore this backup?", warning, "Restore"))) return null;
    const done = await api("POST", "restore", { body });
    const parts = [count(done.facts, "fact"), count(done.sessions, "conversation"), ...done.files.map((name) => name.replace(".json", ""))];
    return [el("p.ok", {}, `Restored ${new Intl.ListFormat("en").format(parts)}.`), done.notes.map((note) => el("p.soft", {}, note))];
  });
  const file = el("input", { type: "file", accept: ".zip,application/zip", ariaLabel: "Backup file", hidden: true, onchange: restore });
  return el("section.card.panel", {}, el("h2", {}, "Backup"),
    el("p.soft", {}, "Everyone's memory, the lists, the timers and the voices, in one file. It holds no settings, keys or links."),
    result, file,
    el("div.row.end", {}, el("button", { onclick: () => file.click() }, "Restore"), el("button.primary", { onclick: backUp }, "Back up")));
}
