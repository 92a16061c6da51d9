// Text that the server's block letters lack, such as an emoji, as a bitmap in the browser's font.

import { blank } from "../bitmap.js";
import { channelsOn, surface } from "./pixels.js";
import { LARGEST_SIDE, above, cropped, unlessEmpty } from "./silhouette.js";

const RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}]/u;
// A letter with its accents, or an emoji with all that is joined to it.
const CHARACTER = /\p{RI}{2}|.(?:\p{M}|\p{Emoji_Modifier}|\u200d.)*/gu;
const SPACES_AND_ACCENTS = /[\s\u0300-\u036f]/g;

export const isSpeltWith = (characters, word) =>
  [...word.toUpperCase().normalize("NFD").replace(SPACES_AND_ACCENTS, "")].every((each) => characters.includes(each));

// With the `start` that suits it; null if it leaves no mark.
export function fromWord(word, language) {
  const capitals = word.replace(/\s+/g, " ").toLocaleUpperCase(language);
  const start = capitals.match(CHARACTER).length === 1 ? "top" : RIGHT_TO_LEFT.test(word) ? "right" : "left";
  const bitmap = inTheBrowsersFont(capitals);
  return bitmap && { bitmap, start };
}

function inTheBrowsersFont(word) {
  const font = "900 160px 'Arial Black', Arial, sans-serif";
  const measuring = Object.assign(surface(1, 1), { font, letterSpacing: "12px" });
  const pen = surface(Math.ceil(measuring.measureText(word).width) + 120, 320);
  Object.assign(pen, { font, letterSpacing: "12px", lineWidth: 7, lineJoin: "round" });
  pen.strokeText(word, 60, 220); // Bolder than bold: a stroke must hold corridors.
  pen.fillText(word, 60, 220);
  const shape = cropped(above(127, channelsOn(pen)[3]));
  return shape && unlessEmpty(shrinkByVote(shape));
}

function shrinkByVote({ width, height, pixels }) {
  const scale = Math.min(LARGEST_SIDE / Math.max(width, height), 1);
  const bitmap = blank(Math.max(Math.round(width * scale), 1), Math.max(Math.round(height * scale), 1));
  const votes = new Int32Array(bitmap.pixels.length);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const pixel = Math.floor((y * bitmap.height) / height) * bitmap.width + Math.floor((x * bitmap.width) / width);
      votes[pixel] += pixels[y * width + x] ? 2 : -1; // Thin lines win their pixel.
    }
  }
  return { ...bitmap, pixels: Uint8Array.from(votes, (vote) => vote > 0) };
}
