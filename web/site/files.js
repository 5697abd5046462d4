// What leaves the page and comes into it: files, the clipboard and links.

import { filePicker } from "./elements.js";
import { Shell } from "./shell_bg.js";

/** A download has started by then. */
const REVOKE_MS = 60_000;

/**
 * @param {string} name
 * @param {BlobPart} contents
 * @param {Tell} tell
 */
export function download(name, contents, tell) {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_MS);
  queueMicrotask(() => tell((shell) => shell.notice("Ready", `Your browser has ${name} as a download.`)));
}

/**
 * A page on plain http has no clipboard, and any page may be refused it.
 * @param {string} text
 * @param {Tell} tell
 */
export async function copy(text, tell) {
  const isCopied = await navigator.clipboard?.writeText(text).then(() => true, () => false);
  if (isCopied) tell((shell) => shell.notice("Copied", "Paste it to a friend."));
  else prompt("Copy this:", text);
}

/** @param {Tell} tell */
export async function paste(tell) {
  const text = (await navigator.clipboard?.readText().catch(() => null)) ?? prompt("Paste it here:");
  if (text) tell((shell) => shell.pasted(text));
}

/**
 * @param {string} fragment
 * @param {Tell} tell
 */
export function shareLink(fragment, tell) {
  const url = `${location.origin}${location.pathname}#${fragment}`;
  if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return void copy(url, tell);
  // Closing the sheet is an error too.
  navigator.share({ title: "Pixel Snake", url }).catch((error) => (error.name === "AbortError" ? undefined : copy(url, tell)));
}

/**
 * @param {File | undefined} file
 * @param {Tell} tell
 */
function importFile(file, tell) {
  if (!file) return;
  if (file.size > Shell.mostImportBytes()) return tell((shell) => shell.importFile(file.name));
  // Unlike `file.text()`, this reads what a Windows editor has saved as UTF-16.
  const reader = new FileReader();
  reader.onload = () => tell((shell) => shell.importFile(file.name, String(reader.result)));
  reader.onerror = () => tell((shell) => shell.notice("That file cannot be read", `${file.name}: ${reader.error?.message}`));
  reader.readAsText(file);
}

/** @param {Tell} tell */
export function followFilesAndLinks(tell) {
  filePicker.addEventListener("change", () => {
    importFile(filePicker.files?.[0], tell);
    // So that the same file can be chosen again.
    filePicker.value = "";
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    importFile(event.dataTransfer?.files[0], tell);
  });
  const openLink = () => {
    // Once it is open, a reload should lead to the title, where Continue is.
    if (location.hash) tell((shell) => shell.openLink(location.hash) && history.replaceState(null, "", location.pathname + location.search));
  };
  addEventListener("hashchange", openLink);
  openLink();
}
