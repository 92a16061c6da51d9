// The class pack page.

import { currentAddress } from "../address.js";
import { announce } from "../announce.js";
import { copyWithButton } from "../copy.js";
import { makeActions } from "../form/actions.js";
import { makeLive } from "../form/live.js";
import { pointToProblem, showTrouble } from "../form/problems.js";
import { ask, pageIn } from "../form/server.js";
import { saveFile } from "../save-file.js";
import { keepClassList, keptClassList } from "./class-list.js";

const form = document.getElementById("pack");
const live = makeLive(form, keptClassList);
const actions = makeActions(live);
keepClassList(live);

const downloads = new Set();

// Apart from the preview's requests, so that typing does not end it.
async function download(button) {
  const [address, values] = [button.formAction, live.values()];
  const asked = `${address}?${values}`;
  if (downloads.has(asked)) return;
  downloads.add(asked);
  document.body.classList.add("downloading");
  announce(form.querySelector(".working").textContent);
  let page;
  try {
    const response = await ask(form, address, values);
    if (response.ok) return await saveFile(response);
    page = await pageIn(response);
  } catch {
  } finally {
    downloads.delete(asked);
    document.body.classList.toggle("downloading", downloads.size > 0);
  }
  // A refusal holds the form as it was sent, which must not undo what was typed since.
  await live.settled();
  if (page?.getElementById(form.id) && String(live.values()) === String(values)) live.show(page);
  else showTrouble(form, page);
  pointToProblem(form);
}

for (const extension of ["pdf", "zip"]) actions.onClick(`#${extension}`, download);
actions.onClick("[data-copy]", (button) => copyWithButton(button, currentAddress().href.split("#")[0]));
