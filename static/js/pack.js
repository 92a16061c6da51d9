// The class pack page.

import { announce } from "./announce.js";
import { copyWithButton } from "./copy.js";
import { makeLive } from "./live-form.js";
import { saveFile } from "./save-file.js";

const form = document.getElementById("pack");
const { names } = form.elements;
// Near enough to set the count by. The server has the last word on what is a name.
const pupils = () => Math.min(names.value.split("\n").filter((line) => /\p{L}/u.test(line)).length, 100);

const live = makeLive(form, (values) => {
  values.set("names", names.value);
  if (pupils() > Number(values.get("count") ?? 30)) values.set("count", pupils());
});

names.addEventListener("input", ({ inputType }) => {
  const isPastedClass = inputType === "insertFromPaste" && pupils() > 1;
  if (isPastedClass || pupils() > Number(form.elements.count.value)) form.elements.count.value = pupils();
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
