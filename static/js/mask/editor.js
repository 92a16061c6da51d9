// Turns a word, a picture or painted cells into a field's bitmap, such as `mask`, so the link needs no font or file.
// Block letters are set by the server, so the word field has its name only while it holds a new word in those.

import { blank, decode, encode } from "../bitmap.js";
import { sizeIn } from "../form/own-size.js";
import { keep, recall } from "../tab-memory.js";
import { makeCropper } from "./cropper.js";
import { isSameBox, openPicture } from "./cropping.js";
import { leftToTheServer, makeFitting } from "./fit.js";
import { withMargin } from "./margin.js";
import { makePainter } from "./painter.js";
import { fromWord, isSpeltWith } from "./word.js";

const LARGEST_FILE = 20 * 1024 * 1024;
const KEY_PAUSE = 350;
const attached = new WeakSet();

export function attach(live) {
  for (const editor of live.form.querySelectorAll("[data-bitmap]")) {
    if (!attached.has(editor)) makeEditor(live, editor, editor.dataset.bitmap);
    attached.add(editor);
  }
}

function makeEditor(live, editor, fieldName) {
  const { form } = live;
  const bitmapField = () => form.elements[fieldName];
  const find = (name) => editor.querySelector(`#${fieldName}-${name}`);
  const side = (axis) => Math.min(Math.max(Math.round(sizeIn(form)[axis]) || 20, 5), 100);
  const canvas = editor.querySelector("canvas");
  const painter = makePainter(canvas, editor.dataset, use);
  const whileShown = (name, action, settings) => form.addEventListener(name, (event) => editor.isConnected && action(event), settings);
  const shapesMaze = "shapesMaze" in editor.dataset;
  // A shape of one's own keeps its size and start, for when it is chosen again after a plain one.
  const fitting = shapesMaze ? makeFitting(form) : leftToTheServer(form);
  const memory = `own ${fieldName}`;
  const wordsByBitmap = new Map();
  const wordField = find("word");
  const wordOption = wordField.name;
  let hasNewWord = false;
  const cropper = makeCropper(find("crop"), readPicture);
  // The file in the field, its reading, its crop, and the crop that gave each bitmap.
  let chosen = null;

  const held = () => ({ bitmap: bitmapField().value, word: wordField.value, fit: fitting.read(), hasNewWord });

  function keepShape() {
    const shape = held();
    if (!hasNewWord) wordsByBitmap.set(shape.bitmap, shape.word);
    keep(memory, shape);
  }

  function noteWord(isNew) {
    const word = wordField.value.trim();
    hasNewWord = isNew && word !== "";
    if (hasNewWord && isSpeltWith(wordField.dataset.characters, word)) wordField.name = wordOption;
    else wordField.removeAttribute("name");
  }

  function complain(field, text) {
    find("trouble").textContent = text;
    find("found").textContent = "";
    for (const each of editor.querySelectorAll("input")) each.setAttribute("aria-invalid", each === field);
  }

  function take(bitmap) {
    complain(null, "");
    painter.show(bitmap);
    bitmapField().value = encode(bitmap);
  }

  // A picture that is still being read then comes to nothing, and the same file can be chosen again.
  function dropPicture() {
    find("picture").value = "";
    chosen = null;
    cropper.hide();
  }

  function dropNewWord() {
    if (hasNewWord) wordField.value = "";
    noteWord(false);
  }

  function use(bitmap) {
    dropPicture();
    dropNewWord();
    take(bitmap);
    live.send();
  }

  function takeFound(found, field, keepsFit = false) {
    if (!found?.bitmap) return complain(field, editor.dataset.empty);
    if (!keepsFit) fitting.suit(found);
    take(shapesMaze ? found.bitmap : withMargin(found.bitmap));
  }

  function takeWord() {
    if (!hasNewWord) return;
    if (!wordField.name) {
      noteWord(false);
      takeFound(fromWord(wordField.value.trim(), document.documentElement.lang), wordField);
    }
    // The editor may be gone by the time of the answer.
    keep(memory, held());
  }

  function takeExample() {
    const { size, start, [fieldName]: text } = JSON.parse(wordField.dataset.example);
    fitting.suit({ size: size.split("x"), start, outline: "steps" });
    take(decode(text));
  }

  function showPicture(picture) {
    const [box, fill] = [chosen.box ?? picture.found ?? picture.whole, find("fill").checked];
    const bitmap = picture.shapeIn(box, fill);
    cropper.show(picture, box);
    if (!bitmap && !isSameBox(box, picture.whole)) return complain(null, editor.dataset.emptyCrop);
    takeFound({ bitmap }, find("picture"), chosen.hasOwnFit);
    if (!bitmap) return;
    chosen.crops.set(bitmapField().value, { picture, box, fill });
    wordField.value = "";
    find("found").textContent = picture.found && isSameBox(box, picture.found) ? editor.dataset.foundFigure : editor.dataset.found;
  }

  async function usePicture(byKey) {
    const [field, turn] = [find("picture"), (chosen.turn = Symbol())];
    const { file } = chosen;
    const isStillChosen = () => chosen?.turn === turn;
    if (file.size > LARGEST_FILE) complain(field, editor.dataset.tooLarge);
    else {
      const reading = (chosen.reading ??= openPicture(file));
      if (byKey) await new Promise((resolve) => setTimeout(resolve, KEY_PAUSE));
      await reading.then(
        (picture) => isStillChosen() && showPicture(picture),
        () => isStillChosen() && complain(field, editor.dataset.unreadable),
      );
    }
    // A picture or a crop that was chosen meanwhile sends the form itself.
    if (isStillChosen() || !chosen) live.send();
  }

  // Back and Forward bring a shape's crop along.
  function showCropOf(bitmap) {
    const crop = chosen?.crops.get(bitmap);
    if (!crop) return cropper.hide();
    [chosen.box, find("fill").checked] = [crop.box, crop.fill];
    cropper.show(crop.picture, crop.box);
  }

  wordField.addEventListener("input", ({ target }) => {
    noteWord(true);
    complain(null, "");
    dropPicture();
    live.sendAfterPause(target);
  });
  whileShown("sending", takeWord);
  function readPicture(box, { byKey } = {}) {
    const [file] = find("picture").files;
    if (file !== chosen?.file) {
      chosen = file ? { file, crops: new Map() } : null;
      cropper.hide();
    }
    if (!file) return complain(null, "");
    if (box) chosen.box = box;
    dropNewWord();
    form.setAttribute("data-stale", "");
    live.waitFor(usePicture(byKey));
  }
  for (const name of ["picture", "fill"]) find(name).addEventListener("change", () => readPicture());
  // A picture brings a size, a start and an outline, but another crop of it leaves those that were set since.
  for (const name of ["input", "submit"]) {
    whileShown(name, ({ target, submitter }) => {
      if (chosen?.crops.size && (submitter ?? target).closest("#size, [name=start], [name=outline]")) chosen.hasOwnFit = true;
    });
  }
  whileShown("click", ({ target }) => {
    if (target.closest("button")?.name !== `${fieldName}_silhouette`) return;
    dropNewWord();
    dropPicture();
    complain(null, "");
  });
  find("invert").addEventListener("click", () => {
    use({ ...painter.bitmap, pixels: painter.bitmap.pixels.map((pixel) => 1 - pixel) });
  });
  find("clear").addEventListener("click", () => use(blank(side(0), side(1))));

  // Block letters, Back, Forward and a ready shape change the bitmap from outside.
  whileShown("updated", () => {
    const isRefused = editor.querySelector(`#${wordOption}-error`).textContent !== "";
    if (hasNewWord && !isRefused) wordsByBitmap.set(bitmapField().value, wordField.value);
    const shown = decode(bitmapField().value);
    const isOther = shown && encode(shown) !== encode(painter.bitmap) && !canvas.matches(":active");
    if (isOther) {
      painter.show(shown);
      showCropOf(bitmapField().value);
    }
    if (isOther || hasNewWord) {
      complain(isRefused ? wordField : null, "");
      if (!isRefused) wordField.value = wordsByBitmap.get(bitmapField().value) ?? "";
    }
    noteWord(hasNewWord && isRefused);
    keepShape();
  });
  // What was typed belongs to the page that is left.
  addEventListener("popstate", () => {
    // A link to a field is a step too.
    if (!hasNewWord || location.hash) return;
    wordField.value = wordsByBitmap.get(bitmapField().value) ?? "";
    noteWord(false);
    complain(null, "");
  });
  // This runs before the form is sent.
  whileShown("input", ({ target }) => target.matches("[name=shape][value=custom]") && fitting.write(recall(memory).fit), { capture: true });

  const [given, kept] = [bitmapField().value, recall(memory)];
  if (given) painter.show(decode(given) ?? blank(side(0), side(1)));
  // On a slow line, a word can be typed before this script is there.
  noteWord(true);
  if (hasNewWord) return live.send();
  const bitmap = kept && decode(kept.bitmap);
  if (bitmap && (!given || kept.bitmap === given)) {
    wordField.value = kept.word;
    noteWord(kept.hasNewWord);
  }
  // Something to see at once, instead of a message that nothing is there yet.
  if (!given && bitmap) {
    fitting.write(kept.fit);
    take(bitmap);
  } else if (!given) takeExample();
  keepShape();
  if (!given || hasNewWord) live.send();
}
