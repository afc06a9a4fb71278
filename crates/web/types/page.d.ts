// The page's own types. Those that it shares with the controller are generated, in api.d.ts.

import type { Table } from "../page/shared/table.js";
import type { Call, Scene } from "./api.js";

/** What can be put into an element. The empty values are left out. */
export type Child = Node | string | false | null | undefined;

export type ScreenName = "play" | "learn" | "analyse" | "print";

/** One of the page's four screens. */
export type Screen = {
  /** The table whose board it shows, if it has a board. */
  table(): Table | undefined;
  /** Gets ready to be shown. */
  enter(): Promise<unknown>;
  /** The buttons under the board. */
  controls(scene: Scene): Child[];
  /** What stands beside the board. */
  panel(scene: Scene): Child[];
};

/** A call by its name, less the fields that every call has. */
export type Action<Name extends Call["call"]> = { call: Name } & Omit<
  Extract<Call, { call: Name }>,
  "lang" | "overlay" | "today"
>;
