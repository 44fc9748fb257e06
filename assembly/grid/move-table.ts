// What a diagonal rule allows, looked up by the window of open cells round a cell.
import { allocate, NO_OWNER } from "../memory/allocator";
import { DiagonalRule } from "../protocol";
import { WINDOW_COUNT, WINDOW_SIDE } from "./bitboard";
import {
  DIRECTION_COUNT,
  HALF_TURN,
  HORIZONTALS,
  isDiagonal,
  NO_DIRECTION,
  QUARTER_TURN,
  stepX,
  stepY,
  turn,
} from "./direction";

const RULE_COUNT = 4;
/** A byte of steps for each arrival and window. The part for walls comes first, then the one for costs. */
const PART_BYTES = (DIRECTION_COUNT + 1) * WINDOW_COUNT;
const TABLE_BY_RULE = memory.data(RULE_COUNT * sizeof<usize>(), sizeof<usize>());

@unmanaged
export class MoveTable {
  /** The table that all grids with this rule share. */
  static of(rule: DiagonalRule): MoveTable {
    const slot = TABLE_BY_RULE + <usize>rule * sizeof<usize>();
    if (load<usize>(slot) === 0) store<usize>(slot, buildTable(rule));
    return changetype<MoveTable>(load<usize>(slot));
  }

  /** Every step that the rule allows. The cell itself need not be open. */
  @inline legal(window: u32): u32 {
    return this.canonical(window, NO_DIRECTION);
  }

  /**
   * The legal steps that are worth taking after `arrival`, if the nine cells cost the same. Of all equally cheap
   * paths, these keep the one that takes its diagonal steps first (with four directions, its vertical ones).
   */
  @inline canonical(window: u32, arrival: i32): u32 {
    return load<u8>(changetype<usize>(this) + arrival * WINDOW_COUNT + window);
  }

  /** The same where only the cells of the window `like` cost what the middle one does. */
  @inline canonicalAmong(window: u32, like: u32, arrival: i32): u32 {
    const forcedByCosts = load<u8>(changetype<usize>(this) + arrival * WINDOW_COUNT + like, PART_BYTES);
    return this.canonical(window, arrival) | (this.legal(window) & forcedByCosts);
  }
}

/** The steps that follow `arrival` on open ground. */
function naturalSteps(arrival: i32, rule: DiagonalRule): u32 {
  if (isDiagonal(arrival)) return only(arrival, -1) | only(arrival, 0) | only(arrival, 1);
  const isVertical = rule === DiagonalRule.Never && stepX(arrival) === 0;
  return only(arrival, 0) | (isVertical ? HORIZONTALS : 0);
}

function buildTable(rule: DiagonalRule): usize {
  const table = allocate(2 * PART_BYTES, NO_OWNER);
  for (let window = 0; window < WINDOW_COUNT; window++) {
    const open = openNeighbours(window);
    const legal = legalSteps(open, rule);
    store<u8>(table + NO_DIRECTION * WINDOW_COUNT + window, legal);
    for (let arrival = 0; arrival < DIRECTION_COUNT; arrival++) {
      const forced = forcedSteps(open, arrival, -1, rule) | forcedSteps(open, arrival, 1, rule);
      store<u8>(table + arrival * WINDOW_COUNT + window, legal & (naturalSteps(arrival, rule) | forced));
      const refracted = refractedSteps(open, arrival, -1, rule) | refractedSteps(open, arrival, 1, rule);
      store<u8>(table + arrival * WINDOW_COUNT + window, refracted, PART_BYTES);
    }
  }
  return table;
}

/** The directions in which a window has an open cell. */
export function openNeighbours(window: i32): u32 {
  let open: u32 = 0;
  for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
    const place = (stepY(direction) + 1) * WINDOW_SIDE + stepX(direction) + 1;
    open |= ((window >> place) & 1) << direction;
  }
  return open;
}

/** How many of the two cells beside a diagonal must be open to pass between them. */
export function sidesNeededBy(rule: DiagonalRule): i32 {
  return rule === DiagonalRule.Always ? 0 : rule === DiagonalRule.OneOpen ? 1 : 2;
}

function legalSteps(open: u32, rule: DiagonalRule): u32 {
  let legal = open;
  for (let diagonal = 1; diagonal < DIRECTION_COUNT; diagonal += QUARTER_TURN) {
    const openSides = popcnt(open & (only(diagonal, -1) | only(diagonal, 1)));
    if (rule === DiagonalRule.Never || <i32>openSides < sidesNeededBy(rule)) legal &= ~only(diagonal, 0);
  }
  return legal;
}

/** The steps to one side (1 or -1) that a wall keeps the previous cell from making some other way. */
function forcedSteps(open: u32, arrival: i32, side: i32, rule: DiagonalRule): u32 {
  const aheadAside = only(arrival, side);
  const aside = only(arrival, side * QUARTER_TURN);
  const isWallBehindAside = (open & only(arrival, HALF_TURN - side)) === 0;
  if (isDiagonal(arrival)) return isWallBehindAside ? aside : 0;
  if (rule === DiagonalRule.BothOpen || rule === DiagonalRule.Never) return isWallBehindAside ? aside | aheadAside : 0;
  return (open & aside) === 0 ? aheadAside : 0;
}

/**
 * The steps to one side whose other way from the previous cell may be dearer, whichever end of a step pays for it.
 * That way is known to be as cheap only over `like` cells. A step next to the previous cell is never needed.
 */
function refractedSteps(like: u32, arrival: i32, side: i32, rule: DiagonalRule): u32 {
  const aheadAside = only(arrival, side);
  const aside = only(arrival, side * QUARTER_TURN);
  const behindAside = only(arrival, HALF_TURN - side);
  if (isDiagonal(arrival) || rule === DiagonalRule.Never) return (like & behindAside) === 0 ? aside : 0;
  if ((~like & (aside | only(arrival, HALF_TURN))) !== 0) return aside | aheadAside;
  return aheadAside & ~like;
}

/** The set that holds one direction, turned. */
function only(direction: i32, eighths: i32): u32 {
  return 1 << turn(direction, eighths);
}
