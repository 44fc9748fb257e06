// Jump point search on bitboards. Only the end of a jump is queued.
import { directionOf, isDiagonal, signOf, stepX, stepY, turn, turnAll } from "../grid/direction";
import { Sweep } from "../grid/jump-table";
import { shifted, stepsBetween, xOf, yOf } from "../grid/position";
import { DiagonalRule } from "../protocol";
import { Frontier } from "./frontier";
import { Kind } from "./policy";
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
  @inline get kind(): Kind {
    return Kind.Jumping;
  }

  @inline expand(frontier: Frontier, index: i32, cell: i32, position: u32, cost: f64, arrival: i32): void {
    const passability = frontier.passability;
    const hasDiagonals = passability.rule !== DiagonalRule.Never;
    const dx = xOf(frontier.target) - xOf(position);
    const dy = yOf(frontier.target) - yOf(position);
    const toward = directionOf(hasDiagonals || dy === 0 ? signOf(dx) : 0, signOf(dy));
    const steps = passability.moves.canonical(passability.window(cell), arrival);
    // The way to the goal goes first, because if it is clear then no other matters.
    for (let rest = turnAll(steps, -toward); rest !== 0; rest &= rest - 1) {
      const direction = turn(toward, <i32>ctz(rest));
      if (hasDiagonals ? isDiagonal(direction) : stepX(direction) === 0) {
        const closingSteps = direction !== toward ? 0 : hasDiagonals ? min(abs(dx), abs(dy)) : abs(dy);
        const sweep = this.sweepOf(frontier, position, direction, closingSteps);
        const isInLine = <u32>(closingSteps - 1) < <u32>sweep.length;
        if (isInLine && reachesGoal(frontier, index, position, cost, direction, closingSteps)) return;
        const sweptLength = frontier.metric.lengthOf(direction);
        for (let i = 0, count = <i32>sweep.landingCount; i < count; i++) {
          const landing = sweep.landing(i);
          const length = landing.swept * sweptLength + landing.scanned * frontier.metric.straight;
          const end = landing.position;
          frontier.offer<Jumping>(passability.cellOf(end), end, cost + length, landing.arrival, index);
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
        frontier.offer<Jumping>(
          passability.cellOf(end),
          end,
          cost + distance * frontier.metric.straight,
          direction,
          index,
        );
      }
    }
  }

  @inline private sweepOf(frontier: Frontier, position: u32, direction: i32, closingSteps: i32): Sweep {
    const passability = frontier.passability;
    const isLong = frontier.span >= LONG_SPAN;
    const isTabled = isLong && position !== frontier.root;
    const known = isTabled ? frontier.jumps.find(position, direction) : null;
    if (known !== null) return known;

    const toCut = LONGEST_SWEEP - ((yOf(position) * stepY(direction)) & (LONGEST_SWEEP - 1));
    const strayingSteps = FEWEST_STRAYING_STEPS + frontier.span / SPAN_PER_STRAYING_STEP;
    const lastStep = isLong ? toCut : closingSteps > 0 ? min(closingSteps, LONG_SPAN) : strayingSteps;
    const reach = isLong ? LONGEST_SCAN : LONG_SPAN;
    const sweep = inline.always(sweepFrom(passability, position, direction, lastStep, reach));
    if (isTabled && <i32>sweep.length >= SHORTEST_KEPT) frontier.jumps.keep(sweep);
    return sweep;
  }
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
  land(frontier, parent, goal, cost + length, arrival);
  return true;
}

function land(frontier: Frontier, parent: i32, position: u32, cost: f64, arrival: i32): void {
  frontier.offer<Jumping>(frontier.passability.cellOf(position), position, cost, arrival, parent);
}
