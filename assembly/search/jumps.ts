// Jump point search on bitboards. Only the end of a jump is queued.
import { directionOf, isDiagonal, NO_DIRECTION, signOf, stepX, stepY, turn, turnAll } from "../grid/direction";
import { Sweep } from "../grid/jump-table";
import { shifted, stepsBetween, xOf, yOf } from "../grid/position";
import { DiagonalRule } from "../protocol";
import { Frontier } from "./frontier";
import { Policy, Trait } from "./policy";
import { offerLinks } from "./steps";
import { distanceToStop, LONGEST_SWEEP, sweepFrom } from "./sweep";

/** From this span on, jumps are cut at fixed lengths, so that the table can hold them. */
export const LONG_SPAN = 24;
const LONGEST_SCAN = 500;
/** A shorter sweep is made again faster than it is looked up. */
const SHORTEST_KEPT = 3;
/** How far a short query's sweep goes if it does not close on the goal: the farther off the goal is, the farther. */
const FEWEST_STRAYING_STEPS = 3;
const SPAN_PER_STRAYING_STEP = 4;

@unmanaged
export class Jumping {
  @inline get traits(): Trait {
    return Trait.Jumps;
  }

  @inline expand(frontier: Frontier, index: i32, cell: i32, position: u32, cost: f64, arrival: i32): void {
    const steps = frontier.passability.moves.canonical(frontier.passability.window(cell), arrival);
    inline.always(offerJumps<Jumping>(frontier, steps, index, position, cost));
  }
}

/** For any goals, barriers and links, all of which are halts. A jump ends at a halt, and goes on from it every way. */
@unmanaged
export class AimedJumping {
  @inline get traits(): Trait {
    return Trait.Jumps | Trait.Aimed;
  }

  @inline expand(frontier: Frontier, index: i32, cell: i32, position: u32, cost: f64, arrival: i32): void {
    const passability = frontier.passability;
    const isHalt = passability.isHalt(cell);
    if (isHalt) offerLinks<AimedJumping>(frontier, position, NO_DIRECTION, cost, index);
    const steps = isHalt
      ? passability.allowedSteps(cell, false)
      : passability.moves.canonical(passability.window(cell), arrival);
    inline.always(offerJumps<AimedJumping>(frontier, steps, index, position, cost));
  }
}

function offerJumps<P extends Policy<Frontier>>(
  frontier: Frontier,
  steps: u32,
  parent: i32,
  position: u32,
  cost: f64,
): void {
  const passability = frontier.passability;
  const hasDiagonals = passability.rule !== DiagonalRule.Never;
  const dx = xOf(frontier.target) - xOf(position);
  const dy = yOf(frontier.target) - yOf(position);
  const toward = directionOf(hasDiagonals || dy === 0 ? signOf(dx) : 0, signOf(dy));
  // The way to the goal goes first, because if it is clear then no other matters.
  for (let rest = turnAll(steps, -toward); rest !== 0; rest &= rest - 1) {
    const direction = turn(toward, <i32>ctz(rest));
    if (hasDiagonals ? isDiagonal(direction) : stepX(direction) === 0) {
      const closingSteps = direction !== toward ? 0 : hasDiagonals ? min(abs(dx), abs(dy)) : abs(dy);
      const sweep = inline.always(sweepOf(frontier, position, direction, closingSteps));
      const isInLine = !frontier.has<P>(Trait.Aimed) && <u32>(closingSteps - 1) < <u32>sweep.length;
      if (isInLine && reachesGoal(frontier, parent, position, cost, direction, closingSteps)) return;
      const sweptLength = frontier.metric.lengthOf(direction);
      for (let i = 0, count = <i32>sweep.landingCount; i < count; i++) {
        const landing = sweep.landing(i);
        const length = landing.swept * sweptLength + landing.scanned * frontier.metric.straight;
        const end = landing.position;
        frontier.offer<P>(passability.cellOf(end), end, cost + length, landing.arrival, parent);
      }
    } else {
      const lane = passability.lane(direction);
      const from = lane.bitOf(position);
      const stops = lane.stops;
      const reach = frontier.span;
      const stop = inline.always(distanceToStop(stops, from, reach));
      const distance = direction === toward ? min(stop, abs(dx) + abs(dy)) : stop;
      if (!lane.open.has(from + distance)) continue;
      const end = shifted(position, direction, distance);
      frontier.offer<P>(passability.cellOf(end), end, cost + distance * frontier.metric.straight, direction, parent);
    }
  }
}

/** A start is seldom the same twice, so its sweeps stay out of the table. */
function sweepOf(frontier: Frontier, position: u32, direction: i32, closingSteps: i32): Sweep {
  const isLong = frontier.span >= LONG_SPAN;
  const isTabled = isLong && position !== frontier.root;
  const known = isTabled ? frontier.jumps.find(position, direction) : null;
  if (known !== null) return known;

  const toCut = LONGEST_SWEEP - ((yOf(position) * stepY(direction)) & (LONGEST_SWEEP - 1));
  const strayingSteps = FEWEST_STRAYING_STEPS + frontier.span / SPAN_PER_STRAYING_STEP;
  const lastStep = isLong ? toCut : closingSteps > 0 ? min(closingSteps, LONG_SPAN) : strayingSteps;
  const sweep = sweepFrom(frontier.passability, position, direction, lastStep, isLong ? LONGEST_SCAN : LONG_SPAN);
  if (isTabled && <i32>sweep.length >= SHORTEST_KEPT) frontier.jumps.keep(sweep);
  return sweep;
}

/** Queues the goal if a scan reaches it from the cell of a sweep that is in line with it. */
function reachesGoal(frontier: Frontier, parent: i32, origin: u32, cost: f64, direction: i32, swept: i32): bool {
  const goal = frontier.target;
  const corner = shifted(origin, direction, swept);
  const scanned = stepsBetween(corner, goal);
  let arrival = direction;
  if (scanned > 0) {
    arrival = directionOf(signOf(xOf(goal) - xOf(corner)), signOf(yOf(goal) - yOf(corner)));
    const lane = frontier.passability.lane(arrival);
    if (distanceToStop(lane.stops, lane.bitOf(corner), scanned) < scanned) return false;
  }
  const length = swept * frontier.metric.lengthOf(direction) + scanned * frontier.metric.straight;
  frontier.offerRarely<Jumping>(frontier.passability.cellOf(goal), goal, cost + length, arrival, parent);
  return true;
}
