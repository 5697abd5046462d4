export const screen = /** @type {HTMLElement} */ (document.getElementById("screen"));
export const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("canvas"));
export const textField = /** @type {HTMLInputElement} */ (document.getElementById("text"));
export const filePicker = /** @type {HTMLInputElement} */ (document.getElementById("file"));
export const summary = /** @type {HTMLElement} */ (document.getElementById("summary"));
export const message = /** @type {HTMLElement} */ (document.getElementById("message"));
