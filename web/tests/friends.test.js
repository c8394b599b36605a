// A round between two browsers and a native bot, on the program's own server.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

import { PHONE, SMALL, browserTest, inBrowser, nativeProgram } from "./visit.js";

const SITE = fileURLToPath(new URL("../../dist/web", import.meta.url));

/** @param {string[]} args */
const run = (...args) => spawn(nativeProgram(), args, { stdio: ["ignore", "pipe", "inherit"] });

browserTest("two browsers and a native bot play a round, through a reload", PHONE, async (phone) => {
  const data = mkdtempSync(join(tmpdir(), "tilefall-"));
  const server = run("serve", "--listen", "127.0.0.1:0", "--site", SITE, "--data-dir", data, "--log", "warn");
  const programs = [server];
  try {
    const [address] = await once(createInterface(server.stdout), "line");
    await inBrowser(SMALL, async (desk) => {
      phone.host.url = desk.host.url = `${address}/`;
      await Promise.all([phone.open(), desk.open()]);
      await phone.tap("Navigate(Open(Friends))");
      await phone.tap("Friends(NewRoom)");
      const { link } = (await phone.screen("room")).room;

      await desk.click("Navigate(Open(Friends))");
      await desk.click("Friends(Join)");
      await desk.placeOf("TakeText");
      await desk.page.keyboard.type(link.split("room=")[1].toLowerCase());
      await desk.press("Enter");
      await desk.click("Lobby(Ready)");
      const bot = run("join", link, "--bot", "greedy", "--pace", "0.5", "--rounds", "1");
      const printed = text(bot.stdout);
      programs.push(bot);
      await phone.until((report) => report.room.ready === 2);
      await phone.tap("Lobby(Start)");

      await desk.screen("play");
      await desk.pressUntil("Space", (report) => report.state.pieces >= 2);
      const { state } = await desk.until((report) => report.state.piece && report.state.board.length > 0);
      await phone.until((report, pieces) => report.room.moves[1] >= pieces, state.pieces);
      await desk.reload();
      await desk.started();
      assert.ok((await desk.screen("play")).state.pieces >= state.pieces, "the board was lost");
      // A tab that never was in the room has nothing in its own storage.
      await desk.evaluate("sessionStorage.clear()");
      await desk.goto(link);
      await desk.started();
      assert.ok((await desk.screen("play")).state.pieces >= state.pieces, "the link lost the board");

      await desk.pressUntil("Space", (report) => report.screen !== "play");
      await phone.pressUntil("Space", (report) => report.screen !== "play");
      const [first, second] = await Promise.all([phone, desk].map((visit) => visit.until((report) => report.room.places)));
      assert.deepEqual([first.room.places, first.room.moves], [second.room.places, second.room.moves]);
      assert.deepEqual([first.room.places[2], first.room.forfeits], [1, 0]);
      assert.match(await printed, /^Round 1: fusion versus\n1\. greedy, wins\n2\. \w+ \w+\n3\. \w+ \w+\n$/);
    });
  } finally {
    for (const program of programs) program.kill();
    await once(server, "exit");
    rmSync(data, { recursive: true });
  }
});
