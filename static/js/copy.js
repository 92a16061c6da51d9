// Buttons that copy text, and say so.

import { announce } from "./announce.js";

export async function copyWithButton(button, text) {
  const label = button.querySelector("span");
  const before = (button.dataset.label ??= label.textContent);
  label.textContent = (await copy(text)) ? button.dataset.done : button.dataset.failed;
  button.focus();
  announce(label.textContent);
  setTimeout(() => (label.textContent = before), 2500);
}

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A school's own server often has no HTTPS, and then there is no clipboard API.
    const field = Object.assign(document.createElement("textarea"), { value: text, className: "unseen" });
    document.body.append(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    return copied;
  }
}
