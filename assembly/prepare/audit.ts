// Checks landmarks that come from outside. All that the estimate relies on is that no step changes a distance by more
// than the step's own measure, so one pass proves that they cannot hide a cheapest path.
import { EAST, SOUTH } from "../grid/direction";
import { Grid } from "../grid/grid";
import { Landmarks, WALL_QUANTA } from "../grid/landmarks";
import { sidesNeededBy } from "../grid/move-table";
import { positionOf } from "../grid/position";
import { Slab } from "../memory/slab";
import { DiagonalRule } from "../protocol";
import { diagonalLengthOf } from "../search/metric";
import { stepQuanta } from "./ranging";

const SOUTH_EAST = EAST + 1;
const SOUTH_WEST = SOUTH + 1;
/** Stands in for the records past the grid's edge. */
const OUTSIDE = memory.data<u16>([<u16>WALL_QUANTA]);

/** Goes through each square of four cells, and its steps. */
export function areConsistent(landmarks: Landmarks, grid: Grid): bool {
  const width = grid.passability.width;
  const height = grid.passability.height;
  const rule = grid.passability.rule;
  const neededSides = sidesNeededBy(rule);
  const length = diagonalLengthOf(grid);
  const outside = changetype<Slab<u16>>(OUTSIDE);
  let excess = i16x8.splat(0);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const own = landmarks.lanesAt(positionOf(x, y));
      const right = x + 1 < width ? landmarks.lanesAt(positionOf(x + 1, y)) : outside;
      const below = y + 1 < height ? landmarks.lanesAt(positionOf(x, y + 1)) : outside;
      const across = x + 1 < width && y + 1 < height ? landmarks.lanesAt(positionOf(x + 1, y + 1)) : outside;
      excess = v128.or(excess, inline.always(excessOf(landmarks, own, right, EAST, length)));
      excess = v128.or(excess, inline.always(excessOf(landmarks, own, below, SOUTH, length)));
      if (rule === DiagonalRule.Never) continue;
      if (groundCount(right) + groundCount(below) >= neededSides) {
        excess = v128.or(excess, inline.always(excessOf(landmarks, own, across, SOUTH_EAST, length)));
      }
      if (groundCount(own) + groundCount(across) >= neededSides) {
        excess = v128.or(excess, inline.always(excessOf(landmarks, right, below, SOUTH_WEST, length)));
      }
    }
  }
  return !v128.any_true(excess);
}

function groundCount(lanes: Slab<u16>): i32 {
  return i32(<i32>lanes.get(0) !== WALL_QUANTA);
}

/** By how much the distances of two cells differ more than a step between them allows. */
function excessOf(landmarks: Landmarks, from: Slab<u16>, to: Slab<u16>, direction: i32, diagonalLength: f64): v128 {
  if (groundCount(from) === 0 || groundCount(to) === 0) return i16x8.splat(0);
  const step = inline.always(stepQuanta(from.get(0), to.get(0), direction, diagonalLength));
  let gaps = i16x8.replace_lane(gapsAt(from, to, 0), 0, 0);
  if (<usize>landmarks.recordBytes > sizeof<v128>()) gaps = i16x8.max_u(gaps, gapsAt(from, to, sizeof<v128>()));
  return i16x8.sub_sat_u(gaps, i16x8.splat(<i16>min(step, WALL_QUANTA)));
}

function gapsAt(from: Slab<u16>, to: Slab<u16>, offset: usize): v128 {
  const one = v128.load(from.addressOf(0) + offset);
  const other = v128.load(to.addressOf(0) + offset);
  return v128.or(i16x8.sub_sat_u(one, other), i16x8.sub_sat_u(other, one));
}
