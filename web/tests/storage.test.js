// What the page keeps, and what goes in and out of it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { PHONE, SMALL, STOP_CLOCK, browserTest, nativeProgram } from "./visit.js";

/** @typedef {import("./visit.js").Visit} Visit */

/** Files that the native game wrote. @param {string} name */
const sample = (name) => fileURLToPath(new URL(`../../tests/samples/v1/${name}`, import.meta.url));

/**
 * Leaves the page, and puts a sample's files where a release kept them.
 * @param {Visit} visit
 * @param {string} name
 */
async function keptByARelease(visit, name) {
  const folder = sample(`../${name}`);
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) => statSync(`${folder}/${path}`).isFile());
  const entries = paths.map((path) => [path, readFileSync(`${folder}/${path}`, "base64")]);
  await visit.leave();
  await visit.page.evaluate((entries) => entries.forEach(([path, text]) => localStorage.setItem(`tilefall/${path}`, text)), entries);
  return entries;
}

/**
 * Plays Blocks to its end, in a tab that has the focus.
 * @param {Visit} visit
 */
async function finishGame(visit) {
  await visit.page.bringToFront();
  if ((await visit.caughtUp()).screen === "pause") await visit.press("Enter");
  await visit.screen("play");
  await visit.pressUntil("Space Space Space Space", (report) => report.state.over);
  return visit.screen("results");
}

/**
 * Jumps to the end of the replay, and compares it with how the game ended natively.
 * @param {Visit} visit
 * @param {string} name
 */
async function expectEnding(visit, name) {
  const { board, score } = JSON.parse(readFileSync(sample(`${name}.json`), "utf8"));
  await visit.screen("watch");
  await visit.press("End");
  const { state, notice } = await visit.until((report) => report.state.over);
  assert.deepEqual([state.board, state.score], [board, score]);
  assert.doesNotMatch(notice ?? "", /result/);
}

browserTest("a tab that is closed at any moment comes back where it was", PHONE, async (visit) => {
  // With the clock stopped no timed save is due, so this rests on the one made as the page goes.
  await visit.page.addInitScript(STOP_CLOCK);
  await visit.open("?game=blocks");
  for (const x of [60, 280, 120]) await visit.stroke([180, 200], [x, 202], [x, 300], [x, 420]);
  await visit.stroke([250, 300]);
  const { state } = await visit.caughtUp();
  assert.notDeepEqual(state.piece, null);

  await visit.open();
  await visit.tap("Navigate(Choose(Blocks))");
  await visit.tap("Modes(Play)");
  assert.deepEqual((await visit.screen("pause")).state, state);
  await visit.tap("Navigate(Open(Settings))");
  await visit.tap("Settings(Tab(Keys))");
  await visit.tap("Settings(OfferPreset(Console))");
  await visit.caughtUp();

  await visit.open("?game=blocks");
  await visit.press("Escape");
  await visit.screen("question");
});

browserTest("a write that still waits for its turn is made as the page goes", SMALL, async (visit) => {
  await visit.open("?game=blocks&seed=1");
  await visit.page.evaluate("tilefallStorage.writeSoon = () => {}");
  await finishGame(visit);
  assert.deepEqual(await visit.page.evaluate("tilefallStorage.names('replays')"), []);
  assert.equal((await visit.open()).games, 1);
});

browserTest("a move is kept even if the database never gets it", SMALL, async (visit) => {
  await visit.open("?game=2048&seed=7");
  await visit.page.evaluate("IDBTransaction.prototype.commit = IDBTransaction.prototype.abort");
  await visit.press("ArrowLeft ArrowDown ArrowRight");
  const { state } = await visit.until((report) => report.state.moves === 3);
  assert.deepEqual((await visit.open("?game=2048")).state, state);
});

browserTest("what a release kept in localStorage moves whole into the database", SMALL, async (visit) => {
  const { page } = visit;
  const entries = await keptByARelease(visit, "v1/data");
  await page.evaluate("localStorage.setItem('another game', 'stays')");
  const { games } = await visit.open();
  assert.equal(games, 4);
  await page.waitForFunction("Object.keys(localStorage).join() === 'another game'");

  assert.equal((await visit.open()).games, games);
  for (const [path, text] of entries.filter(([path]) => !path.startsWith("history"))) {
    assert.equal(await page.evaluate(`btoa(String.fromCharCode(...tilefallStorage.read(${JSON.stringify(path)})))`), text, path);
  }
});

browserTest("a browser is asked to keep a game, and its refusal is told once", SMALL, async (visit) => {
  await visit.page.addInitScript("window.refusesToKeep = true");
  await visit.open("?game=2048");
  await visit.press("Escape");
  await visit.screen("pause");
  assert.equal(await visit.page.evaluate("window.hasAsked"), undefined);
  await visit.press("Escape ArrowLeft ArrowDown ArrowRight q y");
  await visit.page.waitForFunction("tilefallStorage.mayBeErased()");
  assert.equal((await visit.screen("title")).overlay, null, "three moves are not worth it");
  await keptByARelease(visit, "v1/data");
  await visit.open();
  await visit.until((report) => report.overlay === "TransferDialog(Impermanent)");
  await Promise.all([visit.page.waitForEvent("download"), visit.click("Transfer(ExportEverything)")]);

  await visit.open();
  await visit.page.waitForFunction("tilefallStorage.mayBeErased()");
  await visit.click("Navigate(Choose(Twenty48))");
  assert.equal((await visit.screen("modes")).overlay, null);
});

browserTest("a tab takes up the moves that another has made", SMALL, async (first) => {
  await first.open("?game=2048&seed=7");
  await first.press("ArrowLeft ArrowDown ArrowRight Escape");
  await first.until((report) => report.screen === "pause" && report.written);
  const second = await first.inAnotherTab();
  await second.open("?game=2048");
  await second.press("ArrowUp ArrowLeft ArrowDown");
  const { state } = await second.until((report) => report.state.moves === 6);
  await second.page.goto("about:blank");
  await first.page.bringToFront();
  assert.deepEqual((await first.until((report) => report.state.moves === 6)).state, state);
  await first.press("ArrowRight");
  await first.until((report) => report.state.moves === 7);
  assert.equal((await first.open("?game=2048")).state.moves, 7);
  assert.equal(await first.page.evaluate("tilefallStorage.names('saves').length"), 1);
});

browserTest("two tabs keep each other's records", SMALL, async (first) => {
  await first.open("?game=blocks&seed=1");
  await first.press("Escape");
  const second = await first.inAnotherTab();
  await second.open("?game=blocks&seed=2");
  await finishGame(second);
  await second.page.close();
  assert.ok((await finishGame(first)).games >= 1);
  assert.equal((await first.open()).games, 2);
  assert.deepEqual(second.faults, []);
});

browserTest("blocked or full storage gives one notice, and play goes on", SMALL, async (visit) => {
  await visit.page.addInitScript(() => {
    if (!location.search.includes("blocked")) return;
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get() { throw new DOMException("no", "SecurityError"); } });
  });
  await visit.devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(visit.host.url).origin, quotaSize: 1 });
  for (const [query, cause] of [["blocked", "blocks its storage"], ["full", "no room left"]]) {
    await visit.open(`?game=blocks&${query}`);
    await visit.press("Space");
    await visit.until((report, cause) => report.notice?.includes(cause), cause);
    await finishGame(visit);
    await visit.click("Start(Watch(");
    await visit.screen("watch");
  }
});

browserTest("native replays open by link, upload and drop, and go back by download and link", SMALL, async (visit) => {
  const { page } = visit;
  await visit.open(readFileSync(sample("link.txt"), "utf8").replace(/^[^#]*/, "").trim());
  await expectEnding(visit, "link");
  await page.evaluate("location.hash = '#replay=VEZSAQE'");
  await visit.until((report) => report.notice?.includes("damaged"));

  await visit.press("Escape");
  await visit.click("Navigate(Open(Replays))");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), visit.click("Transfer(Import)")]);
  await chooser.setFiles(sample("fusion.tfreplay"));
  await expectEnding(visit, "fusion");

  await visit.press("Enter");
  const [download] = await Promise.all([page.waitForEvent("download"), visit.click("Transfer(ExportReplay)")]);
  const [exported, original] = [await download.path(), sample("fusion.tfreplay")].map((file) => execFileSync(nativeProgram(), ["replay", file, "--check"], { encoding: "utf8" }));
  assert.deepEqual(exported, original);

  const data = { items: [], files: [sample("blocks.tfreplay")], dragOperationsMask: 1 };
  for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"])) {
    await visit.devtools.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  }
  await visit.until((report) => report.state.game === "blocks");
  await expectEnding(visit, "blocks");

  await visit.press("Enter");
  await visit.click("Transfer(CopyLink)");
  await visit.until((report) => report.notice === "The link is copied.");
  await visit.press("Escape");
  await visit.screen("replays");
  await page.keyboard.press("Control+KeyV");
  await expectEnding(visit, "blocks");
});

browserTest("everything moves in from the native game, and a game played here checks out there", SMALL, async (visit) => {
  const { page } = visit;
  await visit.open("?game=blocks&seed=3");
  const { state } = await finishGame(visit);
  await visit.click("Start(Watch(");
  await visit.screen("watch");
  await visit.press("Enter");
  const [replay] = await Promise.all([page.waitForEvent("download"), visit.click("Transfer(ExportReplay)")]);
  const native = JSON.parse(execFileSync(nativeProgram(), ["replay", await replay.path(), "--check"], { encoding: "utf8" }));
  assert.deepEqual(native, state);

  await visit.press("Escape");
  await visit.screen("results");
  await visit.click("Game(Quit)");
  await visit.click("Navigate(Open(Settings))");
  await visit.click("Settings(Tab(Data))");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), visit.click("Transfer(Import)")]);
  await chooser.setFiles(sample("everything.tfbackup"));
  await visit.click("Import(Take(Everything))");
  const { games } = await visit.until((report) => report.games > 1);
  const [backup] = await Promise.all([page.waitForEvent("download"), visit.click("Transfer(ExportEverything)")]);

  await page.goto("about:blank");
  await visit.devtools.send("Storage.clearDataForOrigin", { origin: new URL(visit.host.url).origin, storageTypes: "indexeddb,local_storage" });
  assert.equal((await visit.open()).games, 0);
  await visit.click("Navigate(Open(Replays))");
  const [again] = await Promise.all([page.waitForEvent("filechooser"), visit.click("Transfer(Import)")]);
  await again.setFiles(await backup.path());
  await visit.click("Import(Take(Games))");
  await visit.until((report, games) => report.games === games, games);
});
