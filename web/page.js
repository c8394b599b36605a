// Downloads the game, starts it, and says so when it cannot go on.

import { blockPageGestures, fitCanvas, largestSurface } from "./canvas.js";
import { download } from "./download.js";
import { followHistory, navigation } from "./navigation.js";
import { carriedFiles, followsLoss, noteDrawing, recoverGraphics, recovery } from "./recovery.js";
import { reader } from "./reader.js";
import { sockets } from "./sockets.js";
import { sound, startSoundOnGesture } from "./sound.js";
import { openStorage, saveWhenLeft, storage } from "./storage.js";
import { startThinking } from "./thinking.js";
import startGame from "./tilefall.js";
import { listenForArrivals, openLink, transfer } from "./transfer.js";

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("game"));
const cover = /** @type {HTMLElement} */ (document.getElementById("cover"));
const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const lightScheme = matchMedia("(prefers-color-scheme: light)");

/** What each key types, where the browser tells. @type {ReadonlyMap<string, string> | undefined} */
let keyboardLayout;

// What src/app/platform/web/ calls.
Object.assign(window, {
  tilefallNavigation: navigation,
  tilefallReader: reader,
  tilefallSockets: sockets,
  tilefallSound: sound,
  tilefallStorage: storage,
  tilefallTransfer: transfer,
  tilefallStartThinking: startThinking,
  tilefallRecovery: recovery,
});
window.tilefallPage = {
  parameter: (name) => new URLSearchParams(location.search).get(name) ?? undefined,
  isTouchFirst: () => matchMedia("(pointer: coarse)").matches,
  prefersReducedMotion: () => reducedMotion.matches,
  prefersLight: () => lightScheme.matches,
  languages: () => navigator.languages.join(" "),
  dress(language, background) {
    document.documentElement.lang = language;
    document.documentElement.style.background = background;
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", background);
  },
  isWatched: () => window.tilefallWatch !== undefined,
  report: (json) => window.tilefallWatch?.(JSON.parse(json)),
  reportFrame: (ms) => window.tilefallWatchFrame?.(ms),
  localTime(seconds) {
    const time = new Date(seconds * 1000);
    return Uint32Array.of(time.getFullYear(), time.getMonth() + 1, time.getDate(), time.getHours(), time.getMinutes());
  },
  typedBy: (code) => keyboardLayout?.get(code),
  isFullScreen: () => (document.fullscreenEnabled ? document.fullscreenElement !== null : undefined),
  setFullScreen(wanted) {
    if (!document.fullscreenEnabled) return;
    const change = wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen();
    change.catch((error) => console.info("Full screen was refused:", error));
  },
  started() {
    // A fault hides the bar, and keeps the cover up.
    cover.hidden = !progress.hidden;
    canvas.focus({ preventScroll: true });
    noteDrawing();
    keepForOffline();
  },
  crashed(cause) {
    console.error(cause);
    // The renderer can trip over a lost context before the browser announces the loss.
    if (canvas.getContext("webgl2")?.isContextLost()) recoverGraphics();
    else showFault("crashed");
  },
};

async function keepForOffline() {
  try {
    await navigator.serviceWorker.register("service-worker.js", { updateViaCache: "none" });
  } catch (error) {
    // Plain HTTP, private windows and some iframes have no service workers. The game plays on.
    console.info("Tilefall will not be available offline:", error);
  }
}

async function main() {
  const limit = largestSurface();
  if (limit === undefined) {
    gameRequest.abort();
    return showFault(followsLoss ? "context-lost" : "no-webgl");
  }
  canvas.addEventListener("webglcontextlost", recoverGraphics);
  blockPageGestures(canvas);
  startSoundOnGesture();

  fitCanvas(canvas, limit);
  const opened = openStorage(carriedFiles);
  // The build writes the bar's end into the page, since a Content-Length may be that of a compressed copy.
  const game = await download((count) => (progress.value += count)).catch((error) => {
    console.error(error);
    showFault("no-download");
  });
  await opened;
  if (!game) return;
  // Only Chromium has it, and not in every iframe. Elsewhere the game learns from each press.
  keyboardLayout = await navigator.keyboard?.getLayoutMap().catch(() => undefined);
  await startGame({ module_or_path: game });
  saveWhenLeft();
  listenForArrivals();
  followHistory(openLink);
}

main().catch((error) => window.tilefallPage.crashed(String(error)));
