// Asks for the pack page, and shows how far the server has come.

import { ask, pathOf, parsePage } from "../form/server.js";
import { isAboutLevels, isPartOfTheList } from "./class-list.js";

export function previewAsker(form) {
  const drawingFields = [...form.dataset.drawing.split(" "), ...[...form.querySelectorAll("[data-private] [name]")].map(({ name }) => name)];
  const isDrawingField = (name) => drawingFields.includes(name.replace(/^without_/, "")) || isPartOfTheList(name);
  const working = form.querySelector(".working");
  let running;

  async function read(values, request, onSlow) {
    const response = await ask(form, pathOf(form), values, request.control.signal);
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let text = "";
    for (let chunk; !(chunk = await reader.read()).done; ) {
      text += chunk.value;
      const step = !text.includes("<form") && parsePage(text).querySelector(".progress > :last-child");
      if (!step?.textContent) continue;
      if (!request.isLong) onSlow();
      request.isLong = true;
      working.textContent = step.textContent;
    }
    return parsePage(text);
  }

  return async (values, signal, onSlow) => {
    const mazes = String([...values].filter(([name]) => isAboutLevels(name) || !isDrawingField(name)));
    // Another worker would choose these mazes all over again, so the one that has begun may finish.
    if (running?.isLong && running.mazes === mazes) {
      const { elements } = (await running.page).getElementById(form.id);
      signal.throwIfAborted();
      values.delete("new");
      for (const name of ["seed", "chosen"]) values.set(name, elements[name].value);
    } else running?.control.abort();

    const request = (running = { mazes, control: new AbortController() });
    signal.addEventListener("abort", () => request.isLong || request.control.abort());
    working.textContent = working.dataset.idle;
    try {
      return { page: await (request.page = read(values, request, onSlow)) };
    } finally {
      if (running === request) running = undefined;
    }
  };
}
