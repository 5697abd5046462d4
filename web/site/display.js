// The canvas, which has one pixel for each of the screen's, or for a whole square of them.

import { canvas, screen } from "./elements.js";

/** The least side of anything that is pressed, in CSS pixels. */
const FINGER = 44;

const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));

/** @type {Host["placeCanvas"]} */
export function placeCanvas(width, height, scale, left, top) {
  Object.assign(canvas, { width, height });
  // A length in CSS would be rounded, and a transform is not.
  canvas.style.transform = `scale(${1 / devicePixelRatio}) translate(${left}px, ${top}px) scale(${scale})`;
}

/** @type {Host["paint"]} */
export function paint(pixels, left, top, width) {
  const bytes = new Uint8ClampedArray(pixels.buffer, pixels.byteOffset, pixels.byteLength);
  context.putImageData(new ImageData(bytes, width), left, top);
}

/**
 * @param {MouseEvent} event
 * @returns {[number, number]} In the screen's own pixels.
 */
export function pointOf(event) {
  const { left, top } = screen.getBoundingClientRect();
  return [(event.clientX - left) * devicePixelRatio, (event.clientY - top) * devicePixelRatio];
}

/** @param {Tell} tell */
export function followSize(tell) {
  const resize = () => {
    const { width, height } = screen.getBoundingClientRect();
    tell((shell) => shell.resize(width * devicePixelRatio, height * devicePixelRatio, FINGER * devicePixelRatio));
  };
  const followRatio = () => {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followRatio, { once: true });
    resize();
  };
  followRatio();
  new ResizeObserver(resize).observe(screen);
  canvas.addEventListener("contextrestored", resize);
}
