// The host's controls in the lobby. The server lists them in the page, as each mode declares them.

import { element } from "./panels.js";
import { makeTwistGrid, showTwists } from "./twists.js";

/** @typedef {RoomState["choices"]} Choices */

/** @type {LobbyMode[]} */
const MODES = JSON.parse(element("modes").textContent ?? "[]");

/** @type {Mode | null} The mode whose controls are on the page. */
let shownMode = null;
/** @type {Choices | null} As they are shown. */
let shown = null;
/** @type {(choices: Choices) => void} */
let send = () => {};

/** @param {(choices: Choices) => void} sendChoices Called whenever the host changes a control. */
export function onChoice(sendChoices) {
  send = sendChoices;
}

/**
 * @param {Choices} choices
 * @param {string} key Such as "speed", or "custom.size" for one in an inner object.
 * @returns {unknown}
 */
function valueAt(choices, key) {
  const [outer, inner] = key.split(".");
  return inner ? Object(choices[outer])[inner] : choices[outer];
}

/**
 * @param {string} key
 * @param {unknown} value
 */
function choose(key, value) {
  if (!shown) return;
  const [outer, inner] = key.split(".");
  const choices = { ...shown, [outer]: inner ? { ...Object(shown[outer]), [inner]: value } : value };
  // One maze takes the place of the other.
  if (key === "maze") choices.own_maze = null;
  if (key === "own_maze") choices.maze = null;
  showChoices(choices);
  send(choices);
}

/**
 * @param {unknown} value
 * @returns {string}
 */
function asText(value) {
  return String(value ?? "");
}

/**
 * @param {LobbyControl} control
 * @returns {HTMLElement}
 */
function makeControl(control) {
  const { key, label, offers, pictures } = control;
  if (pictures.length > 0) return makeTwistGrid(control, (names) => choose(key, names));
  const list = document.createElement("select");
  list.id = key.replace(".", "-");
  list.append(...offers.map((offer) => new Option(offer.label, asText(offer.value))));
  list.addEventListener("change", () => choose(key, offers[list.selectedIndex].value));
  const made = document.createElement("label");
  made.append(label, list);
  return made;
}

const modeControl = makeControl({
  key: "mode",
  label: "Mode",
  offers: MODES.map(({ name, title }) => ({ value: name, label: title, hint: "" })),
  is_set_by_maze: false,
  pictures: [],
});
element("choices").append(modeControl);
element("own-maze-text").addEventListener("change", () => choose("own_maze", element("own-maze-text").value.trimEnd() || null));

/** @param {Choices} choices */
export function showChoices(choices) {
  shown = choices;
  const { controls = [], about = "" } = MODES.find(({ name }) => name === choices.mode) ?? {};
  element("about").textContent = about;
  if (choices.mode !== shownMode) {
    shownMode = choices.mode;
    // The mode's own list stays, so that it keeps the focus.
    while (modeControl.nextSibling) modeControl.nextSibling.remove();
    modeControl.after(...controls.map(makeControl));
  }
  element("mode").value = choices.mode;
  const twists = controls.find(({ pictures }) => pictures.length > 0);
  showTwists(twists, twists && valueAt(choices, twists.key));
  for (const { key, offers, is_set_by_maze } of controls.filter((control) => control !== twists)) {
    const list = element(key.replace(".", "-"));
    const value = asText(valueAt(choices, key));
    // As on the server, a value that this mode lacks counts as the last that it has.
    const isOffered = offers.some((offer) => asText(offer.value) === value);
    const isName = typeof valueAt(choices, key) === "string";
    list.value = isName && !isOffered ? asText(offers[offers.length - 1].value) : value;
    /** @type {HTMLElement} */ (list.parentElement).hidden = is_set_by_maze && Boolean(choices.maze || choices.own_maze);
  }
  element("own-maze").hidden = !controls.some(({ key }) => key === "maze");
  element("own-maze-title").textContent = choices.own_maze ? "A maze of the host's own" : "Use your own maze";
  if (document.activeElement !== element("own-maze-text")) element("own-maze-text").value = asText(choices.own_maze);
}
