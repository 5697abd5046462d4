// The server's messages, as in src/protocol and src/scene.

type Direction = "up" | "right" | "down" | "left";
type Square = [number, number];

interface Figure {
  body: Square[];
  trail?: Square[];
  threatened?: boolean;
  heading: Direction;
  moved: Direction | null;
  score: number;
  death: { cause: string; at: Square } | null;
}

interface Territory {
  land: { values: (number | null)[] };
  balls: Square[];
  goal: { "most-land"?: { rounds: number }; level?: { level: number; lives: number; percent: number } };
}

interface Scene {
  tick: number;
  size: [number, number];
  wrap: boolean;
  maze?: string[];
  interval_ms: number;
  snakes: Figure[];
  food: Square[];
  bonus: { at: Square; ticks_left: number } | null;
  territory: Territory | null;
}

interface Delta {
  scene: Scene;
  kept: number[];
  land: [Square, number | null][];
}

interface Choices {
  mode: string;
  speed: string;
  bots: number;
  skill: string;
  maze: string | null;
  custom: Record<string, unknown>;
}

interface RoomState {
  choices: Choices;
  members: { name: string; host: boolean; connected: boolean; seat: number | null; wins: number }[];
  you: number;
  round: {
    names: string[];
    wins: number[];
    count: number | null;
    waiting_for_press: boolean;
    news: string | null;
    verdict: { headline: string; reason: string } | null;
  } | null;
}

type ServerMessage =
  | { type: "welcome"; code: string; link: string; token: string }
  | ({ type: "room" } & RoomState)
  | { type: "snapshot"; number: number; scene: Scene }
  | { type: "delta"; number: number; delta: Delta }
  | { type: "pong"; number: number }
  | { type: "refused" | "closed"; reason: string };

type ClientMessage =
  | { type: "hello"; version: number; name: string; token: string | null }
  | { type: "turn"; direction: Direction }
  | { type: "configure"; choices: Choices }
  | { type: "start" }
  | { type: "ping"; number: number };

interface LiveMove {
  head: Square;
  heading: Direction;
  length: number;
  score: number;
  food: Square[];
  outputs: number[];
  vetoed: number[];
}

interface LiveSnapshot {
  type: "snapshot";
  tick: number;
  best: number;
  viewers: number;
  vetoes: number;
  scene: Scene & { outcome: "lost" | { won: number } | null };
}

type LiveEvent = LiveSnapshot | { type: "moves"; tick: number; moves: LiveMove[] };
