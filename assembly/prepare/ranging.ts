// One flood of the bare terrain in the landmarks' own measure, which notes where the next landmark should go.
import { isDiagonal, NO_DIRECTION } from "../grid/direction";
import { Grid } from "../grid/grid";
import { Landmarks } from "../grid/landmarks";
import { strideOf } from "../grid/position";
import { Slab } from "../memory/slab";
import { NO_NODE } from "../queue/nodes";
import { Frontier, NO_TARGET, Status } from "../search/frontier";
import { diagonalLengthOf } from "../search/metric";
import { Trait } from "../search/policy";
import { Search, SLICE_EXPANSIONS } from "../search/search";

/** The lane of a flood that only measures its region. */
export const PROBE = 0;
const WORK_PER_EXPANSION = 3;
const FARTHEST_QUANTA = 0xffff;

@unmanaged
export class Range {
  landmarks: Landmarks;
  /** For each cell, the distance to its nearest landmark so far. 0 until a probe has seen it. */
  nearest: Slab<u16>;
  lane: i32;
  diagonalLength: f64;
  /** Of the last flood: the cell farthest from all landmarks, or for a probe from its root. */
  farthest: u32;
  farthestQuanta: f64;
  cellCount: i32;
  /** Grows by one for each step that is tried. */
  work: i64;
}

const RANGE = memory.data(offsetof<Range>(), sizeof<f64>());

/** The caller sets `landmarks` and `nearest` of the result, floods, and reads the rest. */
export function range(): Range {
  return changetype<Range>(RANGE);
}

export function flood(search: Search, grid: Grid, root: u32, lane: i32): void {
  const frontier = search.forward;
  const metric = search.metric;
  metric.adapt(grid);
  range().lane = lane;
  range().diagonalLength = diagonalLengthOf(grid);
  range().farthestQuanta = -1;
  const bucketWidth = max(range().landmarks.quantaOf(grid.terrain.cheapest), 1);
  frontier.reset(grid, metric, root, NO_TARGET, 1, bucketWidth);
  frontier.plantRoot();
  let status = Status.Paused;
  while (status === Status.Paused) status = frontier.advance<Ranging>(SLICE_EXPANSIONS);
  range().cellCount = frontier.expanded;
}

/** A step between cells of these costs, as if half of each were crossed. */
export function stepQuanta(own: i32, other: i32, direction: i32, diagonalLength: f64): i32 {
  const cheaper = min(own, other);
  return (isDiagonal(direction) ? <i32>(cheaper * diagonalLength) : cheaper) + (abs(own - other) >> 1);
}

@unmanaged
class Ranging {
  @inline get traits(): Trait {
    return Trait.Unsorted;
  }

  @inline expand(frontier: Frontier, _index: i32, cell: i32, position: u32, cost: f64, arrival: i32): void {
    const landmarks = range().landmarks;
    const lanes = landmarks.lanesAt(position);
    this.record(lanes, cell, position, cost);

    const passability = frontier.passability;
    const own = <i32>lanes.get(0);
    const diagonalLength = range().diagonalLength;
    const ownDiagonal = <i32>(own * diagonalLength);
    const isEven = frontier.metric.isUniform || frontier.terrain.isEvenAround(cell, passability.stride);
    const mayPrune = isEven && own < ownDiagonal && ownDiagonal < 2 * own;
    const window = frontier.terrain.ground.window(cell, passability.stride);
    const steps = passability.moves.canonical(window, mayPrune ? arrival : NO_DIRECTION);
    range().work += WORK_PER_EXPANSION + popcnt(steps);
    for (let rest = steps; rest !== 0; rest &= rest - 1) {
      const direction = <i32>ctz(rest);
      const next = position + strideOf(direction);
      const other = isEven ? own : <i32>landmarks.lanesAt(next).get(0);
      const step = inline.always(stepQuanta(own, other, direction, diagonalLength));
      frontier.offer<Ranging>(passability.neighbour(cell, direction), next, cost + step, direction, NO_NODE);
    }
  }

  @inline private record(lanes: Slab<u16>, cell: i32, position: u32, cost: f64): void {
    const state = range();
    let remoteness = cost;
    if (state.lane === PROBE) {
      state.nearest.set(cell, <u16>FARTHEST_QUANTA);
    } else {
      const quanta = <u16>min<f64>(cost, FARTHEST_QUANTA);
      const nearest = min<u16>(quanta, state.nearest.get(cell));
      lanes.set(state.lane, quanta);
      state.nearest.set(cell, nearest);
      remoteness = nearest;
    }
    if (remoteness <= state.farthestQuanta) return;
    state.farthestQuanta = remoteness;
    state.farthest = position;
  }
}
