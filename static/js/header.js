// The header's links take the address as it is now. What the next page keeps of it, the server decides.

import { currentAddress } from "./address.js";

const pages = document.querySelector(".pages-nav[data-carries]");

function followTheAddress() {
  const { search } = currentAddress();
  if (search) for (const link of pages.querySelectorAll("a")) link.search = search;
}
for (const name of ["click", "auxclick", "contextmenu", "dragstart"]) pages?.addEventListener(name, followTheAddress);
