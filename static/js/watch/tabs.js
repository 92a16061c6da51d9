// Changes the solver without leaving the page, so that speed, colours, zoom and full screen stay.

export function followTabs(tabs, onChange) {
  let request;

  async function load(address) {
    request?.abort();
    const { signal } = (request = new AbortController());
    tabs.setAttribute("aria-busy", true);
    const html = await fetch(address, { signal })
      .then((response) => (response.ok ? response.text() : null))
      .catch(() => null);
    if (signal.aborted) return;
    tabs.removeAttribute("aria-busy");
    if (html === null) return location.assign(address);
    if (address !== location.href) history.pushState(null, "", address);
    adopt(new DOMParser().parseFromString(html, "text/html"));
    onChange();
  }

  function adopt(page) {
    for (const part of page.querySelectorAll("[data-per-tab]")) document.getElementById(part.id).replaceWith(part);
    const current = page.querySelector(".tabs [aria-current]").getAttribute("href");
    for (const tab of tabs.children) {
      if (tab.getAttribute("href") === current) tab.setAttribute("aria-current", "page");
      else tab.removeAttribute("aria-current");
    }
  }

  tabs.addEventListener("click", (event) => {
    const tab = event.target.closest("a");
    if (!tab || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    load(tab.href);
  });
  window.addEventListener("popstate", () => load(location.href));
}
