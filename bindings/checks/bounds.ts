// Checks the caller's coordinates against a grid, and counts them from its top-left cell.
import type { Goals, Position } from "../model/engine.js";
import { toPosition } from "../model/position.js";
import type { Point, Rect } from "../model/types.js";
import { checkInteger, isIntegerIn, isObject, isRecord, wrongType } from "./values.js";

/** The coordinates that lie on a grid. Every edge is inclusive. */
export class Bounds {
  readonly #left: number;
  readonly #top: number;
  readonly #right: number;
  readonly #bottom: number;

  constructor(
    readonly origin: Point,
    readonly width: number,
    height: number,
  ) {
    this.#left = origin.x;
    this.#top = origin.y;
    this.#right = origin.x + width - 1;
    this.#bottom = origin.y + height - 1;
  }

  contains(x: number, y: number): boolean {
    return isIntegerIn(x, this.#left, this.#right) && isIntegerIn(y, this.#top, this.#bottom);
  }

  column(x: number, name = "x"): number {
    return checkInteger(name, x, this.#left, this.#right) - this.#left;
  }

  row(y: number, name = "y"): number {
    return checkInteger(name, y, this.#top, this.#bottom) - this.#top;
  }

  /** `index` is the point's place in the list called `name`, if it is in one. */
  position(point: Point, name: string, index?: number): Position {
    if (isObject(point)) {
      const { x, y } = point;
      if (this.contains(x, y)) return toPosition(x - this.#left, y - this.#top);
    }
    return this.#diagnosePosition(point, index === undefined ? name : `${name}[${index}]`);
  }

  positions(points: readonly Point[], name: string): Position[] {
    if (!Array.isArray(points)) throw wrongType(name, "an array of points", points);
    // Not `map`, which would skip the holes of a sparse array.
    const positions: Position[] = [];
    for (let index = 0; index < points.length; index++) positions.push(this.position(points[index], name, index));
    return positions;
  }

  /** A point or a list of them. A list of one counts as a point, and a list of none is passed on. */
  goals(goal: Point | readonly Point[], name: string): Goals {
    // A pair such as [3, 4] is a mistaken point, not a list.
    if (!Array.isArray(goal) || typeof goal[0] === "number") return this.position(goal as Point, name);
    const positions = this.positions(goal, name);
    return positions.length === 1 ? positions[0] : positions;
  }

  area(rect: Rect): Rect {
    if (!isObject(rect)) throw wrongType("rect", "a rectangle { x, y, width, height }", rect);
    const { x, y, width, height } = rect;
    return {
      x: this.column(x, "rect.x"),
      y: this.row(y, "rect.y"),
      width: checkInteger("rect.width", width, 0, this.#right - x + 1),
      height: checkInteger("rect.height", height, 0, this.#bottom - y + 1),
    };
  }

  /** The slow form of `position`, which builds the names that its errors need. */
  #diagnosePosition(point: Point, name: string): Position {
    checkIsPoint(name, point);
    return toPosition(this.column(point.x, `${name}.x`), this.row(point.y, `${name}.y`));
  }
}

/** Throws unless `point` is the kind of object that has coordinates. */
export function checkIsPoint(name: string, point: unknown): void {
  if (!isRecord(point)) throw wrongType(name, "a point { x, y }", point);
}
