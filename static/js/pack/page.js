// The class pack page.

import { currentAddress } from "../address.js";
import { announce } from "../announce.js";
import { copyWithButton } from "../copy.js";
import { makeActions } from "../form/actions.js";
import { download } from "../form/download.js";
import { makeLive } from "../form/live.js";
import { afterProgress } from "../form/progress.js";
import { keepClassList, keptClassList } from "./class-list.js";
import { readListFiles } from "./list-file.js";
import { previewAsker } from "./preview.js";

const form = document.getElementById("pack");
const live = makeLive(form, { privateValues: keptClassList, ask: previewAsker(form) });
const actions = makeActions(live);
readListFiles(live);
keepClassList(live);

const working = form.querySelector(".working");
const say = (words) => (working.textContent = words);

actions.onClick("#pdf", async (button, again) => {
  announce(working.dataset.idle);
  await download(live, button.dataset.download, again, (response) => afterProgress(response, say));
  if (!document.body.classList.contains("downloading")) say(working.dataset.idle);
});
actions.onClick("#zip", ({ formAction }, again) => {
  announce(working.dataset.idle);
  download(live, formAction, again);
});
actions.onClick("[data-copy]", (button) => copyWithButton(button, currentAddress().href.split("#")[0]));
