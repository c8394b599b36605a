/** Stands for the module that wasm-bindgen writes during the build. */
export default function startGame(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;

export function saveNow(): void;
export function writeWaiting(): void;
export function writeFailed(isFull: boolean): void;
export function writtenElsewhere(): void;
export function setReading(isOn: boolean): void;
export function askAsReader(key: string, request: "focus" | "press" | "set", value: number): void;
export function goBack(): void;
export function reportDownload(share: number): void;
export function think(): boolean;
export function deliver(source: "file" | "clipboard" | "link" | "network" | "font", name: string, bytes: Uint8Array): void;
export function conclude(outcome: "copied" | "not-read"): void;
export function hearSocket(id: number, frame?: Uint8Array): void;
