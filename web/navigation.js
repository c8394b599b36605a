// Makes the browser's Back go back in the game, and keeps a reload from repeating a link that is over.
//
// Away from the title, the page stands on a second entry of the history. Back steps off it, and the
// page steps on again. It goes forward rather than adding another, since Chromium's Back skips
// entries that were added without a gesture.

import { goBack } from "./tilefall.js";

const INSIDE = "inside the game";
const TITLE = "title";
/** In an iframe the history is also that of the page around it. */
const ownsHistory = window.top === window;

/** What both entries should say. */
let address = new URL(location.href);
let shown = { hasWayBack: false, isWatching: false, hasBot: false, edition: 0 };
let hasSecondEntry = history.state === INSIDE;
/** Whether a step of the page's own is under way. */
let isStepping = false;

function settle() {
  if (isStepping) return;
  if (history.state === null || location.href !== address.href) history.replaceState(history.state ?? TITLE, "", address);
  if (!ownsHistory || shown.hasWayBack === (history.state === INSIDE)) return;
  if (shown.hasWayBack && !hasSecondEntry) {
    history.pushState(INSIDE, "", address);
    hasSecondEntry = true;
  } else {
    isStepping = true;
    history.go(shown.hasWayBack ? 1 : -1);
  }
}

export const isAtTitle = () => !shown.hasWayBack;

export const navigation = {
  address: () => location.origin + location.pathname,
  /** @param {string} query It leads back to the room that the game is in. It is empty outside one. */
  showRoom(query) {
    if (query || address.searchParams.has("room")) address.search = query;
    settle();
  },
  /**
   * @param {boolean} hasWayBack
   * @param {boolean} isWatching
   * @param {boolean} hasBot
   * @param {number} edition The number of the puzzle or the level, or 0.
   */
  follow(hasWayBack, isWatching, hasBot, edition) {
    const hasMovedOn = shown.edition > 0 && shown.edition !== edition;
    const hasLeftGame = isWatching || hasMovedOn || (shown.hasWayBack && !hasWayBack);
    if (hasLeftGame && address.searchParams.has("game")) address.search = "";
    if (shown.hasBot && !hasBot && address.searchParams.has("bot")) address.searchParams.delete("bot");
    if (shown.isWatching && !isWatching) address.hash = "";
    shown = { hasWayBack, isWatching, hasBot, edition };
    settle();
  },
};

/** @param {(hash: string) => void} openLink Is given each link that comes after the #. */
export function followHistory(openLink) {
  const open = () => {
    openLink(address.hash);
    // The practice room keeps the position, and a reload must not undo what is painted on it.
    if (/^#position/i.test(address.hash)) address.hash = "";
  };
  addEventListener("popstate", () => {
    if (history.state === null) {
      // A link that differs only after the # loads nothing, and adds an entry.
      address = new URL(location.href);
      hasSecondEntry = false;
      open();
    } else if (!isStepping && history.state === TITLE) {
      goBack();
    }
    isStepping = false;
    settle();
  });
  // A visit to another page in between may have dropped the second entry.
  addEventListener("pageshow", () => (hasSecondEntry = history.state === INSIDE));
  open();
}
