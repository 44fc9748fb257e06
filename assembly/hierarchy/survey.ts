// Cheapest costs within one block, from four sources at once, one to a SIMD lane. It sweeps the block forwards and
// backwards until nothing improves, which on so few cells beats a queue many times over.
import { BLOCK_PITCH, BLOCK_SHIFT } from "../grid/blocks";
import { DIRECTION_COUNT, EAST, HALF_TURN, isDiagonal, stepX, stepY, WEST } from "../grid/direction";
import { Grid } from "../grid/grid";
import { xOf, yOf } from "../grid/position";
import { LANES, Slab } from "../memory/slab";

/** A block and a margin round it that no source reaches. */
const STRIDE = BLOCK_PITCH + 3;
const PLACE_COUNT = STRIDE * STRIDE;
const FIRST_PLACE = STRIDE + 1;
const LAST_PLACE = PLACE_COUNT - 1 - FIRST_PLACE;

/** For each place and direction, the cost of entering it from that side. */
const ENTRY_COSTS = memory.data(PLACE_COUNT * DIRECTION_COUNT * sizeof<f32>(), sizeof<v128>());
const COSTS = memory.data(PLACE_COUNT * sizeof<v128>(), sizeof<v128>());

let left = 0;
let top = 0;

export function loadBlock(grid: Grid, column: i32, row: i32): void {
  const passability = grid.passability;
  const entryCosts = changetype<Slab<f32>>(ENTRY_COSTS);
  left = column << BLOCK_SHIFT;
  top = row << BLOCK_SHIFT;
  fillWithInfinity(ENTRY_COSTS, PLACE_COUNT * DIRECTION_COUNT);
  for (let y = top; y <= min(top + BLOCK_PITCH, passability.height - 1); y++) {
    for (let x = left; x <= min(left + BLOCK_PITCH, passability.width - 1); x++) {
      const cell = passability.cellAt(x, y);
      if (!passability.open.has(cell)) continue;
      const straight = <f32>grid.terrain.exactCost(cell);
      const diagonal = straight * <f32>grid.diagonalCost;
      for (let rest = passability.legalSteps(cell); rest !== 0; rest &= rest - 1) {
        const direction = <i32>ctz(rest);
        entryCosts.set(placeAt(x, y) * DIRECTION_COUNT + direction, isDiagonal(direction) ? diagonal : straight);
      }
    }
  }
}

/** Surveys the loaded block from up to four of its open cells. */
export function surveyFrom(sources: Slab<u32>, count: i32): void {
  fillWithInfinity(COSTS, PLACE_COUNT * LANES);
  for (let lane = 0; lane < count; lane++) changetype<Slab<f32>>(COSTS).set(slotOf(sources.get(lane), lane), 0);
  inline.always(sweep(FIRST_PLACE, LAST_PLACE, WEST));
  while (inline.always(sweep(LAST_PLACE, FIRST_PLACE, EAST))) {
    if (!inline.always(sweep(FIRST_PLACE, LAST_PLACE, WEST))) break;
  }
}

export function surveyedCost(position: u32, lane: i32): f32 {
  return changetype<Slab<f32>>(COSTS).get(slotOf(position, lane));
}

/** Improves each place from the four neighbours that the sweep has passed. Returns whether any improved. */
function sweep(first: i32, last: i32, behind: i32): bool {
  const step = -stepX(behind);
  let changes = i32x4.splat(0);
  let previous = f32x4.splat(Infinity);
  for (let place = first; place !== last + step; place += step) {
    const known = costsAt(place);
    let best = f32x4.min(known, inline.always(enteredFrom(place, behind + 1)));
    best = f32x4.min(best, inline.always(enteredFrom(place, behind + 2)));
    best = f32x4.min(best, inline.always(enteredFrom(place, behind + HALF_TURN - 1)));
    previous = f32x4.min(best, f32x4.add(previous, entryCost(place, behind)));
    changes = v128.or(changes, v128.xor(known, previous));
    v128.store(COSTS + <usize>place * sizeof<v128>(), previous);
  }
  return v128.any_true(changes);
}

function enteredFrom(place: i32, direction: i32): v128 {
  return f32x4.add(costsAt(place + stepY(direction) * STRIDE + stepX(direction)), entryCost(place, direction));
}

function costsAt(place: i32): v128 {
  return v128.load(<usize>place * sizeof<v128>(), COSTS);
}

function entryCost(place: i32, direction: i32): v128 {
  return v128.load_splat<f32>(<usize>(place * DIRECTION_COUNT + direction) * sizeof<f32>(), ENTRY_COSTS);
}

function placeAt(x: i32, y: i32): i32 {
  return FIRST_PLACE + (y - top) * STRIDE + (x - left);
}

function slotOf(position: u32, lane: i32): i32 {
  return placeAt(xOf(position), yOf(position)) * LANES + lane;
}

function fillWithInfinity(address: usize, count: i32): void {
  const floats = changetype<Slab<f32>>(address);
  for (let i = 0; i < count; i += LANES) v128.store(floats.addressOf(i), f32x4.splat(Infinity));
}
