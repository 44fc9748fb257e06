// Draws a grid, what a search did on it, and the path.
import { checkInteger, checkOptionNames } from "../checks/values.js";
import type { Grid, Path, Point } from "../index.js";
import { STEPS } from "../model/direction.js";
import { checkGrid, checkPath } from "./arguments.js";
import { Canvas, type Pixels } from "./canvas.js";
import { CellTable } from "./cell-table.js";
import { rasterize } from "./line.js";
import {
  BACKWARD,
  BACKWARD_OPEN,
  type Color,
  colorAlong,
  FORWARD,
  FORWARD_OPEN,
  GOAL,
  type Gradient,
  LINK_END,
  MARKER_RING,
  OBSTACLE,
  PATH,
  START,
  TERRAIN,
  WALL,
} from "./palette.js";

/** The options of `toPixels`. */
export interface PixelOptions {
  /** The side of a cell in pixels, a whole number. Default 1. */
  readonly scale?: number | undefined;
}

/** The largest canvas that browsers commonly allow. */
const MAX_PIXELS = 2 ** 28;
/** In a smaller cell, an edge would hide the cell itself. */
const MIN_EDGE_SCALE = 4;

// Marks follow the size of a cell or of the picture, whichever makes them larger, to survive shrinking.
const OPEN_RADIUS = { perCell: 0, perPicture: 0.0008 };
const PATH_RADIUS = { perCell: 0.12, perPicture: 0.0018 };
const LINK_RADIUS = { perCell: 0.25, perPicture: 0.004 };
const MARKER_RADIUS = { perCell: 0.34, perPicture: 0.011 };
const RING_TO_MARKER = 1.3;

/**
 * The grid as RGBA pixels: terrain in light shades, walls dark, and the path in red from a green start to a pink goal.
 * A path found with `trace` also shows the cells that were expanded, in order, and those still open.
 */
export function toPixels(grid: Grid, path: Path | null = null, options: PixelOptions = {}): Pixels {
  checkGrid(grid);
  checkPath(grid, path);
  checkOptionNames(options, ["scale"]);
  const { scale = 1 } = options;
  checkInteger("scale", scale, 1, Math.floor(Math.sqrt(MAX_PIXELS / (grid.width * grid.height))));

  const picture = new Picture(grid, scale);
  picture.drawTerrain();
  if (path?.trace) {
    const { forward, backward } = path.trace;
    picture.drawExpanded(forward.expanded, FORWARD);
    picture.drawExpanded(backward.expanded, BACKWARD);
    picture.drawOpen(forward.open, FORWARD_OPEN);
    picture.drawOpen(backward.open, BACKWARD_OPEN);
  }
  if (scale >= MIN_EDGE_SCALE) picture.drawBarriers();
  picture.drawLinks();
  if (path !== null) picture.drawPath(path.legs);
  const { width, height, data } = picture.canvas;
  return { width, height, data };
}

/** Draws the layers of a picture, in the grid's coordinates. */
class Picture {
  readonly canvas: Canvas;
  readonly #table: CellTable;
  readonly #scale: number;

  constructor(grid: Grid, scale: number) {
    this.canvas = new Canvas(grid.width * scale, grid.height * scale);
    this.#table = new CellTable(grid);
    this.#scale = scale;
  }

  drawTerrain(): void {
    const table = this.#table;
    const cheapest = table.cheapestCost();
    // By ratio, so that one very dear cell does not wash out the differences between the rest.
    const shadePerLogCost = table.isUniform() ? 0 : 1 / Math.log(table.dearestCost() / cheapest);
    const colorOf = (cell: number): Color => {
      if (table.isBlocked(cell)) return table.hasObstacle(cell) ? OBSTACLE : WALL;
      return colorAlong(TERRAIN, Math.log(table.getCost(cell) / cheapest) * shadePerLogCost);
    };
    for (let cell = 0; cell < table.size; cell++) {
      this.canvas.fillSquare(this.#cornerOf(table.pointOf(cell)), this.#scale, colorOf(cell));
    }
  }

  drawExpanded(points: readonly Point[], gradient: Gradient): void {
    // A search may expand a cell again, and a second tint would darken it.
    const isTinted = new Uint8Array(this.#table.size);
    points.forEach((point, order) => {
      const cell = this.#table.cellOf(point);
      if (this.#table.isBlocked(cell) || isTinted[cell]) return;
      isTinted[cell] = 1;
      this.canvas.tintSquare(this.#cornerOf(point), this.#scale, colorAlong(gradient, (order + 1) / points.length));
    });
  }

  drawOpen(points: readonly Point[], color: Color): void {
    const radius = this.#radius(OPEN_RADIUS);
    for (const point of points) {
      if (this.#table.isBlocked(this.#table.cellOf(point))) continue;
      this.canvas.fillSquare(this.#cornerOf(point), this.#scale, color);
      this.canvas.fillDisc(this.#centreOf(point), radius, color);
    }
  }

  drawBarriers(): void {
    const table = this.#table;
    for (let cell = 0; cell < table.size; cell++) {
      for (const direction of table.barredExits(cell)) {
        this.canvas.fillEdge(this.#cornerOf(table.pointOf(cell)), this.#scale, STEPS[direction], WALL);
      }
    }
  }

  drawLinks(): void {
    const ends = this.#table.grid.getLinks().flatMap(({ from, to }) => [from, to]);
    for (const end of ends) this.canvas.fillDisc(this.#centreOf(end), this.#radius(LINK_RADIUS), LINK_END);
  }

  drawPath(legs: readonly Point[][]): void {
    const line = legs.flatMap((leg) => rasterize(leg.map((point) => this.#centreOf(point))));
    const radius = this.#radius(PATH_RADIUS);
    for (const pixel of line) this.canvas.fillDisc(pixel, radius, PATH);
    this.#drawMarker(line[line.length - 1], GOAL);
    this.#drawMarker(line[0], START);
  }

  #drawMarker(centre: Point, color: Color): void {
    const radius = this.#radius(MARKER_RADIUS);
    this.canvas.fillDisc(centre, radius * RING_TO_MARKER, MARKER_RING);
    this.canvas.fillDisc(centre, radius, color);
  }

  #radius({ perCell, perPicture }: typeof PATH_RADIUS): number {
    return Math.max(perCell * this.#scale, perPicture * Math.max(this.canvas.width, this.canvas.height));
  }

  #cornerOf({ x, y }: Point): Point {
    const { origin } = this.#table.grid;
    return { x: (x - origin.x) * this.#scale, y: (y - origin.y) * this.#scale };
  }

  #centreOf(point: Point): Point {
    const { x, y } = this.#cornerOf(point);
    const inset = Math.floor(this.#scale / 2);
    return { x: x + inset, y: y + inset };
  }
}
