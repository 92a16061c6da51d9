// The teacher's page.

import { copyWithButton } from "./copy.js";
import { makeLive } from "./live-form.js";
import { printSheet } from "./print.js";

const form = document.getElementById("maker");
const live = makeLive(form);

// Few people draw their own shape, so the rest never load the code for it.
async function offerMaskEditor() {
  if (!form.querySelector("#mask-editor")) return;
  (await import("./mask/editor.js")).attach(form, live);
}
form.addEventListener("updated", offerMaskEditor);
offerMaskEditor();

live.onClick("[data-print]", printSheet);
live.onClick("[data-copy]", (button) => copyWithButton(button, location.href.split("#")[0]));
live.onClick(".actions a, .files a", (link) => location.assign(link.href));

// Large print also takes the size that gives wide corridors, and gives the old one back when unticked.
// A word would no longer be legible at that size, so there it is only offered.
const sizeShown = () => new URLSearchParams(location.search).get("size") ?? "20";
let sizes = null;
form.addEventListener("input", async ({ target }) => {
  if (target.name !== "large_print") return;
  await live.settled();
  const wider = form.querySelector("#wider");
  if (!target.checked && sizes?.wide === sizeShown()) live.send({ name: "size", value: sizes.before });
  else if (wider && !form.elements.mask) {
    sizes = { before: sizeShown(), wide: wider.value };
    wider.click();
  }
});
