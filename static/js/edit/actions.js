// Keeps the address and the links up with the scene. An action first waits for what is on its way, or refuses.

import { currentAddress, setAddress } from "../address.js";
import { copyWithButton } from "../copy.js";
import { tellOfDownload } from "../form/save-file.js";
import { checkRoute, route, routeSettled } from "./route.js";
import { withScene } from "./scene.js";

const byId = (id) => document.getElementById(id);
const editor = byId("editor");
const links = editor.querySelectorAll("a[data-follows]");
let opening, latest;

export function publish(text) {
  for (const link of links) link.href = withScene(link.href, text);
  byId("fresh").elements.scene.value = text;
  byId("refusal").textContent = "";
  setAddress(withScene(editor.dataset.address, text));
  checkRoute(text);
}

// `opened` resolves to whether the new scene came.
export function waitForScene(opened) {
  opening = opened;
  opened.finally(() => opening === opened && (opening = undefined));
}

// Of the actions asked for during one slow answer, the last is meant.
async function whenUpToDate(action, { needsServer }) {
  const mine = (latest = Symbol());
  while (opening) if (!(await opening)) return editor.querySelector("[aria-invalid=true]")?.focus();
  if (needsServer) await routeSettled();
  if (mine === latest) action();
}

function obstacleTo(link) {
  if (route() === "unknown") return editor.dataset.offline;
  return route() === "none" ? link.dataset.noRoute : undefined;
}

function followOrRefuse(link) {
  const obstacle = obstacleTo(link);
  byId("refusal").textContent = obstacle ?? "";
  if (obstacle) byId("refusal").scrollIntoView({ block: "nearest" });
  else link.click();
}

for (const link of links) {
  for (const name of ["click", "auxclick"]) {
    link.addEventListener(name, (event) => {
      if (event.button > 1) return;
      // The second click of a double click asks for nothing more.
      if (event.detail > 1) return event.preventDefault();
      if (!opening && !obstacleTo(link)) return;
      event.preventDefault();
      whenUpToDate(() => followOrRefuse(link), { needsServer: true });
    });
  }
}

byId("save").addEventListener("click", (event) => event.defaultPrevented || tellOfDownload(editor.dataset));
byId("copy").addEventListener("click", () =>
  whenUpToDate(() => copyWithButton(byId("copy"), currentAddress().href.split("#")[0]), { needsServer: false }),
);
