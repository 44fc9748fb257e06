// Checks the caller's coordinates against a grid, and counts them from its top-left cell.
import type { Position } from "../engine.js";
import { toPosition } from "../position.js";
import type { Point, Rect } from "../types.js";
import { checkInteger, isIntegerIn, isObject, wrongType } from "./values.js";

/** The coordinates that lie on a grid. Every edge is inclusive. */
export class Bounds {
  private readonly left: number;
  private readonly top: number;
  private readonly right: number;
  private readonly bottom: number;

  constructor(origin: Point, width: number, height: number) {
    this.left = origin.x;
    this.top = origin.y;
    this.right = origin.x + width - 1;
    this.bottom = origin.y + height - 1;
  }

  contains(x: number, y: number): boolean {
    return isIntegerIn(x, this.left, this.right) && isIntegerIn(y, this.top, this.bottom);
  }

  column(x: number, name = "x"): number {
    return checkInteger(name, x, this.left, this.right) - this.left;
  }

  row(y: number, name = "y"): number {
    return checkInteger(name, y, this.top, this.bottom) - this.top;
  }

  position(point: Point, name: string): Position {
    if (isObject(point)) {
      const { x, y } = point;
      if (this.contains(x, y)) return toPosition(x - this.left, y - this.top);
    }
    return this.#diagnosePosition(point, name);
  }

  area(rect: Rect): Rect {
    if (!isObject(rect)) throw wrongType("rect", "a rectangle { x, y, width, height }", rect);
    const { x, y, width, height } = rect;
    return {
      x: this.column(x, "rect.x"),
      y: this.row(y, "rect.y"),
      width: checkInteger("rect.width", width, 0, this.right - x + 1),
      height: checkInteger("rect.height", height, 0, this.bottom - y + 1),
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
  if (!isObject(point) || Array.isArray(point)) throw wrongType(name, "a point { x, y }", point);
}
