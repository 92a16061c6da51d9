// An address holds her questions as the server last packed them. What it cannot hold, this tab keeps.

import { keep, recall } from "./tab-memory.js";

const MEMORY = "own questions";

export function keepOwnQuestions(live) {
  const { form } = live;

  function save() {
    const { questions, questions_text: field } = form.elements;
    if (field) keep(MEMORY, live.isStale() ? { packed: questions.value, text: field.value } : null);
  }

  function restore() {
    const { questions, questions_text: field } = form.elements;
    const kept = recall(MEMORY);
    if (!field || kept?.packed !== questions.value || kept.text === field.value) return;
    field.value = kept.text;
    live.send();
  }

  let wasShown = Boolean(form.elements.questions_text);
  form.addEventListener("input", save);
  form.addEventListener("updated", () => {
    if (!wasShown) restore();
    wasShown = Boolean(form.elements.questions_text);
    save();
  });
  restore();
}
