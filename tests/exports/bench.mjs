// Runs an export of tests/bench, and prints what it prints.
// usage: node bench.mjs PLATFORM ENTRY [FILTER]
import { once } from "node:events";
import path from "node:path";
import readline from "node:readline";

import { openInChromium } from "./browser.mjs";
import { linuxComputer, windowsComputer } from "./desktop.mjs";
import { describeShare, sampleChromium, sampleProcess } from "./frame-share.mjs";

const [platform, entry, ...filter] = process.argv.slice(2);
const ARGS = ["--fixed-fps", "60", "--", "res://tests/bench", ...filter];
const SUMMARY = /^\d+ passed, (\d+) failed/;
// Debian's Linux template logs this for every control of a container that is freed.
const NOISE = /nonexistent connection|at: _disconnect /;
const WITH_SOUND = ["--autoplay-policy=no-user-gesture-required"];

const ending = new AbortController();
const passes = [];
let startSampling, sampling;
process.exitCode = 1;

function print(line) {
  if (line === "sample") sampling = startSampling();
  else if (line.startsWith("frames ")) passes.push(JSON.parse(line.slice("frames ".length)));
  else if (!NOISE.test(line)) console.log(line);
  const [summary, failed] = line.match(SUMMARY) ?? [];
  if (summary) {
    process.exitCode = Math.sign(failed);
    ending.abort();
  }
}

async function printShare() {
  const stop = await sampling;
  if (stop) console.log(describeShare(await stop(), passes).join("\n"));
}

/** Starts each frame as soon as the last has ended, and gives Godot a date that is finer than a millisecond. */
function unpace(page) {
  return page.addInitScript(() => {
    window.requestAnimationFrame = (frame) => scheduler.postTask(() => frame(performance.now()));
    Date.now = () => performance.timeOrigin + performance.now();
  });
}

if (platform.startsWith("web")) {
  const crashed = (reason) => ending.abort(console.error(reason));
  // The headers that threads need also make the page's clock count in 5 microseconds, not 100.
  const options = { threads: true, viewport: { width: 320, height: 180 }, flags: WITH_SOUND, prepare: unpace };
  const game = await openInChromium(entry, { print, printError: print, crashed }, ARGS, options);
  startSampling = () => sampleChromium(game.devtools, path.join(path.dirname(entry), "wavestone.wasm"));
  if (!ending.signal.aborted) await once(ending.signal, "abort");
  await printShare();
  await game.close();
} else {
  const computer = await (platform === "linux" ? linuxComputer : windowsComputer)(entry);
  const game = computer.start(["--headless", ...ARGS]);
  startSampling = () => sampleProcess(game.pid);
  for (const output of [game.stdout, game.stderr]) readline.createInterface(output).on("line", print);
  await once(game, "close");
  await printShare();
  await computer.remove();
}
