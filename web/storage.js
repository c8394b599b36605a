// The game's files, as entries of localStorage. Each call throws if the browser blocks that.

/** Other games may share the host, and so its storage. */
const PREFIX = "tilefall/";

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
  /** @param {unknown} error */
  meansFull: (error) => error instanceof DOMException && error.name === "QuotaExceededError",
};

/**
 * A hidden page gets no more frames, and may be closed without warning.
 * @param {() => void} save
 */
export function saveWhenLeft(save) {
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", () => document.hidden && save());
}
