// Turns a word, a picture or painted cells into the form's `mask`, so the link needs no font or file.

import { blank, decode, encode } from "../bitmap.js";
import { keep, recall } from "../tab-memory.js";
import { makePainter } from "./painter.js";
import { fromPicture } from "./silhouette.js";
import { fromWord } from "./word.js";

const LARGEST_FILE = 20 * 1024 * 1024;
const attached = new WeakSet();

const sideFields = (form) => [...form.querySelectorAll(".sides input")];
const sizeOf = (form) => sideFields(form).map((field) => field.value);
const setSize = (form, size) => sideFields(form).forEach((field, axis) => (field.value = size[axis] ?? size[0]));

export function attach(live) {
  const { form } = live;
  const editor = form.querySelector("#mask-editor");
  if (!editor || attached.has(editor)) return;
  attached.add(editor);
  const find = (name) => editor.querySelector(`#mask-${name}`);
  const side = (name) => Math.min(Math.max(Math.round(form.elements[name]?.value) || 20, 5), 100);
  const canvas = editor.querySelector("canvas");
  const painter = makePainter(canvas, editor.dataset, use);
  const whileShown = (name, action, settings) => form.addEventListener(name, (event) => editor.isConnected && action(event), settings);
  // A shape of one's own and the plain ones each have their size, for when one is tried after the other.
  let plainSize = null;
  let hasNewWord = false;

  const keepShape = () => keep("own shape", { mask: form.elements.mask.value, word: find("word").value, size: sizeOf(form) });

  function complain(field, text) {
    find("trouble").textContent = text;
    for (const each of editor.querySelectorAll("input")) each.setAttribute("aria-invalid", each === field);
  }

  function take(bitmap) {
    complain(null, "");
    painter.show(bitmap);
    form.elements.mask.value = encode(bitmap);
  }

  // A picture that is still being read then comes to nothing, and the same file can be chosen again.
  const dropPicture = () => (find("picture").value = "");

  function use(bitmap) {
    dropPicture();
    take(bitmap);
    live.send();
  }

  // The size follows the shape's proportions, with enough cells for a letter to be read.
  function takeSilhouette(bitmap, field) {
    if (!bitmap) return complain(field, editor.dataset.empty);
    const ratio = bitmap.width / bitmap.height;
    const width = Math.max(Math.round(ratio < 1 ? Math.min(28 * ratio ** 0.25, 100 * ratio) : Math.min(28 * ratio ** 0.75, 100)), 5);
    setSize(form, [width, Math.min(Math.max(Math.round(width / ratio), 5), 100)]);
    take(bitmap);
  }

  function takeWord() {
    const word = find("word").value.trim();
    if (hasNewWord && word) takeSilhouette(fromWord(word), find("word"));
    else if (hasNewWord) complain(null, "");
    hasNewWord = false;
  }

  async function usePicture(field) {
    const [file] = field.files;
    const isStillChosen = () => field.files[0] === file;
    if (file.size > LARGEST_FILE) complain(field, editor.dataset.tooLarge);
    else {
      await fromPicture(file).then(
        (bitmap) => isStillChosen() && takeSilhouette(bitmap, field),
        () => isStillChosen() && complain(field, editor.dataset.unreadable),
      );
    }
    // A picture that was chosen meanwhile sends the form itself.
    if (isStillChosen() || !field.files[0]) live.send();
  }

  find("word").addEventListener("input", ({ target }) => {
    hasNewWord = true;
    dropPicture();
    live.sendAfterPause(target);
  });
  whileShown("sending", takeWord);
  find("picture").addEventListener("change", ({ target }) => {
    if (!target.files[0]) return complain(null, "");
    form.setAttribute("data-stale", "");
    live.waitFor(usePicture(target));
  });
  find("invert").addEventListener("click", () => {
    use({ ...painter.bitmap, pixels: painter.bitmap.pixels.map((pixel) => 1 - pixel) });
  });
  find("clear").addEventListener("click", () => use(blank(side("width"), side("height"))));

  // Back and Forward change the mask from outside.
  whileShown("updated", () => {
    const shown = decode(form.elements.mask.value);
    if (shown && encode(shown) !== encode(painter.bitmap) && !canvas.matches(":active")) {
      painter.show(shown);
      find("word").value = "";
    }
    keepShape();
  });
  // This runs before the form is sent.
  whileShown(
    "input",
    ({ target }) => {
      if (target.name !== "shape") return;
      const preset = form.querySelector(".sizes [aria-pressed=true]")?.dataset.side;
      const plain = preset ? [preset] : (plainSize ?? sideFields(form).map((field) => field.placeholder));
      setSize(form, target.value === "custom" ? recall("own shape").size : plain);
    },
    { capture: true },
  );

  const [given, kept] = [form.elements.mask.value, recall("own shape")];
  if (given) {
    painter.show(decode(given) ?? blank(side("width"), side("height")));
    if (kept?.mask === given) find("word").value = kept.word;
    return keepShape();
  }
  // Something to see at once, instead of a message that nothing is there yet.
  plainSize = sizeOf(form);
  const bitmap = kept && decode(kept.mask);
  find("word").value = bitmap ? kept.word : "ABC";
  if (bitmap) {
    setSize(form, kept.size);
    take(bitmap);
  } else takeSilhouette(fromWord("ABC"));
  keepShape();
  live.send();
}
