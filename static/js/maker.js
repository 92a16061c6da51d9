// The teacher's page.

import { currentAddress } from "./address.js";
import { copyWithButton } from "./copy.js";
import { makeActions } from "./form/actions.js";
import { makeLive } from "./form/live.js";
import { keepOwnSize } from "./form/own-size.js";
import { printSheet } from "./print.js";
import { recall } from "./tab-memory.js";

const form = document.getElementById("maker");
export const live = makeLive(form);
const actions = makeActions(live);
keepOwnSize(live);

// Few people draw their own shape, so the rest never load the code for it.
function offerMaskEditor() {
  if (form.querySelector("[data-bitmap]")) live.waitFor(import("./mask/editor.js").then(({ attach }) => attach(live)));
}
form.addEventListener("updated", offerMaskEditor);
offerMaskEditor();
// That there is no shape yet is no mistake: the editor is about to give one.
form.addEventListener("refused", (event) => {
  if (![...form.querySelectorAll("[data-bitmap]")].some(({ dataset }) => form.elements[dataset.bitmap].value === "")) return;
  event.preventDefault();
  form.querySelector(".problems:not(:only-child)")?.remove();
});
// Ticked again, it hides what the editor held last, and not the server's first picture.
form.addEventListener("input", ({ target }) => {
  const kept = target.id === "hide_picture" && target.checked && recall("own reveal");
  if (kept?.bitmap) live.send({ name: "reveal_silhouette", value: kept.bitmap });
});

actions.onClick("#print", (button, again) => printSheet(live, again));
actions.onClick("[data-copy]", (button) => copyWithButton(button, currentAddress().href.split("#")[0]));
document.addEventListener("keydown", (event) => {
  if (event.key !== "p" || !(event.ctrlKey || event.metaKey) || event.altKey) return;
  event.preventDefault();
  actions.whenUpToDate((again) => printSheet(live, again));
});

// Large print also takes the size that gives wide corridors, and gives the old one back when unticked.
// A word would no longer be legible at that size, so there it is only offered.
const sizeShown = () => currentAddress().searchParams.get("size") ?? "20";
let sizes = null;
let hasSwitched = false;
form.addEventListener("input", ({ target }) => (hasSwitched ||= target.name === "large_print"));
form.addEventListener("updated", () => {
  if (!hasSwitched || live.isStale()) return;
  hasSwitched = false;
  const wider = form.querySelector("#wider");
  if (!form.querySelector("#large_print").checked && sizes?.wide === sizeShown()) {
    live.send({ name: "size", value: sizes.before });
  } else if (wider && !form.querySelector("[data-bitmap]")) {
    sizes = { before: sizeShown(), wide: wider.value };
    live.send(wider);
  }
});
