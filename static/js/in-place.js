// Goes to another address of the same page without leaving it, since leaving would end full screen.

// `adopt` gets the new page. Returns the function that follows a clicked link, which is busy meanwhile.
export function inPlace(adopt) {
  let shown = location.search;
  let request, busy;

  async function load(address, link) {
    cancel();
    const { signal } = (request = new AbortController());
    (busy = link)?.setAttribute("aria-busy", true);
    const answer = await fetch(address, { signal })
      .then(async (response) => response.ok && { url: response.url, html: await response.text() })
      .catch(() => null);
    if (signal.aborted) return;
    link?.removeAttribute("aria-busy");
    if (!answer) return location.assign(address);
    if (link && answer.url !== location.href) history.pushState(null, "", answer.url);
    shown = location.search;
    adopt(new DOMParser().parseFromString(answer.html, "text/html"));
  }

  function cancel() {
    request?.abort();
    busy?.removeAttribute("aria-busy");
  }

  addEventListener("popstate", () => (location.search === shown ? cancel() : load(location.href)));
  return (event, link) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    load(link.href, link);
  };
}
