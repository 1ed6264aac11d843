// Whose link opened this page: the owner's, or one person's.
import { api } from "./api.js";

export const me = await api("GET", "me");
document.body.classList.toggle("personal", !me.owner);
