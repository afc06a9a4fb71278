// The browser's Back and Forward: they move between screens, and Back closes a dialog.
//
// Each screen is an entry of the history, under the same address, and an open dialog is one more. Going back by script
// is asynchronous, so a dialog that is closed in another way leaves its entry behind. The next entry takes its place,
// and Back passes over it.

/** @import { ScreenName } from "../../types/page.js" */

/** @type {{ screen?: ScreenName, place?: string, covered?: boolean }} */
let entry = history.state ?? {};
/**
 * Closes the open dialog, and returns whether there was one.
 * @type {() => boolean}
 */
let dismiss = () => false;

/**
 * @param {ScreenName} screen The one that is now on show.
 * @param {string} [place] Where in it.
 */
export function recordScreen(screen, place) {
  if (history.state?.screen === screen && history.state.place === place) return;
  entry = { screen, place };
  if (history.state && !history.state.covered) history.pushState(entry, "");
  else history.replaceState(entry, "");
}

/** @param {() => boolean} close Closes the dialog that has just opened, and returns whether it was still open. */
export function recordDialog(close) {
  dismiss = close;
  if (history.state?.covered) return;
  entry = { ...entry, covered: true };
  history.pushState(entry, "");
}

/** @param {(screen: ScreenName, place?: string) => unknown} show */
export function followHistory(show) {
  addEventListener("popstate", ({ state }) => {
    // An entry that is not ours is a link that was just opened.
    if (!state?.screen) return;
    const left = entry;
    entry = state;
    const wasOpen = dismiss();
    if (state.screen !== left.screen || state.place !== left.place) show(state.screen, state.place);
    else if (left.covered && !state.covered && !wasOpen) history.back();
  });
}
