// Navigator strategies against a full A* each tick, while a unit crosses a map of moving obstacles.
import type { Path, Point } from "leapgrid";
import { crossMap, METHODS, type Method, nameMethod } from "../../dist/bindings/cli/measure/experiments.js";
import { judgePath, type Verdict } from "../harness/judge.js";
import { timeOnce } from "../harness/timing.js";
import { applyEdits, type Edit, type Ground, type PatrolScript, RULE, recordPatrols, stage } from "./patrol-script.js";
import type { Trial } from "./trial.js";

/** What one tick asked and got, kept so that checking it cannot disturb the timing. */
interface Step {
  readonly position: Point;
  readonly path: Path | null;
  readonly seconds: number;
}

const WARM_UP_TICKS = 30;
/** The reference engine is too slow to give the optimum on every tick. */
const REFERENCE_INTERVAL = 50;

function cross(script: PatrolScript, method: Method, maxTicks: number): Step[] {
  const grid = stage(script, "wasm");
  const steps: Step[] = [];
  const playTick = (findPath: () => Path | null, position: Point, tick: number): Path | null => {
    const { result: path, seconds } = timeOnce(() => {
      applyEdits(grid, script.ticks[tick]);
      return findPath();
    });
    steps.push({ position, path, seconds });
    return path;
  };
  crossMap({ grid, start: script.start, goal: script.goal }, method, playTick, maxTicks);
  return steps;
}

/** Replays the patrols once, and judges each crossing's path on the map as it stood at that tick. */
function judgeCrossings(script: PatrolScript, crossings: readonly Step[][]): Verdict[][] {
  const { terrain, goal } = script;
  const [wasm, reference] = [stage(script, "wasm"), stage(script, "reference")];
  const present = { ...terrain, costs: terrain.costs.slice() };
  const cellOf = ({ x, y }: Point): number => y * terrain.width + x;
  const mark = (edits: readonly Edit[]): void => {
    for (const edit of edits) present.costs[cellOf(edit)] = edit.blocked ? Infinity : terrain.costs[cellOf(edit)];
  };
  mark(script.placement);

  const verdicts = crossings.map((): Verdict[] => []);
  for (const [tick, edits] of script.ticks.entries()) {
    mark(edits);
    for (const grid of [wasm, reference]) applyEdits(grid, edits);
    const oracle = tick % REFERENCE_INTERVAL === 0 ? reference : wasm;
    // The units often stand on the same cell, and then share one search.
    const optimumByCell: Record<number, number> = {};
    for (const [index, steps] of crossings.entries()) {
      if (tick >= steps.length) continue;
      const { position: start, path } = steps[tick];
      optimumByCell[cellOf(start)] ??= oracle.findPath(start, goal)?.cost ?? Infinity;
      verdicts[index].push(judgePath(present, RULE, { start, goal }, optimumByCell[cellOf(start)], path));
    }
  }
  return verdicts;
}

export function studyPatrols(ground: Ground): Trial[] {
  const script = recordPatrols(ground);
  const crossings = METHODS.map((method) => {
    cross(script, method, WARM_UP_TICKS);
    return cross(script, method, script.ticks.length);
  });
  const verdicts = judgeCrossings(script, crossings);
  return METHODS.map((method, index) => {
    const steps = crossings[index];
    return {
      name: nameMethod(method),
      timing: { seconds: steps.reduce((sum, { seconds }) => sum + seconds, 0) / steps.length, isSingleRun: true },
      verdicts: verdicts[index],
      allowedExcess: method === "local" ? Infinity : 0,
      note: `${steps.length} ticks`,
    };
  });
}
