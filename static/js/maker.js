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

// A click may follow typing at once, and must act on the maze that was typed.
form.addEventListener("click", async (event) => {
  const control = event.target.closest("[data-print], [data-copy], .actions a");
  if (!control) return;
  if (control.href) {
    if (!form.hasAttribute("aria-busy")) return;
    event.preventDefault();
  }
  await live.settled();
  if (!control.isConnected) return;
  if (control.href) location.assign(control.href);
  else if (control.hasAttribute("data-print")) print();
  else copyWithButton(control, location.href.split("#")[0]);
});
