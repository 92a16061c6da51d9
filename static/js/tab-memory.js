// What no address may hold, kept until this tab is closed. Where a browser forbids that, it lasts as long as the page.

const onThisPage = new Map();

export function keep(name, value) {
  onThisPage.set(name, value);
  try {
    sessionStorage.setItem(`mazegen ${name}`, JSON.stringify(value));
  } catch {}
}

export function recall(name) {
  try {
    return JSON.parse(sessionStorage.getItem(`mazegen ${name}`)) ?? onThisPage.get(name);
  } catch {
    return onThisPage.get(name);
  }
}
