// Turns a word, a picture or painted cells into the form's `mask`, so the link needs no font or file.

import { blank, decode, encode } from "../bitmap.js";
import { makePainter } from "./painter.js";
import { fromPicture, fromWord } from "./silhouette.js";

const LARGEST_FILE = 20 * 1024 * 1024;
const TYPING_PAUSE = 300;
const attached = new WeakSet();
// What was last made here, and the size before it, for when another shape is tried in between.
let made = null;
let sizeBefore = null;

const sizeOf = ({ elements }) => [elements.width?.value, elements.height?.value];
const setSize = ({ elements }, size) => ([elements.width.value, elements.height.value] = size);

export function attach(form, live) {
  const editor = form.querySelector("#mask-editor");
  if (!editor || attached.has(editor)) return;
  attached.add(editor);
  const find = (name) => editor.querySelector(`#mask-${name}`);
  const side = (name) => Math.min(Math.max(Number(form.elements[name]?.value) || 20, 5), 100);
  const canvas = editor.querySelector("canvas");
  const painter = makePainter(canvas, editor.dataset, send);

  function send(bitmap) {
    find("trouble").textContent = "";
    form.elements.mask.value = encode(bitmap);
    made = { mask: form.elements.mask.value, word: find("word").value, size: sizeOf(form) };
    live.send();
  }

  function use(bitmap) {
    painter.show(bitmap);
    send(bitmap);
  }

  // The size follows the shape's proportions, with enough cells for a letter to be read.
  function useSilhouette(bitmap) {
    if (!bitmap) return (find("trouble").textContent = editor.dataset.empty);
    sizeBefore ??= sizeOf(form);
    const ratio = bitmap.width / bitmap.height;
    const width = ratio < 1 ? Math.min(28 * ratio ** 0.25, 100 * ratio) : Math.min(28 * ratio ** 0.75, 100);
    form.elements.width.value = Math.max(Math.round(width), 5);
    form.elements.height.value = Math.min(Math.max(Math.round(form.elements.width.value / ratio), 5), 100);
    use(bitmap);
  }

  let timer;
  find("word").addEventListener("input", ({ target }) => {
    clearTimeout(timer);
    if (target.value.trim()) timer = setTimeout(() => useSilhouette(fromWord(target.value.trim())), TYPING_PAUSE);
  });
  find("picture").addEventListener("change", async ({ target: { files } }) => {
    if (!files[0]) return;
    if (files[0].size > LARGEST_FILE) return (find("trouble").textContent = editor.dataset.tooLarge);
    await fromPicture(files[0]).then(useSilhouette, () => (find("trouble").textContent = editor.dataset.unreadable));
  });
  find("invert").addEventListener("click", () => {
    use({ ...painter.bitmap, pixels: painter.bitmap.pixels.map((pixel) => 1 - pixel) });
  });
  find("clear").addEventListener("click", () => use(blank(side("width"), side("height"))));

  // Back and Forward change the mask from outside.
  form.addEventListener("updated", () => {
    const shown = editor.isConnected && decode(form.elements.mask.value);
    if (!shown || encode(shown) === encode(painter.bitmap) || canvas.matches(":active")) return;
    painter.show(shown);
    find("word").value = "";
  });
  // This runs before the form is sent, so a plain shape gets the size that it had.
  form.addEventListener(
    "input",
    ({ target }) => {
      if (!editor.isConnected || target.name !== "shape" || !sizeBefore) return;
      if (String(sizeOf(form)) === String(made.size)) setSize(form, sizeBefore);
      sizeBefore = null;
    },
    { capture: true },
  );

  const given = form.elements.mask.value;
  painter.show(decode(given) ?? blank(side("width"), side("height")));
  if (given) return;
  // Something to see at once, instead of a message that nothing is there yet.
  find("word").value = made?.word ?? "ABC";
  if (!made) return useSilhouette(fromWord(find("word").value));
  sizeBefore = sizeOf(form);
  setSize(form, made.size);
  use(decode(made.mask));
}
