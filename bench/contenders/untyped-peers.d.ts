// The parts that the benchmark uses of two packages that ship no types.
declare module "l1-path-finder" {
  interface Planner {
    search(startX: number, startY: number, goalX: number, goalY: number, turns: number[]): number;
  }
  export default function createPlanner(walls: import("ndarray").NdArray<Uint8Array>): Planner;
}

declare module "javascript-astar" {
  type Cell = { x: number; y: number };
  type Heuristic = (from: Cell, to: Cell) => number;
  interface Graph {
    grid: Cell[][];
    markDirty(cell: Cell): void;
  }
  const library: {
    Graph: new (columns: number[][], options: { diagonal: boolean }) => Graph;
    astar: {
      heuristics: Record<"diagonal" | "manhattan", Heuristic>;
      search(graph: Graph, start: Cell, goal: Cell, options: { heuristic: Heuristic }): Cell[];
    };
  };
  export default library;
}
