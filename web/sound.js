// Browsers keep sound suspended until the player does something, and Bevy does not ask again.

/** Makes every audio context that the game creates start at the next gesture. */
export function resumeSoundOnGesture() {
  /** @type {AudioContext[]} */
  const contexts = [];
  window.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      contexts.push(this);
    }
  };
  // A phone suspends sound again after a call, so this keeps listening.
  const resume = () => {
    for (const context of contexts) {
      if (context.state !== "running" && context.state !== "closed") void context.resume();
    }
  };
  for (const type of ["keydown", "pointerup", "touchend"]) addEventListener(type, resume, { capture: true });
}
