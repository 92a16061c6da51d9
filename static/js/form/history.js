// Keeps the address up with the form, a step of history for each maze.

import { currentAddress, setAddress } from "../address.js";

// `onStep` is called when Back or Forward leads to other values.
export function makeHistory(startsRefused, onStep) {
  let shown = location.search;
  let isRefused = startsRefused;
  let lastWords;

  addEventListener("popstate", () => {
    if (location.search === shown) return;
    shown = location.search;
    lastWords = undefined;
    onStep();
  });

  // What was refused is no step to go back to, and nor is each letter of a title.
  return function remember(address, { refused = false, words, inPlace } = {}) {
    const replaces = inPlace || isRefused || (words && words === lastWords);
    const url = new URL(address, location);
    isRefused = refused;
    if (url.pathname === location.pathname && url.search === currentAddress().search) return;
    setAddress(url, { isStep: !replaces });
    [shown, lastWords] = [url.search, words];
  };
}
