import { DEFAULT_QUERY } from "../checks/query.js";
import type { Grid, Point } from "../index.js";
import { STEPS, STRAIGHTS } from "../model/direction.js";
import { DIAGONAL_RULES } from "../model/names.js";
import { Cells } from "../reference/cells.js";
import { Ground } from "../reference/ground.js";
import { Barriers, Links } from "../reference/passages.js";

/** A copy of a grid in the reference engine's flat form, for tools that visit every cell. */
export class CellTable extends Cells {
  /** The number of cells. */
  readonly size: number;
  #ground: Ground | undefined;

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

  /** The grid's moves, barred steps and links included. Built on first use. */
  get ground(): Ground {
    this.#ground ??= this.#readGround();
    return this.#ground;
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

  /** The straight directions in which a cell cannot be left. */
  barredExits(cell: number): number[] {
    const from = this.pointOf(cell);
    return STRAIGHTS.filter((direction) => {
      const to = { x: from.x + STEPS[direction].x, y: from.y + STEPS[direction].y };
      return this.grid.contains(to.x, to.y) && this.grid.isMoveBlocked(from, to);
    });
  }

  #readGround(): Ground {
    const { width, height, diagonal, diagonalCost } = this.grid;
    const barriers = new Barriers(this.size);
    for (let cell = 0; cell < this.size; cell++) {
      for (const direction of this.barredExits(cell)) barriers.set(cell, direction, true);
    }
    const links = new Links();
    for (const { from, to, cost } of this.grid.getLinks()) links.set(this.cellOf(from), this.cellOf(to), cost);
    const shape = { width, height, rule: DIAGONAL_RULES[diagonal], diagonalCost };
    return new Ground({ shape, cells: this, barriers, links }, DEFAULT_QUERY);
  }
}
