// Records what a page sends to the speakers.
const BLOCK = 128;

/** Runs on the audio thread, ahead of Godot's own worklet. */
function worklet() {
  let starved = false;
  const register = registerProcessor;
  // Streams are mixed on the main thread. When that is late, Godot's worklet skips a block and loses nothing.
  const watched = (Processor) =>
    class extends Processor {
      process(inputs, outputs, parameters) {
        starved = !this.output || this.output.data_left() < outputs[0].length * outputs[0][0].length;
        return super.process(inputs, outputs, parameters);
      }
    };
  globalThis.registerProcessor = (name, type) => register(name, name === "godot-processor" ? watched(type) : type);
  register(
    "tap",
    class extends AudioWorkletProcessor {
      blocks = [];
      process([[left]]) {
        this.blocks.push({ starved, samples: left?.slice() ?? new Float32Array(128) });
        if (this.blocks.length === 16) this.port.postMessage(this.blocks.splice(0));
        return true;
      }
    },
  );
}

/** Runs in the page. Whatever is connected to the speakers is connected to the tap too. */
function install(workletSource) {
  const { connect } = AudioNode.prototype;
  const { addModule } = Worklet.prototype;
  const url = URL.createObjectURL(new Blob([`(${workletSource})()`], { type: "text/javascript" }));
  let loaded;
  Worklet.prototype.addModule = async function (...args) {
    await (loaded ??= addModule.call(this, url));
    return addModule.apply(this, args);
  };
  window.AudioContext = class extends AudioContext {
    constructor(...args) {
      super(...args);
      const speakers = this.createGain();
      connect.call(speakers, this.destination);
      AudioNode.prototype.connect = function (target, ...rest) {
        return connect.call(this, target === this.context.destination ? speakers : target, ...rest);
      };
      (loaded ??= addModule.call(this.audioWorklet, url)).then(() => {
        const tap = new AudioWorkletNode(this, "tap", { numberOfOutputs: 0 });
        tap.port.onmessage = ({ data }) => window.tape?.push(...data);
        connect.call(speakers, tap);
        window.audio = this;
      });
    }
  };
}

export function tapAudio(page) {
  return page.addInitScript(install, String(worklet));
}

/** Browsers keep a page silent until the player does something. */
export async function unlockAudio(page) {
  await page.waitForFunction(() => window.askProbe && window.audio);
  await page.mouse.click(1, 1);
  await page.waitForFunction(() => window.audio.state === "running");
}

/**
 * The left channel during `action` and for `seconds` after it. With `skipStarved` it leaves out the blocks for which
 * the stream mixer had nothing ready, so that a gap that remains is in the sound, not in the machine.
 */
export async function record(page, action, seconds, { skipStarved = false } = {}) {
  await page.evaluate(() => void (window.tape = []));
  await action();
  const { rate, starved, base64 } = await page.evaluate(finish, { seconds, skipStarved, BLOCK });
  const samples = new Float32Array(Uint8Array.fromBase64(base64).buffer);
  return { rate, samples, starvedSeconds: (starved * BLOCK) / rate };
}

async function finish({ seconds, skipStarved, BLOCK }) {
  const rate = window.audio.sampleRate;
  const kept = () => window.tape.filter((block) => !(skipStarved && block.starved));
  const wanted = kept().length + (seconds * rate) / BLOCK;
  while (kept().length < wanted) await new Promise((resolve) => setTimeout(resolve, 50));
  const blob = new Blob(kept().map((block) => block.samples));
  const starved = window.tape.filter((block) => block.starved).length;
  window.tape = undefined;
  const reader = new FileReader();
  await new Promise((resolve) => Object.assign(reader, { onload: resolve }).readAsDataURL(blob));
  return { rate, starved, base64: reader.result.split(",")[1] };
}
