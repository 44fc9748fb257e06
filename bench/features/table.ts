// Times each feature beside a plain query, and checks its answer against the reference engine's.
import type { Point } from "leapgrid";
import { plain, terrain } from "leapgrid/generate";
import { figure, formatTiming, tableHead, tableRow } from "../report.js";
import { type Timing, time, timeAsync } from "../timing.js";
import { FAR_CELL_COUNT, FEATURES, type Feature, ON_PATH_COUNT, type Scene } from "./features.js";

export const FEATURE_SIDES = [64, 1024];

const COLUMNS = ["Map", "Feature", "Time (µs)", "Relative", "Answer"];
const ALIGNMENTS = ["---", "---", "--:", "--:", "---"];
const FAMILIES = [
  { label: "plain", generate: plain },
  { label: "weighted terrain", generate: terrain },
];
const TOLERANCE = 1e-5;
/** The open square round each end, which gives a big unit room there. */
const CLEARING_SIDE = 6;
const MIN_SIDE = 2 * CLEARING_SIDE;

export interface FeatureMap {
  readonly name: string;
  create(): Scene;
}

export function featureMaps(sides: readonly number[]): FeatureMap[] {
  return sides
    .filter((side) => side >= MIN_SIDE)
    .flatMap((side) =>
      FAMILIES.map(({ label, generate }) => ({
        name: `${label} ${side}x${side}`,
        create: () => furnish(generate({ width: side, height: side }).grid),
      })),
    );
}

function spread(points: readonly Point[], count: number): Point[] {
  return Array.from({ length: count }, (_, i) => points[Math.floor(((i + 0.5) * points.length) / count)]);
}

function furnish(grid: Scene["grid"]): Scene {
  const [start, goal] = [0, grid.width - CLEARING_SIDE].map((corner) => {
    grid.fill({ x: corner, y: corner, width: CLEARING_SIDE, height: CLEARING_SIDE }, 1);
    return { x: corner + CLEARING_SIDE / 2, y: corner + CLEARING_SIDE / 2 };
  });
  const path = grid.findPath(start, goal);
  if (path === null) throw new Error("The map's two clearings are not connected");
  const far = grid.reachable(start, Infinity).cells.filter(({ x, y }) => x + y >= grid.width);
  far.sort((a, b) => a.y - b.y || a.x - b.x);
  const onPath = spread(path.points.slice(CLEARING_SIDE / 2, -CLEARING_SIDE / 2), ON_PATH_COUNT);
  return { grid, start, goal, onPath, farCells: spread(far, FAR_CELL_COUNT) };
}

async function measure(feature: Feature, map: Scene, seconds: number): Promise<Timing & { isRight: boolean }> {
  const scene = { ...map, grid: map.grid.clone() };
  feature.setUp?.(scene);
  const run = (): number | Promise<number> => feature.run(scene);
  const first = run();
  const actual = await first;
  const timing = first instanceof Promise ? await timeAsync(run, seconds) : time(run, seconds);
  const expected = await feature.run({ ...scene, grid: scene.grid.clone({ engine: "reference" }) });
  scene.grid.dispose();
  const isRight = actual === expected || Math.abs(actual - expected) <= TOLERANCE * Math.min(actual, expected);
  return { ...timing, isRight };
}

export async function reportFeatures(maps: readonly FeatureMap[], seconds: number): Promise<void> {
  console.log(tableHead("Features, against a plain query:", COLUMNS, ALIGNMENTS));
  for (const { name, create } of maps) {
    const scene = create();
    let baseline: Timing | undefined;
    for (const feature of FEATURES) {
      const result = await measure(feature, scene, seconds);
      const label = baseline === undefined ? name : "";
      baseline ??= result;
      const relative = `${figure.format(result.seconds / baseline.seconds)}×`;
      console.log(tableRow([label, feature.name, formatTiming(result), relative, result.isRight ? "right" : "wrong"]));
      if (!result.isRight) process.exitCode = 1;
    }
  }
}
