// The socket to a room, and what is known of that room.

import { recall, remember } from "./storage.js";

const VERSION = 1;
const RETRIES = 20;
const PING_MS = 2000;
const SILENCE_MS = 6000;

export class Connection {
  /** @type {RoomState | null} */ room = null;
  /** @type {Scene | null} */ scene = null;
  /** @type {Scene | null} */ before = null;
  /** @type {number | null} */ ping = null;
  /** @type {WebSocket | null} */ #socket = null;
  /**
   * What this host last sent. The server's answers lag, and a change made to one would undo the rest.
   * @type {RoomState["choices"] | null}
   */
  sentChoices = null;
  /** When the scene came. */
  sceneTime = 0;
  link = "";
  refusal = "";
  failure = "";
  reconnecting = false;
  #number = 0;
  #failures = 0;
  /** When the oldest ping that has had no answer was sent. */
  #awaitedSince = Infinity;

  /**
   * @param {string} code Empty, to open a new room.
   * @param {string} name
   * @param {() => void} changed
   */
  constructor(code, name, changed) {
    this.code = code;
    this.name = name;
    this.changed = changed;
    this.#open();
    setInterval(() => this.#checkPulse(), PING_MS);
  }

  /** @param {ClientMessage} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** @param {RoomState["choices"]} choices */
  configure(choices) {
    this.sentChoices = choices;
    this.send({ type: "configure", choices });
  }

  #open() {
    const path = this.code ? `/ws/${encodeURIComponent(this.code)}` : "/ws";
    const socket = new WebSocket(location.origin.replace(/^http/, "ws") + path);
    this.#socket = socket;
    this.#awaitedSince = performance.now();
    socket.onopen = () => {
      this.send({ type: "hello", version: VERSION, name: this.name, token: recall("sessionStorage", this.code) });
    };
    socket.onmessage = (event) => {
      this.#awaitedSince = Infinity;
      this.#hear(JSON.parse(event.data));
      this.changed();
    };
    socket.onclose = () => this.#retry();
  }

  #checkPulse() {
    if (!this.#socket) return;
    // A phone that changes network is not told that its socket has died.
    if (performance.now() - this.#awaitedSince > SILENCE_MS) return this.#retry();
    this.#awaitedSince = Math.min(this.#awaitedSince, performance.now());
    this.send({ type: "ping", number: Math.round(performance.now()) % 2 ** 31 });
  }

  #retry() {
    if (this.#socket) {
      this.#socket.onclose = this.#socket.onmessage = null;
      this.#socket.close();
      this.#socket = null;
    }
    this.#failures += 1;
    if (!this.link || this.#failures > RETRIES) this.failure ||= "The server cannot be reached.";
    this.reconnecting = !this.failure;
    if (this.reconnecting) setTimeout(() => this.#open(), 250 * Math.min(this.#failures, 8));
    this.changed();
  }

  /** @param {ServerMessage} message */
  #hear(message) {
    switch (message.type) {
      case "welcome":
        ({ code: this.code, link: this.link } = message);
        // A reload comes back to the same room and seat.
        remember("sessionStorage", this.code, message.token);
        history.replaceState(null, "", `/r/${this.code}`);
        this.reconnecting = false;
        this.#failures = 0;
        this.sentChoices = null;
        break;
      case "room":
        this.room = message;
        break;
      case "snapshot":
        this.refusal = "";
        this.#show(message.number, null, message.scene);
        break;
      case "delta":
        if (this.scene && message.number === this.#number + 1) {
          this.#show(message.number, this.scene, patched(this.scene, message.delta));
        } else {
          this.#retry();
        }
        break;
      case "pong":
        this.ping = (Math.round(performance.now()) % 2 ** 31) - message.number;
        break;
      case "refused":
        this.refusal = message.reason;
        this.sentChoices = null;
        break;
      case "closed":
        this.failure = message.reason;
        break;
    }
  }

  /**
   * @param {number} number
   * @param {Scene | null} before
   * @param {Scene} scene
   */
  #show(number, before, scene) {
    this.#number = number;
    this.before = before;
    this.scene = scene;
    this.sceneTime = performance.now();
  }
}

/**
 * @param {Scene} old
 * @param {Delta} delta
 * @returns {Scene}
 */
function patched(old, { scene, kept, land }) {
  scene.snakes.forEach((figure, seat) => figure.body.push(...old.snakes[seat].body.slice(0, kept[seat])));
  if (scene.territory && old.territory) {
    const values = [...old.territory.land.values];
    for (const [[x, y], owner] of land) values[y * scene.size[0] + x] = owner;
    scene.territory.land.values = values;
  }
  return { ...scene, maze: old.maze };
}
