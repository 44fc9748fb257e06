import type { Rect } from "leapgrid";
import type { Scene } from "../scene/scene.js";
import type { Replay } from "../worker/replay.js";
import type { Route } from "../worker/route.js";

/** All that one pane shows in one frame. */
export interface Picture {
  readonly scene: Scene;
  readonly route: Route | null;
  readonly replay: Replay | null;
  /** How many of the replay's steps have been taken. */
  readonly step: number;
  /** The cells under the pointer or the keyboard's cursor. */
  readonly cursor: Rect | null;
}
