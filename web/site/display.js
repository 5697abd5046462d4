// The picture, which has one pixel for each of the screen's, or for a whole square of them.
//
// It is a grid of canvases. A browser copies all of a canvas when any of it changes, and most frames
// change little but the snake's two ends.

import { picture, screen } from "./elements.js";

/** The least side of anything that is pressed, in CSS pixels. */
const FINGER = 44;
const SIDE = 256;

/** @type {CanvasRenderingContext2D[][]} By row, and then by column. */
let grid = [];

/** @type {Host["placePicture"]} */
export function placePicture(width, height, scale, left, top) {
  const starts = (/** @type {number} */ length) => Array.from({ length: Math.ceil(length / SIDE) }, (_, place) => place * SIDE);
  picture.replaceChildren();
  picture.style.transform = `scale(${1 / devicePixelRatio}) translate(${left}px, ${top}px) scale(${scale})`;
  grid = starts(height).map((y) => starts(width).map((x) => {
    const canvas = picture.appendChild(document.createElement("canvas"));
    Object.assign(canvas, { width: Math.min(SIDE, width - x), height: Math.min(SIDE, height - y) });
    Object.assign(canvas.style, { left: `${x}px`, top: `${y}px` });
    return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
  }));
}

/** @type {Host["paint"]} */
export function paint(pixels, left, top, width) {
  const image = new ImageData(new Uint8ClampedArray(pixels.buffer, pixels.byteOffset, pixels.byteLength), width);
  for (let row = Math.floor(top / SIDE); row * SIDE < top + image.height; row++) {
    for (let column = Math.floor(left / SIDE); column * SIDE < left + width; column++) {
      grid[row][column].putImageData(image, left - column * SIDE, top - row * SIDE);
    }
  }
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
  picture.addEventListener("contextrestored", resize, { capture: true });
}
