// Makes a path from the cells of a way that a flood has found already.
import { Algorithm } from "../../assembly/protocol.js";
import type { Position } from "../model/engine.js";
import { turnsOf } from "../model/position.js";
import type { Point } from "../model/types.js";
import { Path } from "./path.js";

/** `trail` holds every cell, with `LINK` between a link's ends. */
export function pathAlong(trail: readonly Position[], cost: number, origin: Point): Path {
  const waypoints = turnsOf(trail);
  const route = { cost, reached: true, waypoints, algorithm: Algorithm.Dijkstra, expanded: 0 };
  return new Path({ ...route, smoothed: null, trace: null }, origin);
}
