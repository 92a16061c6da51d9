// Opens a file, which the server reads.

import { parsePage } from "../form/server.js";

let latest;

// Calls `onOpened` with the scene, unless another file was chosen since. Resolves to whether it was readable.
export async function openFile(field, onOpened) {
  const mine = (latest = Symbol());
  const { scene, problem } = await read(field.form, field.files[0]);
  if (mine !== latest) return true;
  showFileProblem(problem);
  field.value = "";
  if (scene) onOpened(scene);
  return Boolean(scene);
}

export function showFileProblem(problem) {
  document.getElementById("file-error").textContent = problem ?? "";
  document.getElementById("file").setAttribute("aria-invalid", problem !== undefined);
}

async function read(form, file) {
  const body = new FormData();
  // One byte too many is enough to be refused, however huge the file is.
  body.set("file", file.slice(0, Number(form.dataset.largest) + 1), "maze.scn");
  try {
    const response = await fetch(form.action, { method: "post", body });
    const page = parsePage(await response.text());
    if (response.ok) return { scene: page.getElementById("editor").dataset.scene };
    return { problem: page.getElementById("file-error").textContent };
  } catch {
    return { problem: document.getElementById("editor").dataset.offline };
  }
}
