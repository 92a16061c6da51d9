// The class pack page.

import { announce } from "./announce.js";
import { copyWithButton } from "./copy.js";
import { makeLive } from "./live-form.js";
import { saveFile } from "./save-file.js";

const form = document.getElementById("pack");
const live = makeLive(form);

// A list with more pupils than mazes asks for more mazes. The server has the last word on what is a name.
form.elements.names.addEventListener("input", ({ target, inputType }) => {
  const pupils = target.value.split("\n").filter((line) => /\p{L}/u.test(line)).length;
  const { count } = form.elements;
  const pastedClass = inputType === "insertFromPaste" && pupils > 1;
  if (pastedClass || pupils > Number(count.value)) count.value = Math.min(pupils, 100);
});

form.addEventListener("submit", async (event) => {
  if (!event.submitter?.hasAttribute("formaction")) return;
  event.preventDefault();
  const address = event.submitter.formAction;
  await live.settled();
  announce(form.querySelector(".working").textContent);
  live.download(address, saveFile);
});

live.onClick("[data-copy]", (button) => copyWithButton(button, location.href.split("#")[0]));
