// Times each feature beside a plain query, and checks its answer against the reference engine's.
import type { Point } from "leapgrid";
import { plain, terrain } from "leapgrid/generate";
import { isSameCost } from "../harness/judge.js";
import { formatRatio, formatTiming } from "../harness/report.js";
import { numberColumns, type Row, type Settings, type Table, textColumns } from "../harness/table.js";
import { type Timing, time, timeAsync } from "../harness/timing.js";
import { FAR_CELL_COUNT, FEATURES, type Feature, ON_PATH_COUNT, type Scene } from "./features.js";

const SIDES = [64, 1024];
const FAMILIES = [
  { label: "plain", generate: plain },
  { label: "weighted terrain", generate: terrain },
];
/** The open square round each end, which gives a big unit room there. */
const CLEARING_SIDE = 6;
const MIN_SIDE = 2 * CLEARING_SIDE;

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
  return { ...timing, isRight: isSameCost(actual, expected) };
}

async function measureAll(scene: Scene, seconds: number): Promise<Row[]> {
  const rows: Row[] = [];
  let baseline: Timing | undefined;
  for (const feature of FEATURES) {
    const { isRight, ...timing } = await measure(feature, scene, seconds);
    baseline ??= timing;
    const relative = formatRatio(timing.seconds, baseline.seconds);
    rows.push({ cells: [feature.name, formatTiming(timing), relative, isRight ? "right" : "wrong"], isRight });
  }
  return rows;
}

export function featuresTable({ sizes = SIDES, seconds }: Settings): Table {
  return {
    title: "Features",
    caption: "One repeated call. Relative is its time over that of the plain query on the same map.",
    columns: [...textColumns("Map", "Feature"), ...numberColumns("Time (µs)", "Relative"), ...textColumns("Answer")],
    sections: sizes
      .filter((side) => side >= MIN_SIDE)
      .flatMap((side) =>
        FAMILIES.map(({ label, generate }) => ({
          name: `${label} ${side}x${side}`,
          measure: () => measureAll(furnish(generate({ width: side, height: side }).grid), seconds),
        })),
      ),
  };
}
