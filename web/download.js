// Reads the game, which index.html has asked for. It comes packed with xz, since hosts such as GitHub Pages offer only gzip.

import { XzReadableStream } from "./xz.js";

/**
 * Unpacks and compiles the game while it arrives.
 * @param {(count: number) => void} onBytes Is told of each part of the packed file.
 * @returns {Promise<WebAssembly.Module>}
 */
export async function download(onBytes) {
  const response = await packedGame;
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status} for the game`);
  const counter = new TransformStream({
    transform(/** @type {Uint8Array} */ chunk, stream) {
      onBytes(chunk.length);
      stream.enqueue(chunk);
    },
  });
  const wasm = new XzReadableStream(response.body.pipeThrough(counter));
  return WebAssembly.compileStreaming(new Response(wasm, { headers: { "Content-Type": "application/wasm" } }));
}
