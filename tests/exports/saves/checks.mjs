// What saving, the player's own audio and sharing must do in a single-threaded Web export.
// usage: node [--test-name-pattern=PATTERN] checks.mjs EXPORTED_PAGE
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

import { record, tapAudio, unlockAudio } from "../probing/audio.mjs";
import { assertNear, check } from "../probing/probe.mjs";
import { pitch, slices } from "../probing/signal.mjs";
import { tapStorage, untilAllStored } from "../probing/storage.mjs";
import { wordsFrom } from "./words.mjs";

// Process modes.
const [ALWAYS, DISABLED] = [3, 4];
const points = (game) => game.read("Hints", "points");

check("hints stay spent when the tab is closed and opened again", {}, async ({ page, game, openTab }) => {
  await game.earn(20.5);
  const balance = await game.buy_hint();
  assert.ok(balance < 20.5, "the hint cost nothing");
  await untilAllStored({ page, game });
  await page.close();
  const reopened = await openTab();
  assert.deepEqual([await points(reopened.game), await reopened.game.warning()], [balance, ""]);
});

const DENIED = {
  // "Don't allow sites to save data on your device".
  preferences: { profile: { default_content_setting_values: { cookies: 2 } } },
  // Both are the engine's own, as it starts.
  excused: /IndexedDB not available|ServiceWorkerRegistration/,
};
check("storage that is denied is reported, and play goes on", DENIED, async ({ game }) => {
  await game.earn(20);
  assert.match(await game.warning(), /does not allow this page to store data/);
  assert.ok((await game.buy_hint()) < 20);
});

// The game waits for its pack, and so cannot write first: Chromium would then remember for a while that there is room.
const pack = heldPack();
const FULL = { taps: [pack.tap], excused: /Failed to save IDB file system/ };
check("storage that is full is reported, and saving resumes by itself", FULL, async ({ page, devtools, game }) => {
  const origin = new URL(page.url()).origin;
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  pack.deliver();
  await game.earn(3);
  const warning = await game.warning_after("");
  assert.match(warning, /storage is full/);
  assert.equal(await game.earn(4), 7);
  assert.match(await game.warning(), /storage is full/);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  assert.equal(await game.warning_after(warning), "");
  await page.reload();
  assert.equal(await points(game), 7);
});

check("of two tabs, the one that falls behind says so and harms nothing", {}, async ({ page, game, openTab }) => {
  await game.earn(1);
  await untilAllStored({ page, game });
  // A hidden tab has no frames, but these are never hidden.
  await game.assign("Save", "process_mode", DISABLED);
  const other = await openTab();
  assert.equal(await other.game.earn(10), 11);
  await untilAllStored(other);
  await game.assign("Save", "process_mode", ALWAYS);
  // Twice, to try each file of the pair.
  for (const balance of [2, 3]) assert.equal(await game.earn(1), balance);
  assert.match(await game.warning(), /Another copy of the game has saved/);
  await other.page.close();
  await page.reload();
  assert.deepEqual([await points(game), await game.warning()], [11, ""]);
  await game.earn(1);
  assert.equal(await game.warning(), "");
});

check("a tab that was loading when another saved does not undo that save", { taps: [tapStorage] }, async (first) => {
  await first.game.earn(1);
  await untilAllStored(first);
  // Godot reads the stored files while the game's pack is still on its way.
  const { tap, deliver } = heldPack();
  const late = await first.openTab(tap);
  await late.page.waitForFunction(() => window.fetched);
  await first.game.earn(10);
  await untilAllStored(first);
  deliver();
  assert.equal(await late.game.earn(1), 2);
  assert.match(await late.game.warning(), /Another copy of the game has saved/);
  await first.page.reload();
  assert.equal(await points(first.game), 11);
});

const PLAYABLE = [
  ["tone.ogg", 330, "-r 44100"],
  ["tone.mp3", 370, "-r 44100 -c 2"],
  ["low rate.mp3", 415, "-r 11025"],
  ["tone.wav", 440, "-r 44100 -c 2 -b 16"],
  ["24 bits, 波.wav", 495, "-r 48000 -c 2 -b 24"],
];
const HEARING = { taps: [tapAudio], excused: /Failed to get header packet|ogg_vorbis/ };
check("the player's own audio file plays and is kept, or the cause is named", HEARING, async ({ page, game }) => {
  const choose = async (name, buffer) => {
    // A browser opens its dialog only just after a click.
    await page.mouse.click(1, 1);
    const chosen = page.waitForEvent("filechooser").then((dialog) => dialog.setFiles({ name, buffer, mimeType: "" }));
    return (await Promise.all([game.choose_ambience(), chosen]))[0];
  };
  const assertHeard = async (hertz, what) => {
    const heard = await record(page, () => game.frames(2), 0.7, { skipStarved: true });
    assertNear(pitch(slices(heard, 0.2).at(-1), 300, 520), hertz, 3, `the pitch of ${what}`);
  };
  await unlockAudio(page);
  for (const [name, hertz, format] of PLAYABLE) {
    assert.equal(await choose(name, tone(name, hertz, format)), "", name);
    await assertHeard(hertz, name);
  }
  const refused = [
    ["tone.flac", tone("tone.flac", 330, "-r 44100"), /of the kind flac/],
    ["notes.mp3", Buffer.from("Not a sound at all."), /not an audio file/],
    ["cut.ogg", tone("tone.ogg", 330, "-r 44100").subarray(0, 200), /damaged/],
    ["empty.wav", Buffer.alloc(0), /empty/],
    ["huge.wav", Buffer.alloc((32 << 20) + 1), /over the limit of 32 MiB/],
  ];
  for (const [name, buffer, cause] of refused) assert.match(await choose(name, buffer), cause);
  await untilAllStored({ page, game });
  await page.reload();
  await unlockAudio(page);
  await assertHeard(PLAYABLE.at(-1)[1], "the last good file, after a reload");
});

check("a chime, a score card and a journal download", {}, async ({ page, game }) => {
  const download = async (action) => {
    const [file] = await Promise.all([page.waitForEvent("download"), action()]);
    return { name: file.suggestedFilename(), input: fs.readFileSync(await file.path()) };
  };
  const chime = await download(() => game.share_chime("length 1\nbell 0.5 | A4"));
  assert.equal(chime.name, "Chime-1.wav");
  const raw = execFileSync("sox", "-t wav - -t f32 -r 8000 -c 1 -".split(" "), chime);
  assertNear(pitch({ rate: 8000, samples: new Float32Array(new Uint8Array(raw).buffer) }, 300, 600), 440, 3, "the chime");

  const card = await download(() => game.share_card(64, "#3366cc"));
  assert.equal(card.name, "Score-card-1.png");
  assert.match(String(execFileSync("identify", ["-format", "%m %wx%h %[hex:p{9,9}]", "-"], card)), /^PNG 64x64 3366CC/);

  const words = wordsFrom("Web");
  assert.deepEqual(await game.write(words), []);
  const journal = await download(() => game.share_journal());
  assert.match(journal.name, /^مريم[\p{L}-]+-1\.txt$/u);
  for (const text of [words.name, ...words.journal.flatMap(Object.values)]) {
    assert.ok(String(journal.input).includes(text), `the journal lacks ${text}`);
  }
});

/** A page that has the `tap` gets the game's pack only after `deliver()`. */
function heldPack() {
  const { promise: delivered, resolve: deliver } = Promise.withResolvers();
  return { deliver, tap: (page) => page.route("**/*.pck", (route) => delivered.then(() => route.continue())) };
}

/** A file from a real encoder, which goes by the name's extension. */
function tone(name, hertz, format) {
  using folder = fs.mkdtempDisposableSync(path.join(os.tmpdir(), "wavestone-"));
  const file = path.join(folder.path, name);
  execFileSync("sox", ["-n", ...format.split(" "), file, ...`synth 4 sine ${hertz} vol 0.5`.split(" ")]);
  return fs.readFileSync(file);
}
