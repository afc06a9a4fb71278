// The page's own types. Those that it shares with the controller are generated, in api.d.ts.

import type { Table } from "../page/shared/table.js";
import type { AreaCount, Call, Marking, RoomView, Scene, Side, Stroke } from "./api.js";

/** What can be put into an element. The empty values are left out. */
export type Child = Node | string | false | null | undefined;

export type TabName = "play" | "together" | "learn" | "analyse" | "games" | "print";
export type ScreenName = TabName | "why" | "progress";

/** What a screen puts around its board. */
export type Surroundings = {
  /** It stands in place of the task's own title. */
  title?: string;
  /** Whether the messages say all, so that whose turn it is can be left out. */
  isTerse?: boolean;
  /** The one thing to do next, other than a move. */
  action?: Child;
  /** The small buttons beside it. */
  tools: Child[];
  /** It stands in place of the status. */
  headline?: Child;
  /** What is said of the position, where it is always seen together with the board. */
  remarks?: Child[];
  /** Moves to draw on the board, in their order. */
  line?: Stroke[];
  /** Moves to choose from, the best first. */
  rivals?: Stroke[];
  /** Marks for the board, where the overlay has none. Their legend is for the screen to show. */
  marking?: Marking;
  counts?: AreaCount[];
  /** A word beside each player's name. */
  notes?: Record<Side, string>;
  /** The clock to show, if not the table's own. */
  clock?: ShownClock;
  /** Whether the amazons that can move should draw the eye. */
  beckons?: boolean;
  /** All the rest, which on a phone lies below. */
  panel(): Child[];
};

export type ShownClock = {
  exists: boolean;
  /** In milliseconds. */
  left(side: Side): number;
};

export type Screen = {
  /** Gets ready to be shown: if it has several places, at this one, or else where it was left. */
  enter(place?: string): Promise<unknown>;
  leave?(): void;
  /** For a screen with no tab of its own: the one that it belongs under. */
  tab?(): ScreenName;
  place?(): string;
  /** The table whose board it shows just now, if any. */
  table?(): Table | undefined;
  surround?(scene: Scene): Surroundings;
  /** What it shows while it has no board. */
  panel?(): Child[];
};

/** A game or a class as the server sends it, with the seats whose holders are connected. */
export type Seen = RoomView & { present: number[] };

/** A call by its name, less the fields that every call has. */
export type Action<Name extends Call["call"]> = { call: Name } & Omit<
  Extract<Call, { call: Name }>,
  "lang" | "overlay" | "today" | "new_id"
>;
