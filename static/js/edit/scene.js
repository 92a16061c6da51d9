// A scene is a bitmap of floor with a `start` and a `key`. In a link: the bitmap, `.start.key`.

import { decode, encode } from "../bitmap.js";

export function readScene(text) {
  const [start, key] = text.split(".").slice(2).map(Number);
  return { ...decode(text), start, key };
}

export const sceneText = (scene) => `${encode(scene)}.${scene.start}.${scene.key}`;

// The start and the key stay on floor, and apart.
export function useTool(scene, tool, square) {
  if (square === scene.start || square === scene.key) return;
  scene.pixels[square] = tool === "fill" ? 0 : 1;
  if (tool === "start" || tool === "key") scene[tool] = square;
}
