// The class list is in no address, so this tab keeps it. Only the server reads it.

import { currentAddress } from "../address.js";
import { keep, recall } from "../tab-memory.js";

export const isPartOfTheList = (name) => /^(names|name_columns|pupils)/.test(name);
export const isAboutLevels = (name) => name.startsWith("names_level");

const STEPS_BACK = 60;
const levelsOf = (fields) => new URLSearchParams(fields).get("names_levels_of");
const earlierLevels = () => recall("levels") ?? [];

// An address has the levels in the order that the list had then, so Back also needs to know whose they were.
export function keptClassList() {
  const kept = recall("class list") ?? [];
  const wanted = currentAddress().searchParams.get("pupil_levels") ?? "";
  const earlier = levelsOf(kept) !== wanted && earlierLevels().find((fields) => levelsOf(fields) === wanted);
  return earlier ? [...kept.filter(([name]) => !isAboutLevels(name)), ...earlier] : kept;
}

function keepLevels(fields) {
  const others = earlierLevels().filter((each) => levelsOf(each) !== levelsOf(fields));
  keep("levels", [fields.filter(([name]) => isAboutLevels(name)), ...others].slice(0, STEPS_BACK));
}

export function keepClassList(live) {
  const { form } = live;
  const { names } = form.elements;

  const shown = () => [...new FormData(form)].filter(([name]) => isPartOfTheList(name));
  const save = () => keep("class list", shown());

  // Until the server has answered, hidden fields stand in for the table, so that no request goes without it.
  function restore({ isBack = false } = {}) {
    const kept = new URLSearchParams(keptClassList());
    if (!(kept.get("names") || names.value) || String(kept) === String(new URLSearchParams(shown()))) return;
    kept.set("names_aside", kept.get("names_shown") ?? "");
    const table = form.querySelector("#names-read");
    table.replaceChildren();
    names.value = "";
    for (const [name, value] of kept) {
      const field = form.querySelector(`#pasted-list [name="${name}"]`);
      if (field) field.value = value;
      else table.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
    }
    if (form.hasAttribute("aria-busy") && !isBack) live.send();
    else live.showAddress();
  }

  form.addEventListener("input", save);
  form.addEventListener("updated", () => {
    save();
    keepLevels(shown());
  });
  form.addEventListener("click", ({ target }) => {
    if (!target.closest("#forget")) return;
    names.value = "";
    names.dispatchEvent(new Event("input", { bubbles: true }));
    names.focus();
  });
  addEventListener("pageshow", ({ persisted }) => persisted && restore({ isBack: true }));
  if (names.value) save();
  else restore();
}
