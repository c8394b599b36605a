// The figures of docs/reference/performance.md that only a page can give. It is no test: it prints, and judges nothing.

import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";

import { SMALL, inBrowser } from "./visit.js";

const WATCHED_MS = 15_000;
const MOVE_MS = 250;

/** Notes each frame with whether it saved, and each slice of thinking or writing between frames. */
const METER = `{
  window.frames_ = [];
  window.slices = [];
  window.hasSaved = false;
  window.tilefallWatchFrame = (ms) => { frames_.push({ ms, hasSaved }); hasSaved = false; };
  const { set } = Object.getOwnPropertyDescriptor(MessagePort.prototype, "onmessage");
  Object.defineProperty(MessagePort.prototype, "onmessage", { set(work) {
    const timed = (event) => { const start = performance.now(); work(event); slices.push(performance.now() - start); };
    set.call(this, /thinking.js|storage.js/.test(new Error().stack) ? timed : work);
  } });
}`;

const NOTE_SAVES = `{
  const { writeSoon } = tilefallStorage;
  tilefallStorage.writeSoon = () => { hasSaved = true; writeSoon(); };
}`;

/** @typedef {{ frames: { ms: number, hasSaved: boolean }[], slices: number[], seconds: number }} Watched */

/**
 * @param {import("./visit.js").Visit} visit
 * @param {(beat: number) => Promise<unknown>} act
 * @returns {Promise<Watched>}
 */
async function watch(visit, act = async () => {}) {
  const start = await visit.page.evaluate("frames_.length = slices.length = 0, performance.now()");
  for (let beat = 0; beat < WATCHED_MS / MOVE_MS; beat++) await Promise.all([act(beat), sleep(MOVE_MS)]);
  return visit.page.evaluate(`({ frames: frames_, slices, seconds: (performance.now() - ${start}) / 1000 })`);
}

/** @param {number[]} times */
function summary(times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (/** @type {number} */ share) => sorted[Math.ceil(share * sorted.length) - 1]?.toFixed(1);
  return `median ${at(0.5)}, 99th percentile ${at(0.99)}, longest ${at(1)} ms of ${sorted.length}`;
}

/**
 * @param {string} name
 * @param {Watched} watched
 */
function print(name, { frames, slices }) {
  console.log(`${name.padEnd(24)}${summary(frames.map(({ ms }) => ms))}`);
  if (slices.length) console.log(`${"  slices between frames".padEnd(24)}${summary(slices)}`);
}

/** Returns the seconds from asking for the page, with nothing cached, to a home screen that takes input. */
async function coldStart() {
  let seconds = 0;
  await inBrowser({ ...SMALL, deviceScaleFactor: 1 }, async (visit) => {
    visit.host.send = (file, body, reply) => (file.endsWith(".js") ? reply.setHeader("Content-Encoding", "gzip").end(gzipSync(body)) : reply.end(body));
    await visit.devtools.send("Network.enable");
    await visit.devtools.send("Network.emulateNetworkConditions", { offline: false, latency: 20, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 });
    const start = performance.now();
    await visit.open();
    seconds = (performance.now() - start) / 1000;
  });
  return seconds;
}

const starts = [];
for (let run = 0; run < 5; run++) starts.push(await coldStart());
console.log(`${"cold start at 10 Mbit/s".padEnd(24)}${starts.toSorted((a, b) => a - b).map((seconds) => seconds.toFixed(1)).join(", ")} s`);
if (process.argv.includes("start")) process.exit();

await inBrowser({ ...SMALL, deviceScaleFactor: 1 }, async (visit) => {
  await visit.page.addInitScript(METER);
  const stir = (/** @type {number} */ beat) => visit.page.mouse.move(1 + (beat % 2), 1);
  const slide = (/** @type {number} */ beat) => visit.press(["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowDown"][beat % 4]);
  /** The first round lets the browser optimise the code. @type {typeof watch} */
  const watchWarm = async (...what) => (await watch(...what), watch(...what));

  await visit.open("?game=2048&size=5&seed=1");
  print("no bot", await watchWarm(visit, slide));
  await visit.open("?game=2048&size=5&seed=2&bot=expectimax");
  print("bot", await watchWarm(visit));

  await visit.open("?game=2048&size=8&seed=1&bot=corner");
  await visit.press("Period Period Period Period Period Period");
  await visit.until((report) => report.state.moves > 20_000);
  await visit.page.evaluate(NOTE_SAVES);
  const long = await watchWarm(visit, slide);
  print("no save", { ...long, slices: [], frames: long.frames.filter(({ hasSaved }) => !hasSaved) });
  print("save", { ...long, frames: long.frames.filter(({ hasSaved }) => hasSaved) });

  await visit.open();
  await visit.click("Navigate(Open(Tournament))");
  await visit.pressUntil("ArrowDown", (report) => report.focus === "TournamentSlider(Games)");
  await visit.press("ArrowRight ArrowRight ArrowRight ArrowRight");
  await visit.caughtUp();
  await visit.click("Tournament(Start)");
  print("tournament", await watchWarm(visit));
  await visit.click("Tournament(Stop)");
  print("no tournament", await watchWarm(visit, stir));

  await visit.open();
  await sleep(10_000);
  const { frames, seconds } = await watch(visit);
  console.log(`${"title left alone".padEnd(24)}${(frames.length / seconds).toFixed(2)} frames a second`);
});
