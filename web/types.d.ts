// Generated from the Rust types by src/protocol/web_types.rs. Do not edit.

type Direction = "up" | "right" | "down" | "left";

type Square = [number, number];

type Size = [number, number];

type Cause = "wall" | "own-body" | "other-body" | "head-on" | "own-trail" | "trail-cut" | "trail-captured" | "no-land" | "ball" | "boxed-in" | "obstacle" | "twin";

type Death = { cause: Cause,
/**
 * The square that was hit. At the board's edge it is the head's own square.
 */
at: Square, };

type GameEvent = { "kind": "ate", seat: number, at: Square, } | { "kind": "ate-bonus", seat: number, at: Square, } | { "kind": "bonus-placed", at: Square, } | { "kind": "bonus-gone", at: Square, } | { "kind": "captured", seat: number, at: Square, squares: Array<Square>, } | { "kind": "level-cleared", level: number, bonus: number, } | { "kind": "died", seat: number, death: Death, } | { "kind": "picked-up", seat: number, item: Item, } | { "kind": "twisted", twist: Twist, at: Square, } | { "kind": "running-out", seat: number, } | { "kind": "crashed", seat: number, at: Square, } | { "kind": "chain-lost", at: Square, } | { "kind": "exit-opened", at: Square, } | { "kind": "walls-rose", squares: Array<Square>, };

type Outcome = { "won": number } | "lost" | "draw";

type Timer = { left: number, total: number, };

type ItemKind = "food" | "bonus" | "ball" | "poison" | "rubble" | "warp" | "legs" | "second-head" | "beacon" | "lock" | "key" | "skin" | "pivot" | "slow" | "phase" | "trim" | "double" | "reverse" | "fuse" | "outline" | "wall" | "gate" | "exit";

type Item = { kind: ItemKind, at: Square,
/**
 * If it goes by itself.
 */
timer: Timer | null,
/**
 * Those that belong together, such as a key and its lock, have the same number.
 */
pair?: number | null,
/**
 * If it rides on a snake, and does not lie on the floor.
 */
worn_by?: number | null, };

type Bonus = { at: Square,
/**
 * The number of coming ticks on which it can be eaten.
 */
ticks_left: number, };

type Twist = "poison" | "rubble" | "warp" | "runaway" | "flip" | "keys" | "shed" | "mirror" | "dark" | "power-ups";

type Light = { at: Square,
/**
 * In squares. A little more is dimly lit.
 */
radius: number, };

type Rush = { ms_left: number,
/**
 * What the next food is worth.
 */
chain: number, };

type Figure = {
/**
 * Head first. In the territory modes it is the head alone.
 */
body: Array<Square>,
/**
 * Oldest square first.
 */
trail?: Array<Square>,
/**
 * Whether the trail can be cut before it gets home.
 */
threatened?: boolean,
/**
 * Whether a peaceful crash has it stopped.
 */
stopped?: boolean, heading: Direction,
/**
 * The move made on the last tick, a fatal one included.
 */
moved: Direction | null, score: number, death: Death | null, };

type Goal = { "most-land": { rounds: number, } } | { "level": { level: number, lives: number, percent: number, } };

type Land = { size: Size,
/**
 * The owner of each square, in reading order.
 */
values: Array<number | null>, };

type Territory = { land: Land, balls: Array<Square>, goal: Goal, };

type Scene = { tick: number, size: Size, wrap: boolean, maze?: Array<string>, goal?: unknown, interval_ms: number, snakes: Array<Figure>, food: Array<Square>, bonus: Bonus | null,
/**
 * Those of the kinds that have no field of their own.
 */
items?: Array<Item>, twists?: Array<Twist>, lights?: Array<Light>, rush?: Rush | null, territory: Territory | null, outcome: Outcome | null, events: Array<GameEvent>, };

type Delta = {
/**
 * Each body has only its new squares, and the land has no values.
 */
scene: Scene,
/**
 * For each snake, how many squares of its old body follow those.
 */
kept: Array<number>,
/**
 * The squares that changed hands.
 */
land: Array<[Square, number | null]>, };

type Mode = "classic" | "arcade" | "arena" | "duel" | "solo" | "custom" | "rush";

type Offer = { value: unknown, label: string, hint: string, };

type LobbyControl = { key: string, label: string, offers: Array<Offer>, is_set_by_maze: boolean,
/**
 * If any of the offers can be had together, each of which is a list: a picture for each.
 */
pictures: Array<Scene>, };

type LobbyMode = { name: Mode, title: string,
/**
 * How it is played, and by how many.
 */
about: string, controls: Array<LobbyControl>, };

type Verdict = { headline: string, reason: string, };

type MemberState = { name: string, host: boolean, connected: boolean, seat: number | null,
/**
 * In this room, over all of its matches.
 */
wins: number,
/**
 * Whether it is connected, but has stalled or is looking elsewhere.
 */
absent: boolean,
/**
 * Whether a bot has its snake, until its next turn.
 */
bot_steers: boolean,
/**
 * Why its snake is out of the round, in words that are meant for it.
 */
out: string | null, };

type RoundState = {
/**
 * The host may have picked another since it began. The first servers did not send it.
 */
mode: Mode | null,
/**
 * In seat order.
 */
names: Array<string>,
/**
 * The rounds that each of them has won in this room.
 */
wins: Array<number>,
/**
 * The number that the countdown shows.
 */
count: number | null, waiting_for_press: boolean,
/**
 * While nobody is looking.
 */
paused: boolean,
/**
 * Whether a delta is due on every tick.
 */
moving: boolean,
/**
 * Whether only bots are left.
 */
hurried: boolean,
/**
 * A line about a recent event, or else the score to beat.
 */
news: string | null,
/**
 * Once it is over.
 */
verdict: Verdict | null, };

type Placing = { name: string, wins: number,
/**
 * Over all of its rounds. They settle a tie on wins.
 */
points: number,
/**
 * In the latest round.
 */
seat: number | null, };

type Standings = {
/**
 * The wins that take the match. With 0, it never ends.
 */
first_to: number,
/**
 * Best first.
 */
placings: Array<Placing>, };

type NextRound = { "kind": "ready", scene: Scene, names: Array<string>, } | { "kind": "refused", reason: string, };

type Invitation = { code: string,
/**
 * Those in the room, the one who opened it first.
 */
names: Array<string>, };

type RoomState = { choices: { mode: Mode, [key: string]: unknown }, members: Array<MemberState>,
/**
 * The receiver's place in `members`.
 */
you: number,
/**
 * How many more are at the receiver's device. They come next in `members`.
 */
companions: number,
/**
 * The round in play, or the last one.
 */
round: RoundState | null, standings: Standings,
/**
 * Between rounds.
 */
next: NextRound | null, };

type ClientMessage = { "type": "hello", version: number, name: string, token: string | null, } | { "type": "turn", direction: Direction,
/**
 * Which of the people at the sender's device, from 0.
 */
person: number, } | { "type": "presence", here: boolean, seen: number, } | { "type": "add", name: string, } | { "type": "leave", person: number, } | { "type": "skip" } | { "type": "end" } | { "type": "configure", choices: { mode: Mode, [key: string]: unknown }, } | { "type": "start" } | { "type": "ping", number: number, };

type ServerMessage = { "type": "welcome", code: string, link: string, token: string, } | { "type": "room" } & RoomState | { "type": "snapshot", number: number, scene: Scene, } | { "type": "delta", number: number, delta: Delta, } | { "type": "pong", number: number, } | { "type": "refused", reason: string, } | { "type": "closed", reason: string, };

type LiveMove = { head: Square, heading: Direction, length: number, score: number, food: Array<Square>,
/**
 * In per cent, for left, straight on and right.
 */
outputs: Array<number>,
/**
 * The places of the outputs that the safety check refused.
 */
vetoed: Array<number>, };

type LiveEvent = { "type": "snapshot", tick: number, best: number, viewers: number, vetoes: number, scene: Scene, } | { "type": "moves", tick: number, moves: Array<LiveMove>, };
