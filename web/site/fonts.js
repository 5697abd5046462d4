// The 2026 look's fonts, which come in the same file as the code that draws them.

/** @type {ArrayBuffer[]} */
let fonts = [];

/** @param {WebAssembly.Module} rest */
export function takeFonts(rest) {
  fonts = WebAssembly.Module.customSections(rest, "font");
}

/** @param {number} place 0 is for the body, and 1 for headings. */
export const font = (place) => new Uint8Array(fonts[place]);
