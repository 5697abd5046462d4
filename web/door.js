// The first panel: finding out whether there is a room, before asking for a name.

import { element } from "./panels.js";
import { recall, remember, tokenFor } from "./storage.js";

/**
 * @param {string} typed A path, a link or a code, as people type them.
 * @returns {string} Empty, if it names no room.
 */
function codeIn(typed) {
  const parts = typed.toLowerCase().split(/[?#]/)[0].split(/[/\s]|%20/);
  const last = parts.filter((part) => part && part !== "r").pop() ?? "";
  return last.replace(/[.,;:!)]+$/, "");
}

/**
 * @param {string} code
 * @returns {Promise<Invitation | null>}
 */
async function ask(code) {
  if (!/^[a-z0-9]*$/.test(code)) return null;
  return (await fetch(code ? `/ws/${code}` : "/ws")).json();
}

/** @param {(code: string, name: string) => void} connect */
export async function openDoor(connect) {
  let code = codeIn(location.pathname);
  const enter = () => {
    remember("localStorage", "name", element("name").value);
    // A room that this page opened has a code by now.
    connect(codeIn(location.pathname) || code, element("name").value);
  };
  element("name").value = recall("localStorage", "name") ?? "";
  element("entry").addEventListener("submit", (event) => {
    event.preventDefault();
    enter();
  });
  element("finder").addEventListener("submit", (event) => {
    event.preventDefault();
    location.assign(`/r/${encodeURIComponent(codeIn(element("code").value))}`);
  });

  element("alone").hidden = Boolean(code) || element("alone").dataset.hasSite !== "true";
  const invitation = await ask(code).catch(() => undefined);
  element("finder").hidden = Boolean(invitation);
  element("elsewhere").hidden = Boolean(invitation) || !code;
  if (invitation === undefined) {
    element("problem").textContent = "The server cannot be reached. Check your network, and reload this page.";
  } else if (invitation) {
    code = invitation.code;
    element("invitation").textContent = `In the room: ${invitation.names.join(", ")}`;
    element("enter").textContent = invitation.names.length > 0 ? `Join ${invitation.names[0]}'s room` : "Join the room";
    element("entry").hidden = false;
    if (tokenFor(code)) enter();
  } else if (code) {
    element("problem").textContent = "There is no such room. It may have closed. Ask its host for the link, or check the code.";
  } else {
    element("entry").hidden = false;
    element("enter").classList.toggle("main", element("alone").hidden === true);
  }
}

/**
 * @param {boolean} isInRoom
 * @param {string} failure
 */
export function showDoor(isInRoom, failure) {
  element("door").hidden = isInRoom;
  element("alone").hidden = true;
  element("finder").hidden = true;
  element("invitation").textContent = "";
  element("problem").textContent = failure;
  element("enter").disabled = !failure;
  element("enter").textContent = failure ? "Join again" : "Connecting";
  element("elsewhere").hidden = !failure;
}
