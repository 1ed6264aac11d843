// The JSON routes.

export async function request(method, path, { query = {}, json, body } = {}) {
  const url = `/api/v1/${path}?${new URLSearchParams(query)}`;
  const response = await fetch(url, { method, body: body ?? JSON.stringify(json) }).catch(() => {
    throw new Error("The device does not answer.");
  });
  if (response.ok) return response;
  const { error } = await response.json().catch(() => ({}));
  throw new Error(error ?? `The device answered with status ${response.status}.`);
}

export const api = async (...given) => (await request(...given)).json();

/** Saves a response under the name that it gives, and returns that name. */
export async function download(response) {
  const name = decodeURIComponent(response.headers.get("Content-Disposition").split("''").at(-1));
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
  return name;
}
