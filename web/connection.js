// The socket to a room, and what is known of that room.

import { keepToken, tokenFor } from "./storage.js";

const VERSION = 1;
const RETRIES = 60;
const PING_MS = 1000;
const HEARTBEAT_MS = 200;
/** With no message for this long, the connection has stalled: while a board moves, and otherwise. */
const [STALL_IN_PLAY_MS, STALL_AT_REST_MS] = [700, 2000];
const SILENCE_MS = 6000;
const REFUSAL_MS = 10_000;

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
  isCutOff = false;
  /** Whether the page shows the board. While it does not, a bot steers, or a lone game waits. */
  isAtBoard = true;
  #isWelcome = false;
  #heardAt = 0;
  #refusedAt = 0;
  /** The last heartbeat. */
  #told = { here: false, time: 0 };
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
    setInterval(() => this.#ping(), PING_MS);
    setInterval(() => this.#beat(), HEARTBEAT_MS);
    document.addEventListener("visibilitychange", () => this.#beat());
  }

  /** @returns {number | null} */
  get seat() {
    return this.room?.members[this.room.you].seat ?? null;
  }

  /** For good, unlike closing the page. */
  leave() {
    this.send({ type: "leave", person: 0 });
    keepToken(this.code, "");
    this.failure = "You have left the room.";
    this.#retry();
  }

  /** @param {ClientMessage} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** @param {RoomState["choices"]} choices */
  configure(choices) {
    this.refusal = "";
    this.sentChoices = choices;
    this.send({ type: "configure", choices });
  }

  #open() {
    const path = this.code ? `/ws/${encodeURIComponent(this.code)}` : "/ws";
    const socket = new WebSocket(location.origin.replace(/^http/, "ws") + path);
    this.#socket = socket;
    this.#awaitedSince = performance.now();
    socket.onopen = () => {
      this.send({ type: "hello", version: VERSION, name: this.name, token: tokenFor(this.code) });
    };
    socket.onmessage = (event) => {
      this.#awaitedSince = Infinity;
      this.#heardAt = performance.now();
      this.isCutOff = false;
      this.#hear(JSON.parse(event.data));
      this.changed();
    };
    socket.onclose = () => this.#retry();
  }

  /** Tells the room whether the player is looking, and notices when it has gone quiet. */
  #beat() {
    if (!this.#isWelcome) return;
    const round = this.room?.round;
    const now = performance.now();
    const hasStalled = now - this.#heardAt > (round?.moving ? STALL_IN_PLAY_MS : STALL_AT_REST_MS);
    const isOldNews = this.refusal !== "" && now - this.#refusedAt > REFUSAL_MS;
    if (isOldNews) this.refusal = "";
    if (isOldNews || hasStalled !== this.isCutOff) {
      this.isCutOff = hasStalled;
      this.changed();
    }
    const hasASnake = Boolean(round && !round.verdict) && this.seat !== null;
    const here = !hasStalled && !document.hidden && (this.isAtBoard || !hasASnake);
    const isDue = (here && hasASnake) || now - this.#told.time > PING_MS;
    if (isDue || here !== this.#told.here) {
      this.#told = { here, time: now };
      this.send({ type: "presence", here, seen: this.#number });
    }
  }

  #ping() {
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
    this.#isWelcome = false;
    // A phone gives a hidden page no network, and that is no reason to give up.
    if (!document.hidden) this.#failures += 1;
    if (!this.link || this.#failures > RETRIES) this.failure ||= "The server cannot be reached.";
    this.isCutOff = true;
    if (!this.failure) setTimeout(() => this.#open(), document.hidden ? PING_MS : 250 * Math.min(this.#failures, 8));
    this.changed();
  }

  /** @param {ServerMessage} message */
  #hear(message) {
    switch (message.type) {
      case "welcome":
        ({ code: this.code, link: this.link } = message);
        keepToken(this.code, message.token);
        history.replaceState(null, "", `/r/${this.code}`);
        this.#isWelcome = true;
        this.#failures = 0;
        this.sentChoices = null;
        break;
      case "room":
        if (message.round?.verdict && !this.room?.round?.verdict) this.refusal = "";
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
        this.#refusedAt = performance.now();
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
