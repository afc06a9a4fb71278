// The browser's Back and Forward: they move between screens and the places in them, and Back closes a dialog.
//
// Each place is an entry of the history, under the same address, and an open dialog is one more. Going back by script
// is asynchronous, so a dialog that is closed in another way leaves its entry behind. The next entry takes its place,
// and Back passes over it.

import { closeDialog, dialogs } from "../ui/dialog.js";

/** @import { Router } from "../lib/router.js" */
/** @import { ScreenName } from "../../types/page.js" */

export class History {
  /** @type {{ screen?: ScreenName, place?: string, covered?: boolean }} */
  #entry = history.state ?? {};

  /** @param {Router} router */
  constructor(router) {
    this.router = router;
    addEventListener("popstate", ({ state }) => {
      // An entry that is not ours is a link that was just opened.
      if (!(state?.screen in router.controllers)) return;
      const left = this.#entry;
      this.#entry = state;
      const wasOpen = closeDialog();
      if (state.screen !== left.screen || state.place !== left.place) router.go(state.screen, state.place);
      else if (left.covered && !state.covered && !wasOpen) history.back();
    });
  }

  /** Notes what is on show. */
  record() {
    const { current: screen, controller, isEntering } = this.router;
    if (isEntering) return;
    const place = controller.place?.();
    if (history.state?.screen !== screen || history.state.place !== place) {
      this.#entry = { screen, place };
      if (history.state && !history.state.covered) history.pushState(this.#entry, "");
      else history.replaceState(this.#entry, "");
    }
    if (dialogs.open && !history.state.covered) {
      this.#entry = { screen, place, covered: true };
      history.pushState(this.#entry, "");
    }
  }
}
