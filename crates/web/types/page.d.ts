// The page's own types. Those that it shares with the controller are generated, in api.d.ts.

import type { Suggestion } from "../page/board/strokes.js";
import type { Child, VNode } from "../page/lib/dom.js";
import type { Router } from "../page/lib/router.js";
import type { Folder } from "../page/library/folder.js";
import type { Games } from "../page/library/games.js";
import type { Library } from "../page/library/library.js";
import type { Preferences } from "../page/library/preferences.js";
import type { Progress } from "../page/library/progress.js";
import type { Seats } from "../page/library/seats.js";
import type { Findings } from "../page/session/findings.js";
import type { Practice } from "../page/session/practice.js";
import type { Session } from "../page/session/session.js";
import type { Sessions } from "../page/session/sessions.js";
import type { Sets } from "../page/session/sets.js";
import type { Backups } from "../page/ui/backup.js";
import type { Projector } from "../page/ui/projector.js";
import type { AreaCount, Call, Marking, RoomView, Side, Square } from "./api.js";

export type TabName = "play" | "learn" | "analyse" | "games" | "teacher";
export type ScreenName = TabName | "together" | "why" | "progress" | "strategy";

/** What all screens share. */
export type App = {
  library: Library;
  games: Games;
  folder: Folder;
  progress: Progress;
  seats: Seats;
  preferences: Preferences;
  router: Router;
  sessions: Sessions;
  sets: Sets;
  practice: Practice;
  findings: Findings;
  projector: Projector;
  backups: Backups;
  /** Nobody is looking at this tab. */
  isHidden: boolean;
};

/** The owner of a screen's state. It has no DOM. */
export type Controller = {
  /** Gets ready to be shown: if it has several places, at this one, or else where it was left. */
  enter?(place?: string): unknown;
  leave?(): void;
  /** Starts the work that its state asks for, and calls off the rest. It is called before each drawing. */
  sync?(): void;
  /** For a screen with no tab of its own: the one that it belongs under. */
  tab?(): ScreenName;
  place?(): string | undefined;
  /** On a projector: goes to its next slide, or the one before. Returns whether it has slides. */
  turnPage?(step: 1 | -1): boolean;
  /** The session whose board it shows just now, if any. */
  session?: Session;
  /** The sessions that no other screen shares. */
  ownSessions?: Session[];
  /** Whether something goes on in it while other screens are on show, and whether that waits for the player. */
  isLive?(): boolean;
  isAwaited?(): boolean;
  /** Takes that up again, once the page has been loaded. */
  listen?(): void;
  /** Whether the player has a clock that runs by the server, connected or not. */
  isOnTheClock?(): boolean;
};

/** What a screen draws on its board, besides the scene. */
export type BoardExtras = {
  /** Moves to draw as arrows, the best first. */
  suggestions?: Suggestion[];
  /** Marks in place of the overlay's own. */
  marking?: Marking | null;
  counts?: AreaCount[];
  /** Squares to frame. */
  pointedAt?: Square[];
  /** Whether the amazons that can move should draw the eye. */
  beckons?: boolean;
  layer?: Child;
};

/** What a screen puts around its board. */
export type Surroundings = BoardExtras & {
  /** What stands in place of the task's own title. */
  title?: string;
  /** Whether the messages say all, so that whose turn it is can be left out. */
  isTerse?: boolean;
  /** The one thing to do next, other than a move. */
  action?: VNode | false | null;
  /** The small buttons beside it. */
  tools: Child;
  /** What stands in place of the status. */
  headline?: Child;
  /** The buttons of a problem that has answers to choose from. */
  answers?: Child;
  /** What is said of the position, where it is always seen together with the board. */
  remarks?: Child;
  /** A word beside each player's name. */
  notes?: Record<Side, string>;
  /** What the computer's character says. */
  says?: string | null;
  /** The clock to show, if not the session's own. */
  clock?: ShownClock;
  /** All the rest, which on a phone lies below. */
  panel?: Child;
};

export type ShownClock = {
  exists: boolean;
  /** In milliseconds. */
  left(side: Side): number;
};

/** A game or a class as the server sends it, with the seats whose holders are connected. */
export type Seen = RoomView & { present: number[] };

/** A call by its name, less the fields that every call has. */
export type Action<Name extends Call["call"]> = { call: Name } & Omit<
  Extract<Call, { call: Name }>,
  "lang" | "overlay" | "today" | "new_id"
>;
