/** Stands for the module that wasm-bindgen writes during the build. */
export default function startGame(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
