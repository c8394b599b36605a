// Carries replays, backups and a bot's weights between the game and the player's files, clipboard and links.

import { openBox } from "./clipboard-box.js";
import { conclude, deliver, reportDownload } from "./tilefall.js";

/** One byte past the game's own limit, so that it can refuse a file without all of it being read. */
const MOST_BYTES = 64_000_001;
/** Time enough for any browser to have begun the download. */
const DOWNLOAD_PATIENCE_MS = 60_000;
/** The build fills it in. A Content-Length may be that of a compressed copy. */
const NETWORK_BYTES = Number("@NETWORK_BYTES@");
/** A download that brings nothing for this many seconds has failed. */
const STALL_SECONDS = 8;
/** The first screen waits no longer than this for its font. */
const FONT_PATIENCE_MS = 20_000;

/** @param {File} file */
async function deliverFile(file) {
  const bytes = await file.slice(0, MOST_BYTES).arrayBuffer().catch(() => conclude("not-read"));
  if (bytes) deliver("file", file.name, new Uint8Array(bytes));
}

/**
 * @param {"clipboard" | "link"} source
 * @param {string} text
 */
function deliverText(source, text) {
  deliver(source, "", new TextEncoder().encode(text.slice(0, MOST_BYTES)));
}

/**
 * The old way, which also works in an iframe and over plain HTTP.
 * @param {string} text
 */
function copyByCommand(text) {
  const fill = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return isCopied;
}

/**
 * A browser may allow the command only within a press, and the game asks a frame later.
 * @param {string} text
 * @param {string} words
 */
function copyByHand(text, words) {
  const { box, field } = openBox(words, (field) => {
    field.select();
    return document.execCommand("copy");
  });
  Object.assign(field, { value: text, readOnly: true }).select();
  field.addEventListener("copy", (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    conclude("copied");
    box.close();
  });
}

/** @param {string} words */
function pasteByHand(words) {
  // A phone's keyboard can type the clipboard in, with no paste event.
  const { box } = openBox(words, ({ value }) => {
    if (value) deliverText("clipboard", value);
    return value !== "";
  });
  // The page's own listeners hand these to the game.
  for (const type of ["paste", "drop"]) box.addEventListener(type, () => box.close());
}

/** It is kept, since a browser may collect an input that nothing holds while its dialog is open. */
const picker = Object.assign(document.createElement("input"), { type: "file" });
picker.addEventListener("change", () => Array.from(picker.files ?? []).forEach(deliverFile));

export const transfer = {
  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_PATIENCE_MS);
  },
  pickFile() {
    // Or choosing the same file again would be no change.
    picker.value = "";
    try {
      // WebKit has let click() open it only within a gesture's own event, and the game asks a frame later.
      picker.showPicker();
    } catch {
      picker.click();
    }
  },
  isFramed: () => window.top !== window,
  /**
   * @param {string} text
   * @param {string} words Those of the box, in case the clipboard is refused.
   */
  async copy(text, words) {
    try {
      await navigator.clipboard.writeText(text);
      conclude("copied");
    } catch {
      if (copyByCommand(text)) conclude("copied");
      else copyByHand(text, words);
    }
  },
  /** @param {string} words */
  async paste(words) {
    try {
      deliverText("clipboard", await navigator.clipboard.readText());
    } catch {
      pasteByHand(words);
    }
  },
  /** The game takes anything that is not the weights, even nothing, for a failed download. */
  async fetchNetwork() {
    const stop = new AbortController();
    let [received, idleSeconds] = [0, 0];
    const watch = setInterval(() => (++idleSeconds > STALL_SECONDS ? stop.abort() : reportDownload(Math.min(received / NETWORK_BYTES, 1))), 1000);
    const counter = new TransformStream({
      transform(/** @type {Uint8Array} */ chunk, stream) {
        [received, idleSeconds] = [received + chunk.length, 0];
        stream.enqueue(chunk);
      },
    });
    // The browser's own cache could hold on to a wrong answer.
    const bytes = await fetch(new URL("learned.tfweights", import.meta.url), { signal: stop.signal, cache: "no-store" })
      .then((response) => new Response(response.body?.pipeThrough(counter)).arrayBuffer())
      .catch(() => new ArrayBuffer(0));
    clearInterval(watch);
    deliver("network", "", new Uint8Array(bytes));
  },
  /** The game takes anything that is not a font for a failed download, and asks again later. */
  async fetchFont() {
    const bytes = await fetch(new URL("chinese.otf", import.meta.url), { signal: AbortSignal.timeout(FONT_PATIENCE_MS) })
      .then((response) => response.arrayBuffer())
      .catch(() => new ArrayBuffer(0));
    deliver("font", "", new Uint8Array(bytes));
  },
};

/** Hands the game whatever is dropped or pasted. */
export function listenForArrivals() {
  /** @param {DataTransfer | null} data */
  const take = (data) => {
    const text = data?.getData("text/plain");
    if (data?.files.length) Array.from(data.files).forEach(deliverFile);
    else if (text) deliverText("clipboard", text);
  };
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    take(event.dataTransfer);
  });
  document.addEventListener("paste", (event) => take(event.clipboardData));
}

/** @param {string} hash */
export function openLink(hash) {
  if (/^#(replay|position)(=|%3D)/i.test(hash)) deliverText("link", hash);
}
