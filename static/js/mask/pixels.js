// Gets pixels out of the browser as channels: red, green, blue and alpha, each { width, height, pixels }.

import { blank } from "../bitmap.js";

export function surface(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d", { willReadFrequently: true });
}

export function channelsOn(pen, width = pen.canvas.width, height = pen.canvas.height) {
  return split(pen.getImageData(0, 0, width, height));
}

// A 2D canvas forgets the colour under see-through pixels, and WebGL does not. Null where there is no WebGL.
export function channelsWithHiddenColours(image) {
  const gl = document.createElement("canvas").getContext("webgl");
  if (!gl) return null;
  const { width, height } = image;
  const [texture, data] = [gl.createTexture(), new Uint8Array(4 * width * height)];
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.pixelStorei(gl.UNPACK_COLORSPACE_CONVERSION_WEBGL, gl.NONE);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, image);
  gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, data);
  const hasWorked = gl.getError() === gl.NO_ERROR;
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return hasWorked ? split({ width, height, data }) : null;
}

function split({ width, height, data }) {
  return [0, 1, 2, 3].map((offset) => {
    const channel = blank(width, height);
    for (let index = 0; index < width * height; index++) channel.pixels[index] = data[4 * index + offset];
    return channel;
  });
}
