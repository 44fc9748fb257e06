// The grids of a soak. Each has a twin on the reference engine, and lives for a random number of turns.
import { Grid } from "../../bindings/index.js";
import { times } from "../engine/games.js";
import { cellsOf } from "../engine/rules.js";
import { DIAGONAL_COSTS, DIAGONALS, PALETTES, randomRect } from "../engine/scenes.js";

/** A turn on a large grid takes hundreds of times as long, so it gets fewer. Only its long queries use the jump table. */
export const SCALES = [
  { name: "small", count: 24, share: 0.91, widths: [1, 14], heights: [1, 14], noise: [0, 0.1, 0.2, 0.35] },
  { name: "thin", count: 8, share: 0.05, widths: [54, 130], heights: [2, 12], noise: [0, 0.02, 0.1] },
  { name: "medium", count: 6, share: 0.028, widths: [20, 66], heights: [20, 66], noise: [0, 0.02, 0.15, 0.3] },
  { name: "large", count: 4, share: 0.012, widths: [100, 200], heights: [100, 200], noise: [0, 0, 0, 0.002] },
];

const LIFETIMES = [30, 300, 300, 3000, 3000, 20_000];
const CELLS_PER_RECTANGLE = 500;
const LONGEST_RECTANGLE = 20;

export function randomPalette(random) {
  return random.next() < 0.4 ? PALETTES.ones : random.pick(Object.values(PALETTES));
}

function randomCosts(random, shape, palette, noise) {
  const costs = new Float64Array(shape.width * shape.height).fill(random.pick(palette));
  const paint = (cost) => {
    const rect = randomRect(random, shape, LONGEST_RECTANGLE);
    for (const { x, y } of cellsOf(rect, rect)) costs[y * shape.width + x] = cost;
  };
  const rectangles = Math.floor(costs.length / CELLS_PER_RECTANGLE);
  times(rectangles + palette.length, () => paint(random.pick(palette)));
  times(rectangles, () => paint(Infinity));
  return costs.map((cost) => (random.next() < noise ? Infinity : cost));
}

/** The same cells by any of the four ways in. */
function randomLoad(random, costs, { width, height }, options) {
  const lookUp = { ...options, cost: (_, x, y) => costs[y * width + x] };
  const asGiven = { ...options, cost: (value) => value };
  const rows = Array.from({ length: height }, (_, y) => costs.subarray(y * width, (y + 1) * width));
  return random.pick([
    () => new Grid(width, height, lookUp),
    () => Grid.fromText(`${"?".repeat(width)}\n`.repeat(height), lookUp),
    () => Grid.fromArray(costs, width, height, asGiven),
    () => Grid.fromMatrix(rows, asGiven),
  ])();
}

/** One that is lasting outlives the soak, so that what a grid leaks while it lives adds up. */
export function createWorld(random, scale, isLasting = false) {
  const between = ([least, most]) => least + random.below(most - least + 1);
  const sides = [between(scale.widths), between(scale.heights)];
  const [width, height] = random.next() < 0.5 ? sides : sides.reverse();
  const [palette, noise] = [randomPalette(random), random.pick(scale.noise)];
  const costs = randomCosts(random, { width, height }, palette, noise);
  const movement = { diagonal: random.pick(DIAGONALS), diagonalCost: random.pick(DIAGONAL_COSTS) };
  const load = (engine) => randomLoad(random, costs, { width, height }, { ...movement, engine });
  return {
    random,
    scale,
    palette,
    noise,
    grid: load("wasm"),
    reference: load("reference"),
    turnsLeft: isLasting ? Infinity : random.pick(LIFETIMES),
    hasBarriers: random.next() < 0.3,
    hasLinks: random.next() < 0.3,
    /** The cells of the latest path, round which edits gather. */
    route: [{ x: 0, y: 0 }],
    /** What takes each passing edit back, oldest first. */
    undoings: [],
    crowds: [],
    searches: [],
    trips: [],
  };
}
