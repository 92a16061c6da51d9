// Keeps the address and links up with the scene, and asks the server what only it knows.

const STATUS_PAUSE = 80;

const editor = document.getElementById("editor");
let timer, request;

function withScene(address, text) {
  const url = new URL(address, location);
  url.searchParams.set("scene", text);
  return url.href;
}

function putInAddressBar(text) {
  try {
    history.replaceState(null, "", withScene(editor.dataset.address, text));
  } catch {
    // Safari allows only so many changes in a row; this is tried again after the pause.
  }
}

export function publish(text) {
  for (const link of editor.querySelectorAll("[data-follows]")) link.href = withScene(link.href, text);
  document.getElementById("fresh").elements.scene.value = text;
  putInAddressBar(text);
  clearTimeout(timer);
  request?.abort();
  timer = setTimeout(() => {
    putInAddressBar(text);
    showStatus(text);
  }, STATUS_PAUSE);
}

async function showStatus(text) {
  const { signal } = (request = new AbortController());
  const reach = document.getElementById("reach");
  try {
    const { status } = await (await fetch(withScene(editor.dataset.status, text), { signal })).json();
    if (reach.textContent !== status) reach.textContent = status;
  } catch {
    if (!signal.aborted) reach.textContent = editor.dataset.offline;
  }
}

// The server reads the file. Resolves to { scene } or { problem }.
export async function openFile(form, file) {
  const body = new FormData();
  // One byte too many is enough to be refused, however huge the file is.
  body.set("file", file.slice(0, Number(form.dataset.largest) + 1), "maze.scn");
  try {
    const response = await fetch(form.action, { method: "post", body });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    if (response.ok) return { scene: page.getElementById("editor").dataset.scene };
    return { problem: page.getElementById("file-error").textContent };
  } catch {
    return { problem: editor.dataset.offline };
  }
}
