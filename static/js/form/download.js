// Fetches a file for what the form holds. Typing does not end it, and no failure takes the page away.

import { announce } from "../announce.js";
import { pointToProblem, showTrouble } from "./problems.js";
import { saveFile } from "./save-file.js";
import { ask, parsePage } from "./server.js";

const underWay = new Set();

// `unwrap` is for an answer that holds more than the file.
export async function download(live, address, unwrap = (response) => response) {
  const { form } = live;
  const values = live.values();
  const asked = `${address}?${values}`;
  if (underWay.has(asked)) return;
  underWay.add(asked);
  document.body.classList.add("downloading");
  let page;
  try {
    const response = await ask(form, address, values);
    if (response.ok) {
      await saveFile(await unwrap(response));
      return announce(form.dataset.saved);
    }
    page = parsePage(await response.text());
  } catch {
  } finally {
    underWay.delete(asked);
    document.body.classList.toggle("downloading", underWay.size > 0);
  }
  // A refusal holds the form as it was sent, which must not undo what was typed since.
  await live.settled();
  if (page?.getElementById(form.id) && String(live.values()) === String(values)) live.show(page);
  else showTrouble(form, page);
  pointToProblem(form);
}
