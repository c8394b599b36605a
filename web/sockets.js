// The game's WebSockets, and the secret by which a player takes their seat again after a reload.

import { hearSocket } from "./tilefall.js";

/** @type {Map<number, WebSocket>} */
const open = new Map();

/** A tab that closes in a room leaves its secret under this key, for the next that opens the room's link. */
const LEFT_SEAT = "tilefall-left-seat";
/** @type {[string, number[]] | undefined} */
let seat;

addEventListener("pagehide", () => seat && location.search.includes("room=") && localStorage.setItem(LEFT_SEAT, JSON.stringify(seat)));

export const sockets = {
  /**
   * @param {number} id
   * @param {string} address
   * @param {Uint8Array} first
   */
  open(id, address, first) {
    // The game's memory may have moved by the time that the socket opens.
    const greeting = first.slice();
    try {
      const socket = new WebSocket(address);
      socket.binaryType = "arraybuffer";
      socket.addEventListener("open", () => socket.send(greeting));
      socket.addEventListener("message", ({ data }) => hearSocket(id, new Uint8Array(data)));
      socket.addEventListener("close", () => open.delete(id) && hearSocket(id));
      open.set(id, socket);
    } catch (error) {
      // A page that came by HTTPS may not open a plain socket.
      console.info("The socket was refused:", error);
      setTimeout(hearSocket, 0, id);
    }
  },
  /**
   * @param {number} id
   * @param {Uint8Array} frame
   */
  send(id, frame) {
    const socket = open.get(id);
    if (socket?.readyState === WebSocket.OPEN) socket.send(frame.slice());
  },
  /** @param {number} id */
  close(id) {
    open.get(id)?.close();
    open.delete(id);
  },
  /** @param {string} address Each room has a secret of its own, so that no server learns another's. */
  token(address) {
    const [key, fresh] = [`tilefall seat ${address}`, crypto.getRandomValues(new Uint8Array(16))];
    try {
      const [place, left] = JSON.parse(localStorage.getItem(LEFT_SEAT) ?? "[]");
      if (place === address) localStorage.removeItem(LEFT_SEAT);
      const kept = JSON.parse(sessionStorage.getItem(key) ?? "null") ?? (place === address ? left : []);
      seat = [address, kept.length === fresh.length ? kept : [...fresh]];
      sessionStorage.setItem(key, JSON.stringify(seat[1]));
      return Uint8Array.from(seat[1]);
    } catch (error) {
      console.info("A reload will not give the seat back:", error);
    }
    return fresh;
  },
};
