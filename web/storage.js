// The game's files, as entries of localStorage. Each call throws if the browser blocks that.

import { saveNow, writeWaiting } from "./tilefall.js";

/** Other games may share the host, and so its storage. */
const PREFIX = "tilefall/";

// A timer could wait for a minute in a hidden page.
const { port1, port2 } = new MessageChannel();
port1.onmessage = () => writeWaiting();

export const storage = {
  /** @param {string} folder */
  names(folder) {
    const start = `${PREFIX}${folder}/`;
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(start))
      .map((key) => key.slice(start.length));
  },
  /** @param {string} path */
  size: (path) => localStorage.getItem(PREFIX + path)?.length ?? 0,
  /** @param {string} path */
  read: (path) => localStorage.getItem(PREFIX + path) ?? undefined,
  /**
   * @param {string} path
   * @param {string} text
   */
  write: (path, text) => localStorage.setItem(PREFIX + path, text),
  /** @param {string} path */
  remove: (path) => localStorage.removeItem(PREFIX + path),
  writeSoon: () => port2.postMessage(undefined),
  /** @param {unknown} error */
  meansFull: (error) => error instanceof DOMException && error.name === "QuotaExceededError",
};

/** A hidden page gets no more frames, and may be closed without warning. */
export function saveWhenLeft() {
  addEventListener("pagehide", () => saveNow());
  document.addEventListener("visibilitychange", () => document.hidden && saveNow());
}
