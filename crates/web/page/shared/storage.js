// What the browser keeps. Each game has a key of its own, so that damage, or another tab, touches no other.
//
// Values are JSON. sessionStorage holds what one tab has open, and localStorage these, under "amazons.v1.":
//
//   game.ID            a Saved
//   digest.game.ID     what its review has found
//   reviews            the last few finished reviews
//   mended             the positions of own mistakes that were solved
//   playing            the game that Play comes back to
//   sent.ID            how far a game by link has been sent
//   beaten.SIZE.LEVEL  "fairly" or "aided"
//   lesson.ID          true once it is done
//   solved.GRADE       a count; on a large board, solved.BOARD.GRADE
//   practice           the grade of the next puzzle, and the failed ones
//   homeworks          the last sets of puzzles that came by link, with their marks
//   own-puzzles        a teacher's
//   seat.CODE          a Seat on the server
//   room               the place there that was last on show
//   analysis, language, theme, look, sound, address, size, pupil, print, sheet, new-game (once "setup")  settings

const PREFIX = "amazons.v1.";
const PROBE = "amazons.probe";
/** The characters that should stay free: some fifty games on the large board. */
const RESERVE = 200_000;

/** @type {{ report: (problem: "storage-damaged" | "storage-full" | "storage-low") => void }} */
export const trouble = { report: () => {} };

class Store {
  /** @param {() => Storage} area A browser that forbids storage throws as soon as it is named. */
  constructor(area) {
    this.area = area;
  }

  /**
   * @param {string} key
   * @param {(value: any) => boolean} [isSound]
   * @returns {any} `undefined` if nothing sound is there. What is damaged is reported and left alone.
   */
  get(key, isSound = () => true) {
    const text = this.#text(key);
    if (text === null) return undefined;
    try {
      const value = JSON.parse(text);
      if (isSound(value)) return value;
    } catch {
      // Reported below, like any other damage.
    }
    trouble.report("storage-damaged");
    return undefined;
  }

  /** @param {string} key */
  #text(key) {
    try {
      return this.area().getItem(PREFIX + key);
    } catch {
      return null;
    }
  }

  /**
   * @param {string} key
   * @param {unknown} value `undefined` removes the key.
   * @returns {boolean} Whether there was room.
   */
  set(key, value) {
    try {
      if (value === undefined) this.area().removeItem(PREFIX + key);
      else this.area().setItem(PREFIX + key, JSON.stringify(value));
      return true;
    } catch {
      trouble.report("storage-full");
      return false;
    }
  }

  /**
   * Browsers do not say how much room is left, so it is tried.
   * @param {number} length In characters.
   */
  hasRoomFor(length) {
    try {
      this.area().setItem(PROBE, "0".repeat(length));
      this.area().removeItem(PROBE);
      return true;
    } catch {
      return false;
    }
  }

  /** @param {string} start */
  keys(start) {
    try {
      return Object.keys(this.area()).flatMap((key) =>
        key.startsWith(PREFIX + start) ? [key.slice(PREFIX.length)] : [],
      );
    } catch {
      return [];
    }
  }
}

export const kept = new Store(() => localStorage);
export const thisTab = new Store(() => sessionStorage);

/** Whether the reserve is still free. */
export function hasSpareRoom() {
  return kept.hasRoomFor(RESERVE);
}

/** Says so while there is still room for the game at hand. A browser that stores nothing is reported at each write. */
export function warnIfNearlyFull() {
  if (!hasSpareRoom() && kept.keys("").length > 0) trouble.report("storage-low");
}

let hasAskedToPersist = false;

/** Safari clears a site's storage after a week without a visit, and others when they run short, unless asked not to. */
export function askToPersist() {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}
