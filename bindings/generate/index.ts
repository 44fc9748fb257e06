// Seeded maps for tests, benchmarks and demos. The same options give the same map on every machine.
import { Grid } from "../index.js";
import { drawMaze } from "./maze.js";
import {
  type MapOptions,
  type MazeOptions,
  type MixedOptions,
  type PatrolOptions,
  type PlainOptions,
  settle,
  type TerrainOptions,
} from "./options.js";
import { planPatrols, startPatrols } from "./patrols.js";
import { createRandom } from "./random.js";
import { createSketch, type Ends, OPEN, type Sketch, WALL } from "./sketch.js";
import { drawTerrain, type TerrainMix } from "./terrain.js";
import { digThrough, scatterWalls } from "./walls.js";

export type { MapOptions, MazeOptions, MixedOptions, PatrolOptions, PlainOptions, TerrainMix, TerrainOptions };

/** A grid, with a start and a goal that are far apart and connected under every diagonal rule. */
export interface GeneratedMap extends Ends {
  /** The map, which is yours to edit. */
  readonly grid: Grid;
}

/** A generated map with moving obstacles. */
export interface PatrolledMap extends GeneratedMap {
  /** Moves every patrol one cell, through `grid.setBlocked`. */
  readonly tick: () => void;
}

const MIX: TerrainMix = { 1: 0.5, 4: 0.3, 8: 0.2 };
const PLAIN = { width: 800, height: 800, density: 0.1, obstacleSize: 12 };
const MAZE = { width: 500, height: 500, corridorWidth: 4 };
const TERRAIN = { width: 600, height: 600, mix: MIX, patchSize: 30 };
const PATROLS = { width: 400, height: 400, density: 0.1, obstacleSize: 12, count: 30, patrolSize: 3 };
const MIXED = { width: 2000, height: 2000, density: 0.15, obstacleSize: 40, mix: MIX, patchSize: 60 };

/** How far the ends lie from their corners. Corner to corner, a square map's best route is one dull diagonal. */
const END_INSET_SHARE = 0.2;

/** Open ground with scattered rectangular obstacles. 800 × 800 by default. */
export function plain(options: PlainOptions = {}): GeneratedMap {
  const settings = settle(options, PLAIN);
  const sketch = createSketch(settings.width, settings.height, OPEN);
  scatterWalls(sketch, settings.density, settings.obstacleSize, createRandom(settings.seed));
  return finish(sketch, settings);
}

/** A maze of equal corridors, without loops. 500 × 500 by default. */
export function maze(options: MazeOptions = {}): GeneratedMap {
  const settings = settle(options, MAZE);
  const { width, height, corridorWidth, seed } = settings;
  const sketch = drawMaze(width, height, corridorWidth, createRandom(seed));
  return { grid: toGrid(sketch, settings), start: { x: 0, y: 0 }, goal: { x: width - 1, y: height - 1 } };
}

/** Patches of ground that cost 1, 4 and 8, with no walls. 600 × 600 by default. */
export function terrain(options: TerrainOptions = {}): GeneratedMap {
  const settings = settle(options, TERRAIN);
  const { width, height, mix, patchSize, seed } = settings;
  return finish(drawTerrain(width, height, mix, patchSize, createRandom(seed)), settings);
}

/** A plain on which patrols walk back and forth. They never cover or cut off the ends. 400 × 400 by default. */
export function patrols(options: PatrolOptions = {}): PatrolledMap {
  const settings = settle(options, PATROLS);
  const random = createRandom(settings.seed);
  const sketch = createSketch(settings.width, settings.height, OPEN);
  scatterWalls(sketch, settings.density, settings.obstacleSize, random);
  const planned = planPatrols(sketch, settings.count, settings.patrolSize, random);
  const map = finish(sketch, settings);
  return { ...map, tick: startPatrols(map.grid, planned) };
}

/** Terrain patches and obstacles together. 2000 × 2000 by default. */
export function mixed(options: MixedOptions = {}): GeneratedMap {
  const settings = settle(options, MIXED);
  const random = createRandom(settings.seed);
  const sketch = drawTerrain(settings.width, settings.height, settings.mix, settings.patchSize, random);
  scatterWalls(sketch, settings.density, settings.obstacleSize, random);
  return finish(sketch, settings);
}

/** Puts the ends on the left and right edges, and makes sure that they are connected. */
function finish(sketch: Sketch, options: MapOptions): GeneratedMap {
  const inset = Math.floor(sketch.height * END_INSET_SHARE);
  const ends = { start: { x: 0, y: inset }, goal: { x: sketch.width - 1, y: sketch.height - 1 - inset } };
  digThrough(sketch, ends);
  return { grid: toGrid(sketch, options), ...ends };
}

function toGrid({ width, height, cells }: Sketch, { diagonal, diagonalCost, engine }: MapOptions): Grid {
  const cost = (value: number): number => (value === WALL ? Infinity : value);
  return Grid.fromArray(cells, width, height, { cost, diagonal, diagonalCost, engine });
}
