// The page's own types. Those that it shares with the controller are generated, in api.d.ts.

import type { Table } from "../page/shared/table.js";
import type { Call, Scene, Stroke } from "./api.js";

/** What can be put into an element. The empty values are left out. */
export type Child = Node | string | false | null | undefined;

export type ScreenName = "play" | "learn" | "analyse" | "games" | "print";

/** What a screen puts around its board. */
export type Surroundings = {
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
  /** Whether the amazons that can move should draw the eye. */
  beckons?: boolean;
  /** All the rest, which on a phone lies below. */
  panel(): Child[];
};

export type Screen = {
  /** Gets ready to be shown. */
  enter(): Promise<unknown>;
  leave?(): void;
} & (
  | { table(): Table; surround(scene: Scene): Surroundings }
  /** One with no board draws only a panel. */
  | { table?: undefined; panel(): Child[] }
);

/** A call by its name, less the fields that every call has. */
export type Action<Name extends Call["call"]> = { call: Name } & Omit<
  Extract<Call, { call: Name }>,
  "lang" | "overlay" | "today"
>;
