// These three are defined in index.html.
declare function showFault(id: "no-webgl" | "no-download" | "context-lost" | "crashed"): void;
declare const gameRequest: AbortController;
declare const packedGame: Promise<Response>;

/** Only Chromium makes one. */
interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

interface Navigator {
  keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

interface Window {
  /** What the game calls. */
  tilefallPage: {
    parameter(name: string): string | undefined;
    isTouchFirst(): boolean;
    prefersReducedMotion(): boolean;
    prefersLight(): boolean;
    languages(): string;
    dress(language: string, background: string): void;
    isWatched(): boolean;
    report(json: string): void;
    reportFrame(ms: number): void;
    localTime(seconds: number): Uint32Array;
    typedBy(code: string): string | undefined;
    isFullScreen(): boolean | undefined;
    setFullScreen(wanted: boolean): void;
    started(): void;
    crashed(cause: string): void;
  };
  /** A test defines this before the page loads, to be told what is on screen. */
  tilefallWatch?: (report: unknown) => void;
  /** With that, this is told how long the main schedule of each frame took. */
  tilefallWatchFrame?: (ms: number) => void;
}
