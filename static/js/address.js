// Writes to the address bar. Safari refuses more than 100 changes in 30 seconds, so a long burst is thinned out.

const BURST = 20;
const PAUSE = 400;

let waiting, timer;
// Each change uses up a pause; up to BURST of them may be used ahead of time.
let usedUntil = 0;

// What the address bar holds, or is about to.
export const currentAddress = () => new URL(waiting?.address ?? location.href, location);

export function setAddress(address, { isStep = false } = {}) {
  waiting = { address, isStep: isStep || waiting?.isStep };
  const early = usedUntil - performance.now() - BURST * PAUSE;
  if (early > 0) writeAfter(early);
  else write();
}

function writeAfter(delay) {
  clearTimeout(timer);
  timer = setTimeout(write, delay);
}

function write() {
  if (!waiting) return;
  usedUntil = Math.max(usedUntil, performance.now()) + PAUSE;
  try {
    history[waiting.isStep ? "pushState" : "replaceState"](null, "", waiting.address);
    waiting = undefined;
  } catch {
    writeAfter(PAUSE);
  }
}

// Back from another page begins from the address.
addEventListener("click", ({ target }) => target.closest("a") && write());
addEventListener("submit", (event) => event.defaultPrevented || write());
addEventListener("popstate", () => (waiting = undefined));
