// The practice room in the page: painting by touch, its link, and what outlasts a reload.

import assert from "node:assert/strict";

import { PHONE, browserTest } from "./visit.js";

/** @typedef {import("./visit.js").Visit} Visit */

/**
 * Plays the position to see its rows, and goes back to painting.
 * @param {Visit} visit
 */
async function paintedRows(visit) {
  await visit.click("Practice(Play)");
  const { state } = await visit.screen("play");
  await visit.click("Game(Paint)");
  await visit.screen("practice");
  return state.board;
}

browserTest("a painted position outlasts a reload, and its link opens in another tab", PHONE, async (visit) => {
  await visit.prepare("navigator.clipboard.writeText = async (text) => void (window.copied = text)");
  await visit.open();
  await visit.tap("Navigate(Open(Practice))");
  await visit.tap("Room(Clear)");
  const [x, y] = await visit.placeOf("PaintArea");
  await visit.caughtUp();
  await visit.stroke([x - 4, y + 4], [x - 150, y + 4]);
  const rows = await paintedRows(visit);
  assert.deepEqual([rows[0], rows.length], ["IIIII.....", 10]);

  await visit.until((report) => report.written);
  await visit.reload();
  await visit.started();
  await visit.tap("Navigate(Open(Practice))");
  assert.deepEqual(await paintedRows(visit), rows);
  await visit.click("KeepDialog");
  await visit.click("Keep(CopyLink)");
  const link = await visit.waitFor("window.copied");
  await visit.click("Room(Mirror)");
  assert.equal((await paintedRows(visit))[0], ".....IIIII");

  const other = await visit.inAnotherTab();
  await other.goto(link);
  await other.started();
  assert.deepEqual(await paintedRows(other), rows);
  assert.equal(await other.evaluate("location.hash"), "", "a reload would open the link again");
});
