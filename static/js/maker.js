// The teacher's page.

import { copyWithButton } from "./copy.js";
import { makeLive } from "./live-form.js";

const form = document.getElementById("maker");
const live = makeLive(form);

// Few people draw their own shape, so the rest never load the code for it.
async function offerMaskEditor() {
  if (!form.querySelector("#mask-editor")) return;
  (await import("./mask/editor.js")).attach(form, live);
}
form.addEventListener("updated", offerMaskEditor);
offerMaskEditor();

live.onClick("[data-print]", () => print());
live.onClick("[data-copy]", (button) => copyWithButton(button, location.href.split("#")[0]));
live.onClick(".actions a, .files a", (link) => location.assign(link.href));

// Ticking Large print also takes the size that gives wide corridors. Back undoes that.
form.addEventListener("input", async ({ target }) => {
  if (target.name !== "large_print" || !target.checked) return;
  await live.settled();
  form.querySelector("#wider")?.click();
});
