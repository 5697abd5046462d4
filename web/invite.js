// Passing a room's link on. A party's page is on plain http, where browsers offer no share sheet and no new clipboard.

import { element } from "./panels.js";

const COPIED_MS = 1500;

function copy() {
  element("link").select();
  element("copy").textContent = document.execCommand("copy") ? "Copied" : "Selected";
  setTimeout(() => (element("copy").textContent = "Copy"), COPIED_MS);
}

/** The code is for those in the same room, and the share sheet for the rest. */
function share() {
  const url = element("link").value;
  element("qr").src = `/qr/${url.split("/").pop()}`;
  element("qr").hidden = !element("qr").hidden;
  if (element("qr").hidden) return;
  element("qr").scrollIntoView({ block: "nearest" });
  // Closing the sheet counts as an error.
  navigator.share?.({ title: "Pixel Snake", url }).catch(() => {});
}

export function offerInvitations() {
  element("link").addEventListener("focus", () => element("link").select());
  element("copy").addEventListener("click", copy);
  element("share").addEventListener("click", share);
}
