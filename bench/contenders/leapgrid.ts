import { Grid } from "leapgrid";
import { isWeighted, wallFlags } from "../terrain.js";
import type { Workload } from "../workloads.js";
import type { Contender } from "./contender.js";

export const NAMED_ALGORITHMS = ["astar", "dijkstra", "bfs", "bidirectional", "jps"] as const;
export type NamedAlgorithm = (typeof NAMED_ALGORITHMS)[number];

interface Variant {
  readonly algorithm?: NamedAlgorithm;
  readonly engine?: "wasm" | "reference";
  /** Both lists are built on first use, so reading one belongs inside the timer. */
  readonly output?: "waypoints" | "points";
  /** Whether loading includes `prepare()`. */
  readonly isPrepared?: boolean;
}

function applies(algorithm: NamedAlgorithm | undefined, { terrain, rule }: Workload): boolean {
  if (algorithm === "bfs") return rule === "never" && !isWeighted(terrain);
  return algorithm !== "jps" || !isWeighted(terrain);
}

function variant(name: string, { algorithm, engine = "wasm", output = "waypoints", isPrepared }: Variant): Contender {
  const options = algorithm && { algorithm };
  return {
    name,
    ruleFor: (workload) => (applies(algorithm, workload) ? workload.rule : null),
    loaderFor(terrain, diagonal) {
      const cost = isWeighted(terrain) ? (value: number) => value : undefined;
      const cells = cost ? terrain.costs : wallFlags(terrain);
      return () => {
        const grid = Grid.fromArray(cells, terrain.width, terrain.height, { cost, diagonal, engine });
        if (isPrepared) grid.prepare();
        return ({ start, goal }) => {
          const path = grid.findPath(start, goal, options)?.[output] ?? null;
          return () => path;
        };
      };
    },
  };
}

export function leapgridContenders(algorithms: readonly NamedAlgorithm[]): Contender[] {
  return [
    variant("leapgrid", {}),
    variant("leapgrid, every cell", { output: "points" }),
    variant("leapgrid, prepared", { isPrepared: true }),
    ...algorithms.map((algorithm) => variant(`leapgrid ${algorithm}`, { algorithm })),
    variant("leapgrid reference", { engine: "reference" }),
  ];
}
