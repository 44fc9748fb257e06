// Makes a path from the cells of a way that a flood has found already.
import { Algorithm } from "../../assembly/protocol.js";
import type { Position } from "../engine.js";
import { Path } from "../path.js";
import { turnsOf } from "../position.js";
import type { Point } from "../types.js";

/** `trail` holds every cell, with `LINK` between a link's ends. */
export function pathAlong(trail: readonly Position[], cost: number, origin: Point): Path {
  const waypoints = turnsOf(trail);
  const route = { cost, reached: true, waypoints, algorithm: Algorithm.Dijkstra, expanded: 0 };
  return new Path({ ...route, smoothed: null, trace: null }, origin);
}
