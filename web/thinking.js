// Lets the bots think between frames, in tasks so short that input and drawing never wait long.

import { think } from "./tilefall.js";

// A timer would leave the thread idle for at least 4 ms after each slice.
const { port1, port2 } = new MessageChannel();
let isThinking = false;

port1.onmessage = () => {
  isThinking = false;
  if (think()) startThinking();
};

export function startThinking() {
  if (!isThinking) port2.postMessage(undefined);
  isThinking = true;
}
