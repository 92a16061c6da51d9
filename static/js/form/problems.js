// Says why the picture is not what the form asks for, and leads to the field.

import { announce } from "../announce.js";

export function layOverPicture(form, problems) {
  form.querySelector(".problems")?.remove();
  form.querySelector(".stage").append(problems);
  form.setAttribute("data-stale", "");
}

// For an answer that cannot take the form's place, or none at all.
export function showTrouble(form, page) {
  const text = page?.querySelector(".dead-end p, .problems :is(li, p)")?.textContent ?? form.dataset.offline;
  const make = (name, settings) => Object.assign(document.createElement(name), settings);
  const problems = make("div", { className: "problems" });
  problems.append(make("p", { textContent: text }), make("button", { className: "button", textContent: form.dataset.again }));
  layOverPicture(form, problems);
  announce(text);
}

export function pointToProblem(form, link = form.querySelector(".problems a")) {
  const named = link && document.getElementById(link.hash.slice(1));
  const wrong = (named ?? form).querySelector("[aria-invalid=true]");
  const field = wrong ?? named?.querySelector(":checked, input:not([type=hidden]), button") ?? named;
  field?.closest("details")?.setAttribute("open", "");
  // A mask's own field shows only without scripts.
  const shown = field ? (field.offsetParent ? field : form.querySelector("#mask-word")) : form.querySelector(".problems button");
  (shown ?? form.querySelector(".problems"))?.scrollIntoView({ block: "center" });
  shown?.focus({ preventScroll: true });
  announce(form.querySelector(".problems, .error:not(:empty)")?.textContent ?? "");
}
