// Our library's share of each frame, from samples of the stack.
// A sample is { at, micros, isInside, isUnder }: its Unix time in microseconds, the time that it stands for,
// whether our library is running, and whether it is anywhere on the stack.
import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { promisify } from "node:util";

const INTERVAL_MICROS = 100;
const OURS = /libwavestone\.so/;
const PERCENTILES = [0.5, 0.99, 0.999];

/** Both samplers tell the time by the system's monotonic clock. */
function unixMicros(monotonic) {
  return monotonic + (performance.timeOrigin + performance.now()) * 1000 - Number(process.hrtime.bigint() / 1000n);
}

/** Starts Chromium's profiler, and returns the function that stops it and gives the samples. */
export async function sampleChromium(devtools, library) {
  await devtools.send("Profiler.enable");
  await devtools.send("Profiler.setSamplingInterval", { interval: INTERVAL_MICROS });
  await devtools.send("Profiler.start");
  return async () => {
    const { profile } = await devtools.send("Profiler.stop");
    const ours = await scriptIdOf(devtools, library);
    const nodes = new Map(profile.nodes.map((node) => [node.id, node]));
    // A caller comes before its callees.
    for (const node of nodes.values()) {
      node.isInside = node.callFrame.scriptId === ours;
      node.isUnder ||= node.isInside;
      for (const child of node.children ?? []) nodes.get(child).isUnder = node.isUnder;
    }
    let at = unixMicros(profile.startTime);
    return profile.samples.map((id, index) => {
      const [micros, { isInside, isUnder }] = [profile.timeDeltas[index], nodes.get(id)];
      return { at: (at += micros), micros, isInside, isUnder };
    });
  };
}

/** A stripped module has no name, so it is known by its size. The debugger slows the page from here on. */
async function scriptIdOf(devtools, file) {
  const idsBySize = new Map();
  devtools.on("Debugger.scriptParsed", ({ length, scriptId }) => idsBySize.set(length, scriptId));
  await devtools.send("Debugger.enable");
  return idsBySize.get((await fs.stat(file)).size);
}

/** As `sampleChromium`, with Linux's `perf`, on a process's main thread. */
export async function sampleProcess(pid) {
  const folder = await fs.mkdtemp(path.join(os.tmpdir(), "wavestone-"));
  const file = path.join(folder, "perf.data");
  const options = `--quiet -k monotonic -e cpu-clock -c ${INTERVAL_MICROS * 1000} --call-graph dwarf,16384 -m 64M -t ${pid}`;
  const ended = once(spawn("perf", ["record", ...options.split(" "), "-o", file], { stdio: "inherit" }), "close");
  return async () => {
    await ended;
    const script = ["script", "--no-inline", "-F", "time,ip,dso", "-i", file];
    const { stdout } = await promisify(execFile)("perf", script, { maxBuffer: Infinity });
    await fs.rm(folder, { recursive: true });
    return stdout.split("\n\n").slice(0, -1).map((stack) => {
      const [time, top] = stack.split("\n");
      const at = unixMicros(parseFloat(time) * 1e6);
      return { at, micros: INTERVAL_MICROS, isInside: OURS.test(top), isUnder: OURS.test(stack) };
    });
  };
}

/** `passes` has, for each play of the same frames, the times between them. */
export function describeShare(samples, passes) {
  return [
    ["our library", "isInside"],
    ["our library and all that it calls", "isUnder"],
  ].flatMap(([title, flag]) => {
    const ours = samples.filter((sample) => sample[flag]);
    assert.ok(ours.length > 0, `none of the ${samples.length} samples is in our library`);
    const costs = passes.map((edges) => costOfEach(ours, edges));
    const least = costs[0].map((_, frame) => Math.min(...costs.map((pass) => pass[frame])));
    return [describe(`${title}, first pass`, costs[0]), describe(`${title}, each at its best of three`, least)];
  });
}

function costOfEach(samples, edges) {
  let next = samples.findIndex(({ at }) => at >= edges[0]);
  return edges.slice(1).map((end) => {
    let micros = 0;
    while (samples[next]?.at < end) micros += samples[next++].micros;
    return micros;
  });
}

function describe(title, costs) {
  const sorted = costs.toSorted((a, b) => a - b);
  const [median, high, highest] = PERCENTILES.map((share) => sorted[Math.floor(share * (sorted.length - 1))]);
  return `${title}: median ${median} us, 99% ${high} us, 99.9% ${highest} us, worst ${sorted.at(-1)} us`;
}
