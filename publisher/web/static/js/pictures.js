// The engine's pictures as images.

import { h } from "./dom.js";

/**
 * An image that is ready to be shown, so that it can take another's place without a flash.
 * @param {Picture} picture @param {string} alt
 */
export async function imageOf(picture, alt = "") {
  const text = atob(picture.png);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  const image = h("img", {
    alt,
    src: URL.createObjectURL(new Blob([bytes], { type: "image/png" })),
  });
  try {
    await image.decode();
  } finally {
    URL.revokeObjectURL(image.src);
  }
  return image;
}

/**
 * How many pixels to ask for. On a coarse screen, more than it has keep thin lines even.
 * @param {number} width @param {number} height
 */
export const pixelsFor = (width, height) =>
  [width, height].map((side) =>
    Math.round(Math.min(4000, Math.max(16, side * Math.max(1.5, devicePixelRatio)))),
  );
