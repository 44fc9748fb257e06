// Units that walk down one flow field. Each that arrives, or is cut off, starts again somewhere else.
import type { Point } from "leapgrid";
import { cellAt, distanceBetween } from "../model/geometry.js";
import { costOf, WALL_SHADE } from "../model/shades.js";
import type { Scene } from "./scene.js";

const CROWD_SIZE = 1000;
/** On ground of cost 1, an average unit crosses the map in this long. */
const CROSSING_MS = 9000;
const PACE = { min: 0.7, range: 0.6 };
/** How much of a cell's width the units spread over, so that they do not all walk one line. */
const SPREAD = 0.8;
/** Few of a map's cells may have a way to the goal, and a frame must not wait for one. */
const PLACING_TRIES = 8;
const NOWHERE = -1;

interface Unit {
  readonly pace: number;
  readonly offset: Point;
  /** The row-major indices of the cells that it is between. */
  from: number;
  to: number;
  /** The share of that step that is behind it. */
  progress: number;
}

export class Crowd {
  readonly #scene: Scene;
  readonly #units: readonly Unit[] = Array.from({ length: CROWD_SIZE }, () => ({
    pace: PACE.min + Math.random() * PACE.range,
    offset: { x: (Math.random() - 0.5) * SPREAD, y: (Math.random() - 0.5) * SPREAD },
    from: NOWHERE,
    to: NOWHERE,
    progress: 0,
  }));

  constructor(scene: Scene) {
    this.#scene = scene;
    scene.addEventListener("map", () => {
      for (const unit of this.#units) unit.to = NOWHERE;
    });
  }

  /** Moves every unit on, and returns where those that have a way now are, in fractions of cells. */
  advance(nextIndex: Int32Array, milliseconds: number): Point[] {
    const { width, height } = this.#scene.map;
    const effort = (Math.max(width, height) * milliseconds) / CROSSING_MS;
    const positions: Point[] = [];
    for (const unit of this.#units) {
      this.#walk(unit, nextIndex, effort * unit.pace);
      if (unit.to < 0) place(unit, nextIndex);
      if (unit.to < 0) continue;
      const from = cellAt(unit.from, width);
      const to = cellAt(unit.to, width);
      const along = (axis: keyof Point): number =>
        from[axis] + (to[axis] - from[axis]) * unit.progress + unit.offset[axis];
      positions.push({ x: along("x"), y: along("y") });
    }
    return positions;
  }

  /** Spends `effort` as a path's cost is counted: a step's length times the cost of the cell that it enters. */
  #walk(unit: Unit, nextIndex: Int32Array, effort: number): void {
    const { shades, map } = this.#scene;
    let left = effort;
    while (unit.to >= 0) {
      // A wall drawn a moment ago is not in the field yet.
      if (shades[unit.to] === WALL_SHADE) {
        unit.to = NOWHERE;
        return;
      }
      const stepCost =
        distanceBetween(cellAt(unit.from, map.width), cellAt(unit.to, map.width)) * costOf(shades[unit.to]);
      unit.progress += left / stepCost;
      if (unit.progress < 1) return;
      left = (unit.progress - 1) * stepCost;
      stepFrom(unit, unit.to, nextIndex);
    }
  }
}

function place(unit: Unit, nextIndex: Int32Array): void {
  for (let tries = 0; tries < PLACING_TRIES && unit.to < 0; tries++) {
    // A blocked cell has a way too, but the cell that it leads to is always open.
    const open = nextIndex[Math.floor(Math.random() * nextIndex.length)];
    if (open >= 0) stepFrom(unit, open, nextIndex);
  }
}

function stepFrom(unit: Unit, cell: number, nextIndex: Int32Array): void {
  unit.from = cell;
  unit.to = nextIndex[cell];
  unit.progress = 0;
}
