// Plays the samples that the game makes. Browsers allow no sound until the player does something.

/** A level glides to its new value with this time constant, in seconds. */
const GLIDE = 0.03;

/** @type {{ context: AudioContext, music: GainNode, effects: GainNode } | undefined} */
let output;
/** @type {AudioBuffer[]} */
const clips = [];
/** The sample at which the queued music ends. */
let queuedUntil = 0;
let hasGesture = false;

/** @param {Float32Array} samples */
function toBuffer(samples) {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: output?.context.sampleRate ?? 0 });
  buffer.getChannelData(0).set(samples);
  return buffer;
}

/**
 * @param {AudioBuffer | undefined} buffer
 * @param {"music" | "effects"} bus
 */
function begin(buffer, bus, when = 0) {
  if (!output) return;
  const source = new AudioBufferSourceNode(output.context, { buffer });
  source.connect(output[bus]);
  source.start(when);
}

/** What src/app/platform/web/speaker.rs calls. */
export const sound = {
  /** @param {number} sampleRate */
  start(sampleRate) {
    if (!output && hasGesture && "AudioContext" in window) {
      // At the game's own rate, the chunks of music join with no resampling between them.
      const context = new AudioContext({ sampleRate });
      const bus = () => {
        const node = new GainNode(context, { gain: 0 });
        node.connect(context.destination);
        return node;
      };
      output = { context, music: bus(), effects: bus() };
    }
    return output !== undefined;
  },
  /**
   * @param {number} music
   * @param {number} effects
   */
  setLevels(music, effects) {
    output?.music.gain.setTargetAtTime(music, output.context.currentTime, GLIDE);
    output?.effects.gain.setTargetAtTime(effects, output.context.currentTime, 0.002);
  },
  /** @param {Float32Array} samples */
  keep: (samples) => clips.push(toBuffer(samples)) - 1,
  /** @param {number} clip */
  play(clip) {
    // A suspended context would save them all up.
    if (output?.context.state === "running") begin(clips[clip], "effects");
  },
  secondsQueued: () => (output ? queuedUntil / output.context.sampleRate - output.context.currentTime : 0),
  /** @param {Float32Array} samples */
  queue(samples) {
    if (!output) return;
    const { currentTime, sampleRate } = output.context;
    if (queuedUntil < currentTime * sampleRate) queuedUntil = Math.ceil((currentTime + 0.1) * sampleRate);
    begin(toBuffer(samples), "music", queuedUntil / sampleRate);
    queuedUntil += samples.length;
  },
};

export function startSoundOnGesture() {
  // A phone suspends sound again after a call, so this keeps listening.
  const resume = () => {
    hasGesture = true;
    if (output?.context.state !== "running") void output?.context.resume();
  };
  for (const type of ["keydown", "pointerup", "touchend", "gamepadconnected"]) addEventListener(type, resume, { capture: true });
  // A hidden page runs no frame in which the game could turn itself down.
  document.addEventListener("visibilitychange", () => void (document.hidden ? output?.context.suspend() : output?.context.resume()));
}
