import type { Grid, Point } from "../index.js";
import { Cells } from "../reference/cells.js";

/** A copy of a grid in the reference engine's flat form, for tools that visit every cell. */
export class CellTable extends Cells {
  /** The number of cells. */
  readonly size: number;

  constructor(readonly grid: Grid) {
    const { origin, width, height } = grid;
    super(width, height, (row, { costs }) => {
      for (let column = 0; column < width; column++) costs[column] = grid.getCost(origin.x + column, origin.y + row);
    });
    this.size = width * height;
    for (let cell = 0; cell < this.size; cell++) {
      const { x, y } = this.pointOf(cell);
      this.setObstacle(cell, this.getCost(cell) !== Infinity && grid.isBlocked(x, y));
    }
  }

  /** The cell at a point, which must lie on the grid. */
  cellOf({ x, y }: Point): number {
    return this.indexOf(x - this.grid.origin.x, y - this.grid.origin.y);
  }

  /** A cell in the grid's own coordinates. */
  pointOf(cell: number): Point {
    return { x: this.grid.origin.x + this.xOf(cell), y: this.grid.origin.y + this.yOf(cell) };
  }

  /** Whether a cell is a wall or holds an obstacle. */
  isBlocked(cell: number): boolean {
    return !this.isOpen(this.xOf(cell), this.yOf(cell));
  }

  /** The highest terrain cost but a wall's. */
  dearestCost(): number {
    let dearest = 0;
    for (let cell = 0; cell < this.size; cell++) {
      if (this.getCost(cell) !== Infinity) dearest = Math.max(dearest, this.getCost(cell));
    }
    return dearest;
  }
}
