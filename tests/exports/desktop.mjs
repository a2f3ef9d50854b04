// Starts a Linux or Windows export on the current X display, and types at it with xdotool.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import readline from "node:readline";
import { promisify } from "node:util";

const run = promisify(execFile);
const X_KEY_NAMES = { f: "f", ArrowUp: "Up" };
const TIME_LIMIT_MS = 15 * 60_000;

export async function openOnLinux(entry, log) {
  const home = await makeHome();
  // A release build holds its output back unless it is told to write line by line.
  return open(["stdbuf", "--output=L", entry], { XDG_DATA_HOME: home }, log, () => fs.rm(home, { recursive: true }));
}

export async function openUnderWine(entry, log) {
  const prefix = await makeHome();
  // The overrides stop Wine from offering to download Mono and Gecko, and from adding menu entries.
  const variables = { WINEPREFIX: prefix, WINEDLLOVERRIDES: "mscoree,mshtml,winemenubuilder.exe=", WINEDEBUG: "-all" };
  const wine = process.env.WINE;
  const env = { ...process.env, ...variables };
  // Set up apart from the game, so that Wine's own messages stay out of the game's log.
  await once(spawn(wine, ["wineboot", "--init"], { env, stdio: "ignore", timeout: TIME_LIMIT_MS }), "exit");
  return open([wine, entry], variables, log, async () => {
    await once(spawn(wine, ["wineboot", "--kill", "--shutdown"], { env, stdio: "ignore" }), "exit");
    await fs.rm(prefix, { recursive: true, maxRetries: 5 });
  });
}

/** An empty folder for the game's saves, so that the tester's own are neither read nor changed. */
function makeHome() {
  return fs.mkdtemp(path.join(os.tmpdir(), "wavestone-"));
}

async function open([program, ...args], variables, log, cleanUp) {
  const start = (...godotArgs) => {
    const env = { ...process.env, ...variables };
    const child = spawn(program, [...args, ...godotArgs], { env, timeout: TIME_LIMIT_MS });
    readline.createInterface(child.stdout).on("line", (line) => log.print(line));
    readline.createInterface(child.stderr).on("line", (line) => log.printError(line));
    return child;
  };

  // The played game is killed, so this short run is what shows a leak or a crash on the way out.
  const [status, signal] = await once(start("--headless", "--quit-after", "60"), "close");
  if (status !== 0) log.printError(`a headless run ended with ${status ?? signal}`);

  const game = start("--audio-driver", "Dummy", "--", "--trace");
  const exited = once(game, "exit");
  game.on("exit", (code, signal) => game.killed || log.crashed(`the game ended with ${code ?? signal}`));
  return {
    hold: (key) => run("xdotool", ["keydown", X_KEY_NAMES[key]]),
    release: (key) => run("xdotool", ["keyup", X_KEY_NAMES[key]]),
    screenshot: (file) => run("import", ["-silent", "-window", "root", file]),
    async close() {
      game.kill("SIGKILL");
      await exited;
      await cleanUp();
    },
  };
}
