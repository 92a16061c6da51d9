// Shows a form's changes at once: the server renders the page again, and its form takes this one's place.

import { announce } from "./announce.js";
import { morph } from "./morph.js";

const TYPING_PAUSE = 350;
const TRIES_WHEN_BUSY = 5;
const TYPED = "input[type=text], input[type=number], textarea";

// `keepAcrossHistory` may add to the values of an earlier address what no address holds.
export function makeLive(form, keepAcrossHistory) {
  let request, timer, lastTypedIn;
  let pending = Promise.resolve();
  // A button's value is in no field, so it must go with every request until one is answered.
  const pressed = new Map();

  function send(submitter, typedIn, address = form.action, onFile) {
    if (submitter?.name) pressed.set(submitter.name, submitter.value);
    begin(address, new URLSearchParams([...new FormData(form), ...pressed]), { typedIn, onFile });
  }

  function begin(address, values, how) {
    cancel();
    request = new AbortController();
    form.setAttribute("aria-busy", "true");
    pending = show(address, values, request.signal, how);
  }

  function cancel() {
    clearTimeout(timer);
    timer = undefined;
    request?.abort();
  }

  async function ask(address, values, signal) {
    const settings = { signal, headers: { Accept: "text/html" } };
    for (let triesLeft = TRIES_WHEN_BUSY; ; triesLeft--) {
      const response = await (form.method === "post"
        ? fetch(address, { ...settings, method: "post", body: values })
        : fetch(`${address}?${values}`, settings));
      const seconds = Number(response.headers.get("Retry-After"));
      if (!seconds || triesLeft === 1) return response;
      await new Promise((resume) => setTimeout(resume, 1000 * seconds));
    }
  }

  async function show(address, values, signal, { typedIn, onFile, isFromHistory }) {
    let response, page;
    try {
      response = await ask(address, values, signal);
      if (response.ok && onFile) {
        await onFile(response);
        return form.removeAttribute("aria-busy");
      }
      page = new DOMParser().parseFromString(await response.text(), "text/html");
    } catch {
      if (signal.aborted) return;
    }
    const fresh = page?.getElementById(form.id);
    if (!fresh) return showTrouble(page?.querySelector(".dead-end p")?.textContent ?? form.dataset.offline);
    // Safari leaves the focus in a field when a button is clicked, and that field must follow too.
    if (!typedIn && document.activeElement.matches(TYPED)) document.activeElement.blur();
    const announced = [...fresh.querySelectorAll("[data-announce]")].map((each) => each.textContent);
    pressed.clear();
    // Half a number is often wrong. While someone types, the maze stays and nothing moves.
    const kept = typedIn && !response.ok && !form.querySelector(".problems") ? ".stage, .actions" : null;
    for (const part of kept ? form.querySelectorAll(kept) : []) part.setAttribute("data-keep", "");
    morph(form, fresh);
    for (const part of kept ? form.querySelectorAll(kept) : []) part.removeAttribute("data-keep");
    document.title = page.title;
    announce(announced.join(" "));
    if (response.ok && !isFromHistory) remember(new URL(form.dataset.address ?? response.url, location).href, typedIn);
    form.dispatchEvent(new CustomEvent("updated"));
  }

  // One step of history for each change, but not for each letter.
  function remember(address, typedIn) {
    if (address === location.href.split("#")[0]) return;
    history[typedIn && typedIn === lastTypedIn ? "replaceState" : "pushState"](null, "", address);
    lastTypedIn = typedIn;
    shownAddress = location.search;
  }

  function showTrouble(text) {
    form.removeAttribute("aria-busy");
    const notice = form.querySelector("#trouble") ?? document.createElement("p");
    Object.assign(notice, { id: "trouble", className: "notice", textContent: text });
    form.querySelector(".stage").append(notice);
    announce(text);
  }

  form.addEventListener("input", ({ target }) => {
    if (!target.name) return;
    if (target.name === "seed") pressed.delete("new");
    if (target.closest("#size")) pressed.delete("size");
    if (!target.matches(TYPED)) return send();
    cancel();
    // An emptied seed or size is on its way to another value; Enter or leaving the field settles it.
    if (target.value === "" && target.matches("#seed, [type=number]")) return;
    timer = setTimeout(() => send(null, target), TYPING_PAUSE);
  });
  form.addEventListener("change", ({ target }) => {
    if (target.name && target.matches(TYPED) && (timer || target.value === "")) send(null, target);
  });
  form.addEventListener("submit", (event) => {
    if (event.submitter?.hasAttribute("formaction")) return;
    event.preventDefault();
    const field = document.activeElement;
    send(event.submitter, !event.submitter?.name && field.matches(TYPED) ? field : undefined);
  });

  // Resolves once the page shows what the form holds.
  async function settled() {
    if (timer) send();
    for (let awaited; awaited !== pending; ) await (awaited = pending);
  }

  let shownAddress = location.search;
  addEventListener("popstate", () => {
    if (location.search === shownAddress) return;
    const values = new URLSearchParams((shownAddress = location.search));
    keepAcrossHistory?.(values);
    pressed.clear();
    lastTypedIn = undefined;
    begin(form.action, values, { isFromHistory: true });
  });

  return {
    send,
    // A file goes to `onFile`; a refusal is shown in the form.
    download: (address, onFile) => send(null, undefined, address, onFile),
    settled,
    // A click may follow typing at once, and must act on what was typed.
    onClick(selector, action) {
      form.addEventListener("click", async (event) => {
        const control = event.target.closest(selector);
        if (!control || (control.href && !timer && !form.hasAttribute("aria-busy"))) return;
        event.preventDefault();
        await settled();
        if (control.isConnected) action(control);
      });
    },
  };
}
