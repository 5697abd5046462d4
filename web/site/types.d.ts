/** What the page does for the shell. `src/browser/host.rs` says what each is for. */
interface Host {
  now(): number;
  calendar(): number[];
  placeCanvas(width: number, height: number, scale: number, left: number, top: number): void;
  paint(pixels: Uint32Array<ArrayBuffer>, left: number, top: number, width: number): void;
  playSound(samples: Float32Array<ArrayBuffer>): void;
  rumble(pad: number, isStrong: boolean): void;
  stored(key: string): string | null;
  storedKeys(): string[];
  store(key: string, text?: string): string | undefined;
  startBots(replay: string, effort: number, needsWeights: boolean): void;
  tellBots(played: Uint32Array): void;
  stopBots(): void;
  makeFile(name: string, kind: number, replay: string, settings: string): void;
  download(name: string, text: string): void;
  chooseFile(): void;
  copy(text: string): void;
  paste(): void;
  shareLink(fragment: string): void;
  goToRooms(): void;
}

type Shell = import("./shell_bg.js").Shell;

/** Does something to the shell, and then shows whatever that has changed. */
type Tell = (action: (shell: Shell) => void) => void;

/** The game's code, in the two parts that it is loaded in. */
interface Code {
  first: WebAssembly.Module;
  rest: Promise<WebAssembly.Module>;
}

type Job =
  | { kind: "bots"; replay: string; effort: number; needsWeights: boolean }
  | { kind: "file"; fileKind: number; replay: string; settings: string };

type ToWorker = { job: Job; first: WebAssembly.Module; rest: WebAssembly.Module } | { played: Uint32Array };

type FromWorker = { moves: Uint32Array; reasons: string } | { percent: number } | { file: Uint8Array<ArrayBuffer> } | { failure: string };
