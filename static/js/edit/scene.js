// A scene is a bitmap of floor with a `start` and a `key`. In a link: the bitmap, `.start.key`.
// What follows, such as `.thin`, is for the server to judge, and is only passed on.

import { decode, encode } from "../bitmap.js";

export function readScene(text) {
  const [start, key, ...rest] = text.split(".").slice(2);
  return { ...decode(text), start: Number(start), key: Number(key), rest };
}

export const sceneText = (scene) => [encode(scene), scene.start, scene.key, ...scene.rest].join(".");

// The start and the key stay on floor, and apart. One that stood alone in the rock leaves no hole behind,
// unless that hole is a cell.
export function useTool(scene, tool, square) {
  if (square === scene.start || square === scene.key) return;
  if (tool === "start" || tool === "key") {
    if (!scene.rest.length && isSealed(scene, scene[tool])) scene.pixels[scene[tool]] = 0;
    scene[tool] = square;
  }
  scene.pixels[square] = tool === "fill" ? 0 : 1;
}

function isSealed({ width, pixels }, square) {
  const x = square % width;
  return !(pixels[square - width] || pixels[square + width] || (x > 0 && pixels[square - 1]) || (x < width - 1 && pixels[square + 1]));
}

export function withScene(address, text) {
  const url = new URL(address, location);
  url.searchParams.set("scene", text);
  return url.href;
}
