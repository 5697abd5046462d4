// Written by wasm-bindgen from src/browser, but for the next line. A test keeps it up to date.
export function __wbg_set_wasm(exports: WebAssembly.Exports): void;

/* tslint:disable */
/* eslint-disable */

export class Shell {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Losing it pauses the game and stores it, since a hidden tab may be discarded with no warning.
     */
    attention(has_attention: boolean): void;
    botsFailed(cause: string): void;
    /**
     * Draws a frame, if it would differ from the last.
     */
    draw(): void;
    /**
     * When [`Shell::wake`] is next needed, on the host's clock, unless only input will change anything.
     */
    due(): number | undefined;
    /**
     * Shows the controls for fingers, before one has come down.
     */
    expectTouch(): void;
    /**
     * `event` is the type of a pointer event.
     */
    finger(event: string, id: number, x: number, y: number): void;
    fullScreenChanged(is_full: boolean): void;
    hasMusic(): boolean;
    /**
     * With no text, the file was over that limit.
     */
    importFile(name: string, text?: string | null): void;
    /**
     * As JSON: what can be pressed and where, and the board if there is one.
     */
    inspect(): string;
    /**
     * Whether it steers or pauses now, even with Ctrl held.
     */
    isGameKey(code: string): boolean;
    isGameRunning(): boolean;
    isOnTitle(): boolean;
    /**
     * `code` is its place on a US keyboard. Returns whether the key is the game's.
     */
    key(code: string, label: string | null | undefined, is_repeat: boolean): boolean;
    static mostImportBytes(): number;
    mouse(event: string, is_held: boolean, x: number, y: number): void;
    constructor(host: Host, entropy: bigint, has_rooms: boolean, can_fill_screen: boolean);
    nextMusic(): Float32Array | undefined;
    notice(headline: string, detail: string): void;
    /**
     * Returns whether it was meant for the game.
     */
    openLink(link: string): boolean;
    /**
     * Returns whether anything was pressed.
     */
    pad(number: number, is_standard: boolean, buttons: Uint8Array | number[], axes: Float32Array | number[]): boolean;
    pasted(text: string): void;
    /**
     * In the screen's own pixels. It also mends a canvas that has lost its picture.
     */
    resize(width: number, height: number, finger: number): void;
    /**
     * Another tab has written the save.
     */
    saveChanged(): void;
    /**
     * How many percent of a file are made, or nothing once it is done with.
     */
    sharing(kind: number, percent?: number | null): void;
    shortcut(name: "up" | "down" | "confirm" | "undo" | "copy" | "back"): void;
    /**
     * The notice, or else the page and its selected row.
     */
    summary(): string;
    /**
     * From the bots' worker.
     */
    thoughts(moves: Uint32Array | number[], reasons: string): void;
    /**
     * When the next tick is due, unless the last one has still to be drawn.
     */
    tickDue(): number | undefined;
    /**
     * As JSON: the same report as `--perf` writes.
     */
    timing(): string;
    /**
     * What is in the text field, while one is open.
     */
    typedText(): string | undefined;
    /**
     * All of the text field, as it now is.
     */
    typed(text: string): void;
    unplugged(number: number): void;
    /**
     * Brings the app up to now. Input does this first, so a press never lands before its time.
     */
    wake(): void;
    wantsFullScreen(): boolean;
}

export class Thinker {
    free(): void;
    [Symbol.dispose](): void;
    hear(played: Uint32Array | number[]): void;
    constructor(replay: string, effort: number, weights?: string | null);
    takeMoves(): Uint32Array;
    /**
     * As JSON. They are taken whenever the moves are.
     */
    takeReasons(): string;
    /**
     * About one tick. Returns whether there was one to think about.
     */
    think(): boolean;
}

/**
 * `settings` is a save that has nothing else.
 */
export function makeFile(kind: number, replay: string, settings: string, listener: { report(percent: number): void }): Uint8Array;
