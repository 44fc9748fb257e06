// An arena is one instance of the core with its memory. Browsers allow few memories and a memory never shrinks, so
// small grids share an arena until it is full, and a large grid has its own. The garbage collector takes an arena
// with the last of its grids, even in the middle of a loop in which no finalizer can run. Only the one that is being
// shared stays, for the next small grid.
import { COORDINATE_MASK } from "../../assembly/protocol.js";
import { BITS_PER_BYTE } from "../model/row.js";
import { Instance } from "./instance.js";
import { outOfMemory } from "./instantiate.js";
import { Leases } from "./leases.js";
import { type Address, NULL } from "./module.js";
import { Solver } from "./solver.js";

const MAX_SHARING_CELLS = 2 ** 21;
const FULL_BYTES = 32 * 2 ** 20;
/** A used solver is ready at once, while a new one may have to clear a word for each cell. */
const MOST_IDLE_SOLVERS = 8;
const MAX_PADDED_WIDTH = COORDINATE_MASK + 1;
const ROW_COST_BYTES = MAX_PADDED_WIDTH * Float64Array.BYTES_PER_ELEMENT;
const ROW_OBSTACLE_BYTES = MAX_PADDED_WIDTH / BITS_PER_BYTE;

export class Arena extends Instance {
  /** For the queries that run to their end. */
  readonly solver: Solver = new Solver(this);
  /** Where one row at a time crosses the boundary. */
  readonly rowCosts: Address = this.core.allocate(BigInt(ROW_COST_BYTES + ROW_OBSTACLE_BYTES), NULL);
  readonly rowObstacles: Address = this.rowCosts + ROW_COST_BYTES;
  readonly leases: Leases = new Leases();
  readonly #idleSolvers: Solver[] = [];

  /** A solver for one search that is left unfinished between calls. */
  borrowSolver(): Solver {
    return this.#idleSolvers.pop() ?? new Solver(this);
  }

  returnSolver(solver: Solver): void {
    if (this.#idleSolvers.length < MOST_IDLE_SOLVERS) this.#idleSolvers.push(solver);
    else solver.release();
  }
}

let shared: Arena | undefined;

export function arenaFor(cellCount: number): Arena {
  const isSharing = cellCount <= MAX_SHARING_CELLS;
  if (isSharing && shared !== undefined && shared.core.bytesInUse() < FULL_BYTES) return shared;
  try {
    const arena = new Arena();
    if (isSharing) shared = arena;
    return arena;
  } catch (failure) {
    // The host allows no more memories, but one that exists may still grow.
    if (!(failure instanceof RangeError)) throw failure;
    return shared ?? outOfMemory(failure);
  }
}
