// Changes the solver without leaving the page, so that speed, colours, zoom and full screen stay.

import { inPlace } from "../in-place.js";

export function followTabs(tabs, onChange) {
  const follow = inPlace((page) => {
    for (const part of page.querySelectorAll("[data-per-tab]")) document.getElementById(part.id).replaceWith(part);
    const current = page.querySelector(".tabs [aria-current]").getAttribute("href");
    for (const tab of tabs.children) {
      if (tab.getAttribute("href") === current) tab.setAttribute("aria-current", "page");
      else tab.removeAttribute("aria-current");
    }
    onChange();
  });
  tabs.addEventListener("click", (event) => event.target.matches("a") && follow(event, event.target));
}
