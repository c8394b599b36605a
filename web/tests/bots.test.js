// Modes, autoplay and tournaments in the page.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

import { PHONE, SMALL, browserTest, nativeProgram } from "./visit.js";

browserTest("one thumb passes a step of the tutorial, and plays today's challenge", PHONE, async (visit) => {
  await visit.open();
  await visit.tap("Choose(Fusion)");
  await visit.tap("Modes(Learn)");
  const { cell } = await visit.screen("play");
  await visit.stroke([100, 300], [100 + 2 * cell + 5, 302]);
  await visit.stroke([120, 200], [122, 280], [124, 380]);
  await visit.until((report) => report.options.endsWith("step=2"));

  // The last second of a leap day, which is already the next day in the east.
  await visit.page.addInitScript("Date.now = () => Date.UTC(2028, 1, 29, 23, 59, 59);");
  const { state } = await visit.open("?game=2048&mode=daily");
  const native = execFileSync(nativeProgram(), ["engine"], { input: '{"new":"2048","seed":202802293}', encoding: "utf8" });
  assert.deepEqual(state.board, JSON.parse(native).board);
});

browserTest("the learned bot is fetched when it is needed, and a failed download is told", SMALL, async (visit) => {
  const fetched = () => visit.page.evaluate(() => performance.getEntriesByType("resource").some(({ name }) => name.endsWith(".tfweights")));
  await visit.page.addInitScript(`{
    const real = fetch;
    window.fetch = (what, ...rest) => (window.isCut && String(what).endsWith(".tfweights") ? Promise.reject(new TypeError("cut")) : real(what, ...rest));
  }`);
  await visit.open("?game=2048&seed=7&bot=corner");
  await visit.until((report) => report.state.moves > 2);
  await visit.press("ArrowLeft");
  await visit.until((report) => !report.autoplay);
  assert.ok(!(await fetched()));

  await visit.open("?game=2048&seed=8");
  await visit.page.evaluate("window.isCut = true");
  await visit.press("b");
  await visit.until((report) => report.notice?.includes("could not be loaded") && !report.autoplay);
  await visit.page.evaluate("window.isCut = false");
  await visit.press("b Period Period Period Period Period Period");
  await visit.until((report) => report.state.moves > 100);
  assert.ok(await fetched());
});

browserTest("a tournament gives the figures that it gives natively", SMALL, async (visit) => {
  await visit.open();
  await visit.click("Open(Tournament)");
  for (const [arena, game] of [["FusionRace", "fusion-race"], ["Twenty48", "2048"]]) {
    await visit.click(`Tournament(Arena(${arena}))`);
    await visit.caughtUp();
    if (game === "2048") {
      // From the tab, down through the players and the options to the number of games.
      while ((await visit.caughtUp()).focus !== "Slider(Games)") await visit.press("ArrowDown");
      await visit.press("ArrowLeft ArrowLeft ArrowLeft ArrowLeft");
    } else {
      await visit.click("Tournament(Enter(2))");
    }
    await visit.caughtUp();
    await visit.click("Tournament(Start)");
    const { tournament } = await visit.until((report, game) => report.tournament?.game === game, game);
    const names = tournament.players.map((/** @type {{name: string}} */ { name }) => name).join(",");
    const native = JSON.parse(execFileSync(nativeProgram(), ["tournament", "--json", "--game", game, "--players", names, "--games", "10"], { encoding: "utf8" }));
    for (const player of [...native.players, ...tournament.players]) delete player.moves_per_second;
    assert.deepEqual(tournament, native);
    await visit.press("Escape");
    await visit.screen("tournament");
  }
});

browserTest("a match against the bot is hinted, lost and reviewed", SMALL, async (visit) => {
  await visit.open("?game=blocks&mode=versus&opponent=6&seed=1");
  await visit.until((report) => report.screen === "play" && report.rival.pieces >= 2);
  await visit.press("h");
  await visit.until((report) => report.has_hint);
  while (!(await visit.caughtUp()).state.over) await visit.press("Space Space Space Space");
  assert.deepEqual((await visit.screen("results")).wins, [0, 3]);
  await visit.click("Review(Open)");
  await visit.until((report) => report.screen === "review" && report.reviewed > 20);
});
