// Sends a form's values to the server.

const TRIES_WHEN_BUSY = 5;

export const pathOf = (form) => new URL(form.action).pathname;

export async function ask(form, address, values, signal) {
  const settings = { signal, headers: { Accept: "text/html" } };
  for (let triesLeft = TRIES_WHEN_BUSY; ; triesLeft--) {
    const response = await (form.method === "post"
      ? fetch(address, { ...settings, method: "post", body: values })
      : fetch(`${address}?${values}`, settings));
    const seconds = Number(response.headers.get("Retry-After"));
    if (!seconds || triesLeft === 1) return response;
    await new Promise((resume) => {
      setTimeout(resume, 1000 * seconds);
      signal?.addEventListener("abort", resume);
    });
  }
}

export const parsePage = (text) => new DOMParser().parseFromString(text, "text/html");

export async function askForPage(form, values, signal) {
  const response = await ask(form, pathOf(form), values, signal);
  return { page: parsePage(await response.text()), address: response.url };
}
