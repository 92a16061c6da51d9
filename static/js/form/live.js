// Shows a form's changes at once: the server renders the page again, and its form takes this one's place.
// From a change until its picture is shown, the form has `data-stale`.

import { currentAddress } from "../address.js";
import { announce } from "../announce.js";
import { keepPictureInSight } from "./dock.js";
import { makeHistory } from "./history.js";
import { morph } from "./morph.js";
import { layOverPicture, showTrouble } from "./problems.js";
import { askForPage, pathOf } from "./server.js";

const TYPING_PAUSE = 350;
const BRINGS_A_SIZE = /_silhouette$|^(hide_picture|word|hidden_word)$/;
const TYPED = "input[type=text], textarea";

// `privateValues` gives the names and values that go with any address, though none holds them.
export function makeLive(form, { privateValues = () => [], ask = (...request) => askForPage(form, ...request) } = {}) {
  let request, timer, unsentField;
  const work = new Set();
  // A button's value is in no field, so it must go with every request until one is answered.
  const pressed = new Map();
  const isStale = () => form.hasAttribute("data-stale");
  const remember = makeHistory(isStale(), showAddress);
  const withNoticesInPlace = keepPictureInSight(form);

  function values() {
    form.dispatchEvent(new CustomEvent("sending"));
    return new URLSearchParams([...new FormData(form), ...pressed]);
  }

  // An address that gives the form back as it is, mistakes included.
  function draftAddress() {
    const draft = values();
    for (const { name } of form.querySelectorAll("[data-private] [name]")) draft.delete(name);
    return `${pathOf(form)}?${draft}`;
  }

  // Of a size and a picture that brings its own, the later one counts.
  function noteSizeSource(control) {
    if (BRINGS_A_SIZE.test(control.name) && (control.type !== "checkbox" || control.checked)) pressed.set("size_from", "picture");
    else if (control.closest("#size") && pressed.has("size_from")) pressed.set("size_from", "form");
  }

  // The size fields count, whatever was pressed before and whichever picture comes or goes.
  function insistOnSize() {
    pressed.delete("size");
    pressed.set("size_from", "form");
  }

  function send(submitter, typedIn) {
    if (submitter?.name) pressed.set(submitter.name, submitter.value);
    begin(values(), { typedIn });
  }

  function showAddress() {
    pressed.clear();
    begin(new URLSearchParams([...new URLSearchParams(currentAddress().search), ...privateValues()]), { inPlace: true });
  }

  function sendAfterPause(field) {
    cancel();
    unsentField = field;
    // An emptied seed or number is on its way to another value; Enter or leaving the field settles it.
    if (field.value !== "" || !field.matches("#seed, #size, #step, #typed-pictures, [inputmode=numeric]")) timer = setTimeout(sendTyped, TYPING_PAUSE);
  }

  const sendTyped = () => unsentField && send(null, unsentField);

  function cancel() {
    clearTimeout(timer);
    unsentField = undefined;
    request?.abort();
    form.removeAttribute("aria-busy");
    form.setAttribute("data-stale", "");
  }

  function begin(sent, how) {
    cancel();
    request = new AbortController();
    form.setAttribute("aria-busy", "true");
    waitFor(update(sent, request.signal, how));
  }

  function waitFor(promise) {
    work.add(promise);
    promise.finally(() => work.delete(promise));
  }

  async function update(sent, signal, { typedIn, inPlace }) {
    // A reload during long work must not lose the change.
    const onSlow = () => inPlace || signal.aborted || remember(draftAddress(), { refused: true });
    const { page, address } = await ask(sent, signal, onSlow).catch(() => ({}));
    if (signal.aborted) return;
    form.removeAttribute("aria-busy");
    if (!page?.getElementById(form.id)) {
      showTrouble(form, page);
      if (!page && !inPlace) remember(draftAddress(), { refused: true });
      return;
    }
    show(page, typedIn);
    if (!isStale()) {
      remember(form.dataset.address ?? address, { words: typedIn?.matches("[data-words]") && typedIn, inPlace });
    } else if (form.dispatchEvent(new CustomEvent("refused", { cancelable: true }))) {
      remember(inPlace ? currentAddress() : draftAddress(), { refused: true, inPlace });
    }
    form.dispatchEvent(new CustomEvent("updated"));
  }

  function show(page, typedIn) {
    const fresh = page.getElementById(form.id);
    pressed.clear();
    document.title = page.title;
    const announced = [...fresh.querySelectorAll("[data-announce]")].map((each) => each.textContent);
    // Half a number is often wrong, so the picture and the buttons stay and nothing moves.
    const problems = form.querySelector("[data-picture]") && fresh.querySelector(".problems");
    withNoticesInPlace(() => morph(form, fresh, { kept: problems ? "[data-keep], .stage, .actions" : "[data-keep]", typedIn }));
    if (problems) layOverPicture(form, problems);
    announce(announced.join(" "));
  }

  // Resolves once the server has answered all that was typed.
  async function settled() {
    while (unsentField || work.size) {
      sendTyped();
      await Promise.allSettled(work);
    }
    showAsUnderstood(document.activeElement);
  }

  // The server's answer leaves a field alone while someone types in it.
  function showAsUnderstood(field) {
    if (!isStale() && field.name && field.matches("input[type=text]")) field.value = field.defaultValue;
  }

  form.addEventListener("input", ({ target }) => {
    // A shape, word or picture that is chosen after a ready shape takes its place.
    const bitmap = target.name === "shape" ? "mask" : target.closest("[data-bitmap]")?.dataset.bitmap;
    if (bitmap) pressed.delete(`${bitmap}_silhouette`);
    if (!target.name) return;
    noteSizeSource(target);
    pressed.delete(target.closest("#size") ? "size" : target.name === "seed" ? "new" : target.name);
    if (target.closest("#size")) pressed.delete("fill_sheet");
    // What is being typed is not rewritten, so a chip that was pressed before no longer counts.
    for (const name of pressed.keys()) if (name.startsWith(`${target.name}:`)) pressed.delete(name);
    if (target.matches(TYPED)) sendAfterPause(target);
    else send();
  });
  form.addEventListener("focusout", ({ target }) => {
    if (!document.hasFocus()) return;
    if (target === unsentField) sendTyped();
    else showAsUnderstood(target);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (event.submitter) noteSizeSource(event.submitter);
    send(event.submitter);
  });
  // Another language, and Back from another page, begin from the address.
  document.addEventListener(
    "click",
    ({ target, ctrlKey, metaKey, shiftKey, altKey }) => {
      if (!isStale() || !target.closest("header a:not(.skip), footer a")) return;
      remember(draftAddress(), { refused: true });
      // Leaving cuts the request off, which would look like a server that is down.
      if (!(ctrlKey || metaKey || shiftKey || altKey)) cancel();
    },
    { capture: true },
  );
  // A page that was kept for Back gets no answer any more, and WebKit resets its fields.
  addEventListener("pagehide", () => isStale() && cancel());
  addEventListener("pageshow", ({ persisted }) => persisted && isStale() && showAddress());

  // On a slow line, the form can be used before this script is there.
  if ([...form.elements].some(isChanged)) send();

  return { form, send, sendAfterPause, insistOnSize, showAddress, show, values, waitFor, settled, isStale };
}

function isChanged(field) {
  if (field.matches("select")) return !field.selectedOptions[0].defaultSelected;
  return field.matches(TYPED) ? field.value !== field.defaultValue : field.checked !== field.defaultChecked;
}
