import { checkCost, wrongType, wrongValue } from "../../checks/values.js";
import { Grid, type GridOptions, type Point } from "../../index.js";
import { decodeImage } from "../images/decode.js";
import { checkReaderOptions, gridOptionsOf } from "../support/options.js";
import { growWalls } from "./grow.js";
import { type Metadata, readMetadata } from "./metadata.js";
import { OCCUPIED, toOccupancy, UNKNOWN } from "./occupancy.js";

/** The grid's options but `cost` and `origin`, and what the map's cells mean. */
export interface RosOptions extends Omit<GridOptions, "cost" | "origin"> {
  /** The cost of a cell that the map does not know. Default `Infinity`, a wall. */
  readonly unknown?: number | undefined;
  /** In metres. A cell whose centre is this near a wall's becomes a wall too. Default 0. */
  readonly robotRadius?: number | undefined;
  /** The cost at an occupancy from 0 to 99. Only the modes `scale` and `raw` go above 0. Default `1 + occupancy / 10`. */
  readonly occupancyCost?: ((occupancy: number) => number) | undefined;
}

/** A position in the map's frame, in metres. */
export interface WorldPoint {
  /** Metres along the frame's x axis. */
  readonly x: number;
  /** Metres along its y axis. */
  readonly y: number;
}

/** A ROS map's grid, and its place in the world. */
export interface RosMap {
  /** Numbered as in an `OccupancyGrid`: row 0 is the image's bottom row. */
  readonly grid: Grid;
  /** A cell's side in metres. */
  readonly resolution: number;
  /** The cell that holds a position. It may be outside the grid. */
  readonly toCell: (position: WorldPoint) => Point;
  /** The position of a cell's centre. */
  readonly toWorld: (cell: Point) => WorldPoint;
}

/** The options that only this reader takes. */
export const ROS_OPTIONS = ["unknown", "robotRadius", "occupancyCost"] as const;

const OCCUPANCY_PER_COST = 10;
/** In cells. 0.15 m at 0.05 m a cell must be 3 cells, though the division gives a little less. */
const ROUNDING_SLACK = 1e-9;
const CENTRE = 0.5;

/**
 * Reads a ROS map from its YAML and the PGM or PNG file that it names, as Nav2's map server does.
 * @throws SyntaxError naming the line or key, or what is wrong with the image.
 */
export function parseRosMap(yamlText: string, imageBytes: Uint8Array, options: RosOptions = {}): RosMap {
  checkReaderOptions(options, ROS_OPTIONS);
  const { cost, origin } = options as GridOptions;
  if (cost !== undefined || origin !== undefined) {
    throw new TypeError("A ROS map takes neither cost nor origin. Its costs come from unknown and occupancyCost");
  }
  const costs = costsByOccupancy(options);
  const { robotRadius = 0 } = options;
  if (!Number.isFinite(robotRadius) || robotRadius < 0)
    throw wrongValue("robotRadius", "0 metres or more", robotRadius);
  const metadata = readMetadata(yamlText);
  const image = decodeImage(imageBytes);
  const cells = toOccupancy(image, metadata);
  if (robotRadius > 0) growWalls(cells, image.width, costs, robotRadius / metadata.resolution + ROUNDING_SLACK);
  const grid = Grid.fromArray(cells, image.width, image.height, { ...gridOptionsOf(options), cost: costs });
  return { grid, ...frameOf(metadata) };
}

function costsByOccupancy(options: RosOptions): number[] {
  const { unknown = Infinity, occupancyCost = (occupancy) => 1 + occupancy / OCCUPANCY_PER_COST } = options;
  if (typeof occupancyCost !== "function") throw wrongType("occupancyCost", "a function", occupancyCost);
  const costs = Array.from({ length: OCCUPIED }, (_, occupancy) =>
    checkCost(`occupancyCost(${occupancy})`, occupancyCost(occupancy)),
  );
  costs[OCCUPIED] = Infinity;
  costs[UNKNOWN] = checkCost("unknown", unknown);
  return costs;
}

function frameOf({ resolution, origin }: Metadata): Omit<RosMap, "grid"> {
  const [cos, sin] = [Math.cos(origin.yaw), Math.sin(origin.yaw)];
  const toIndex = (metres: number): number => Math.floor(metres / resolution + ROUNDING_SLACK);
  return {
    resolution,
    toCell(position) {
      checkFinite("position", position);
      const [x, y] = [position.x - origin.x, position.y - origin.y];
      return { x: toIndex(x * cos + y * sin), y: toIndex(y * cos - x * sin) };
    },
    toWorld(cell) {
      checkFinite("cell", cell);
      const [x, y] = [(cell.x + CENTRE) * resolution, (cell.y + CENTRE) * resolution];
      return { x: origin.x + x * cos - y * sin, y: origin.y + x * sin + y * cos };
    },
  };
}

function checkFinite(name: string, point: WorldPoint): void {
  if (!Number.isFinite(point?.x) || !Number.isFinite(point.y)) throw wrongType(name, "{ x, y }, both finite", point);
}
