// Finds the shape in a word or a picture, as a bitmap cropped to it.

import { blank } from "../bitmap.js";

const WORKING_SIZE = 600;
const LARGEST_SIDE = 100;

function surface(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d", { willReadFrequently: true });
}

export function fromWord(word) {
  const font = "900 160px 'Arial Black', Arial, sans-serif";
  const measuring = Object.assign(surface(1, 1), { font, letterSpacing: "12px" });
  const pen = surface(Math.ceil(measuring.measureText(word).width) + 120, 320);
  Object.assign(pen, { font, letterSpacing: "12px", lineWidth: 7, lineJoin: "round" });
  pen.strokeText(word, 60, 220); // Bolder than bold: a stroke must hold corridors.
  pen.fillText(word, 60, 220);
  return silhouette(pen, (image) => (index) => image[4 * index + 3] > 127);
}

export async function fromPicture(file) {
  const picture = new Image();
  picture.src = URL.createObjectURL(file);
  try {
    await picture.decode();
  } finally {
    URL.revokeObjectURL(picture.src);
  }
  const scale = WORKING_SIZE / Math.max(picture.width, picture.height);
  const pen = surface(Math.ceil(picture.width * scale), Math.ceil(picture.height * scale));
  pen.drawImage(picture, 0, 0, pen.canvas.width, pen.canvas.height);
  return silhouette(pen, standsOut);
}

// The background is what the picture's edge mostly is: see-through, or some colour, light or dark.
function standsOut(image, width, height) {
  const count = width * height;
  let seeThrough = 0;
  for (let index = 0; index < count; index++) seeThrough += image[4 * index + 3] < 128;
  if (seeThrough > count / 50) return (index) => image[4 * index + 3] > 127;

  const edge = [];
  for (let x = 0; x < width; x++) edge.push(x, count - 1 - x);
  for (let y = 0; y < height; y++) edge.push(y * width, count - 1 - y * width);
  const median = (channel) => edge.map((index) => image[4 * index + channel]).sort((a, b) => a - b)[edge.length >> 1];
  const [red, green, blue] = [0, 1, 2].map(median);
  const contrast = Float32Array.from({ length: count }, (_, index) =>
    Math.hypot(image[4 * index] - red, image[4 * index + 1] - green, image[4 * index + 2] - blue),
  );
  const strongest = contrast.reduce((most, each) => Math.max(most, each));
  return (index) => contrast[index] > Math.max(0.3 * strongest, 20);
}

function silhouette(pen, chooseTest) {
  const { width, height } = pen.canvas;
  const isShape = chooseTest(pen.getImageData(0, 0, width, height).data, width, height);
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let index = 0; index < width * height; index++) {
    if (!isShape(index)) continue;
    const [x, y] = [index % width, Math.floor(index / width)];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  if (right < 0) return null;
  const [across, down] = [right + 1 - left, bottom + 1 - top];
  const scale = Math.min(LARGEST_SIDE / Math.max(across, down), 1);
  const bitmap = blank(Math.max(Math.round(across * scale), 1), Math.max(Math.round(down * scale), 1));
  const votes = new Int32Array(bitmap.pixels.length);
  for (let y = 0; y < down; y++) {
    for (let x = 0; x < across; x++) {
      const pixel = Math.floor((y * bitmap.height) / down) * bitmap.width + Math.floor((x * bitmap.width) / across);
      votes[pixel] += isShape((top + y) * width + left + x) ? 2 : -1; // Thin lines win their pixel.
    }
  }
  bitmap.pixels = Uint8Array.from(votes, (vote) => vote > 0);
  return bitmap.pixels.includes(1) ? bitmap : null;
}
