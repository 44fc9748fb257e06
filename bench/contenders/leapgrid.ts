import { Grid } from "leapgrid";
import { isWeighted, type MovementRule, type Terrain, wallFlags } from "../harness/terrain.js";
import type { Workload } from "../harness/workloads.js";
import type { Contender, Search } from "./contender.js";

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

  function gridLoaderFor(terrain: Terrain, diagonal: MovementRule): () => Grid {
    const cost = isWeighted(terrain) ? (value: number) => value : undefined;
    const cells = cost ? terrain.costs : wallFlags(terrain);
    return () => {
      const grid = Grid.fromArray(cells, terrain.width, terrain.height, { cost, diagonal, engine });
      if (isPrepared) grid.prepare();
      return grid;
    };
  }

  function searchOn(grid: Grid): Search {
    return ({ start, goal }) => {
      const path = grid.findPath(start, goal, options)?.[output] ?? null;
      return () => path;
    };
  }

  function copierFor(terrain: Terrain, rule: MovementRule): () => Search {
    const original = gridLoaderFor(terrain, rule)();
    let copy: Grid | undefined;
    return () => {
      copy?.dispose();
      copy = original.clone();
      return searchOn(copy);
    };
  }

  return {
    name,
    ruleFor: (workload) => (applies(algorithm, workload) ? workload.rule : null),
    loaderFor(terrain, rule) {
      const load = gridLoaderFor(terrain, rule);
      return () => searchOn(load());
    },
    copierFor: engine === "wasm" ? copierFor : undefined,
  };
}

export const leapgrid = variant("leapgrid", {});
export const leapgridEveryCell = variant("leapgrid, every cell", { output: "points" });
export const leapgridPrepared = variant("leapgrid, prepared", { isPrepared: true });
export const leapgridReference = variant("leapgrid reference", { engine: "reference" });

export function leapgridWith(algorithm: NamedAlgorithm): Contender {
  return variant(`leapgrid ${algorithm}`, { algorithm });
}
