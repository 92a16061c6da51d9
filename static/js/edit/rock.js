// Starts from solid rock without leaving the page, so that Undo brings back what was dug.

import { parsePage } from "../form/server.js";

export function offerSolidRock(form, waitFor, onScene) {
  let latest;

  async function start() {
    const mine = (latest = Symbol());
    const page = await fetch(`${form.action}?${new URLSearchParams(new FormData(form))}`)
      .then(async (response) => parsePage(await response.text()))
      .catch(() => null);
    if (mine !== latest) return true;
    const problem = page?.getElementById("rock-error")?.textContent ?? document.getElementById("editor").dataset.offline;
    document.getElementById("rock-error").textContent = problem;
    form.elements.rock.setAttribute("aria-invalid", Boolean(problem));
    if (!problem) onScene(page.getElementById("editor").dataset.scene);
    return !problem;
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    waitFor(start());
  });
}
