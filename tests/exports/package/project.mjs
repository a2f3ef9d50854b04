// A Godot project of a user who has only the addon's zip.
import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs/promises";
import path from "node:path";
import readline from "node:readline";
import { promisify, stripVTControlCharacters } from "node:util";

import { GameLog } from "../game-log.mjs";
import { assertQuiet } from "../probing/probe.mjs";

export const run = promisify(execFile);

// Only a hung run takes this long.
const TIME_LIMIT_MS = 600_000;
const EMPTY_SCRIPT_HELP = path.join(import.meta.dirname, "empty_script_help.gd");
const SETTINGS = `config_version=5

[application]

config/name="Première partie"

[editor_plugins]

enabled=PackedStringArray("res://addons/newcomer/plugin.cfg")
`;

export class Project {
  /** `home` stands for all of the user's own folders: settings, caches, saves and templates. */
  constructor(folder, home) {
    Object.assign(this, { folder, home });
  }

  static async unpack(zip, folder, home) {
    const project = new Project(folder, home);
    await fs.cp(new URL("newcomer", import.meta.url), project.path("addons/newcomer"), { recursive: true });
    await fs.writeFile(project.path("project.godot"), SETTINGS);
    await run("unzip", ["-q", zip, "-d", folder]);
    return project;
  }

  path(...parts) {
    return path.join(this.folder, ...parts);
  }

  /** Runs Godot here, and returns its log with its exit `code`. */
  async godot(args, variables = {}) {
    const homes = { XDG_DATA_HOME: this.home, XDG_CONFIG_HOME: this.home, XDG_CACHE_HOME: this.home };
    const options = { env: { ...process.env, ...homes, ...variables }, timeout: TIME_LIMIT_MS, killSignal: "SIGKILL" };
    const godot = spawn(process.env.GODOT, ["--path", this.folder, "--audio-driver", "Dummy", ...args], options);
    const log = new GameLog("linux");
    readline.createInterface(godot.stdout).on("line", (line) => log.print(stripVTControlCharacters(line)));
    readline.createInterface(godot.stderr).on("line", (line) => log.printError(stripVTControlCharacters(line)));
    const [code, signal] = await once(godot, "close");
    return Object.assign(log, { code: code ?? signal });
  }

  async cleanly(args, variables) {
    const log = await this.godot(args, variables);
    assertQuiet(log);
    assert.equal(log.code, 0, log.lines.join("\n"));
    return log;
  }

  /** Opens the editor in a window, chooses these items of the addon's menu, and returns newcomer.gd's report. */
  async visit(items, screenshot, args = []) {
    await run(process.env.GODOT, ["--headless", "--script", EMPTY_SCRIPT_HELP, "--", this.folder]);
    const SCREENSHOT = path.join(process.env.SCREENSHOTS, screenshot);
    const log = await this.cleanly([...args, "--editor", "--", ...items.map(String)], { SCREENSHOT });
    const reports = log.lines.filter((line) => line.startsWith("newcomer "));
    assert.equal(reports.length, 1, "the editor closed or restarted by itself");
    return JSON.parse(reports[0].slice("newcomer ".length));
  }

  async edit(file, change) {
    const text = await fs.readFile(this.path(file), "utf8");
    assert.notEqual(change(text), text, `${file} is not as expected`);
    await fs.writeFile(this.path(file), change(text));
  }

  /** Commits all but Godot's cache, and clones it as Git for Windows does, with other line ends. */
  async clone(folder) {
    const alone = { GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" };
    const git = (...args) => run("git", args, { cwd: this.folder, env: { ...process.env, ...alone } });
    await git("init");
    await git("add", "--", ".", ":!.godot", ":!export");
    await git("-c", "user.name=Test", "-c", "user.email=test@example.invalid", "commit", "--message=Start");
    await git("clone", "--config", "core.autocrlf=true", `file://${this.folder}`, folder);
    return new Project(folder, this.home);
  }
}
