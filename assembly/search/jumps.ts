// Jump point search. Only the end of a jump is queued.
import { READ_AHEAD } from "../grid/bitboard";
import { directionOf, NO_DIRECTION, signOf } from "../grid/direction";
import { JumpTable, Junction } from "../grid/jump-table";
import { shifted, xOf, yOf } from "../grid/position";
import { DiagonalRule } from "../protocol";
import { Frontier } from "./frontier";
import { Policy, Trait } from "./policy";
import { offerLinks } from "./steps";
import { jumpFrom, LONGEST_SWEEP } from "./sweep";

@unmanaged
export class Jumping {
  @inline get traits(): Trait {
    return Trait.Jumps;
  }

  @inline expand(frontier: Frontier, index: i32, cell: i32, position: u32, cost: f64, arrival: i32): void {
    const isRoot = arrival === NO_DIRECTION;
    if (isRoot && reachesGoal(frontier, index, position, cost, i32.MAX_VALUE)) return;
    const junction = inline.always(junctionAt(frontier, cell, position, arrival));
    if (!isRoot && junction.covers(frontier.target) && reachesGoal(frontier, index, position, cost, LONGEST_SWEEP))
      return;
    inline.always(offerLandings<Jumping>(frontier, junction, index, cost));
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
    const junction = isHalt
      ? jumpFrom(passability, position, passability.allowedSteps(cell, false), frontier.span)
      : inline.always(junctionAt(frontier, cell, position, arrival));
    offerLandings<AimedJumping>(frontier, junction, index, cost);
  }
}

/** From the table if it can be. A start is seldom the same twice, so it stays out. */
function junctionAt(frontier: Frontier, cell: i32, position: u32, arrival: i32): Junction {
  const table: JumpTable | null = arrival === NO_DIRECTION ? null : frontier.jumps;
  const known: Junction | null = table === null ? null : table.find(position, arrival);
  if (known !== null && !frontier.overlay.disturbs(known)) return known;

  const passability = frontier.passability;
  const steps = passability.moves.canonical(passability.window(cell), arrival);
  const junction = jumpFrom(passability, position, steps, frontier.span);
  if (table !== null && known === null && !frontier.overlay.disturbs(junction)) {
    table.keep(junction, arrival);
    if (!table.isAwake) frontier.jumps = null;
  }
  return junction;
}

function offerLandings<P extends Policy<Frontier>>(
  frontier: Frontier,
  junction: Junction,
  parent: i32,
  cost: f64,
): void {
  const metric = frontier.metric;
  const sweptLength = frontier.passability.rule === DiagonalRule.Never ? metric.straight : metric.diagonal;
  for (let i = 0, count = <i32>junction.landingCount; i < count; i++) {
    const landing = junction.landing(i);
    const end = landing.position;
    const length = landing.swept * sweptLength + landing.scanned * metric.straight;
    frontier.offer<P>(frontier.passability.cellOf(end), end, cost + length, landing.arrival, parent);
  }
}

/** Queues the goal if one sweep and one scan reach it. No other way from `origin` can then be cheaper. */
function reachesGoal(frontier: Frontier, parent: i32, origin: u32, cost: f64, longestSweep: i32): bool {
  const passability = frontier.passability;
  const goal = frontier.target;
  const dx = xOf(goal) - xOf(origin);
  const dy = yOf(goal) - yOf(origin);
  const isUpright = passability.rule === DiagonalRule.Never;
  const sweep = directionOf(isUpright ? 0 : signOf(dx), signOf(dy));
  const swept = isUpright ? abs(dy) : min(abs(dx), abs(dy));
  if (swept > longestSweep) return false;

  const corner = shifted(origin, sweep, swept);
  const scanned = abs(xOf(goal) - xOf(corner)) + abs(yOf(goal) - yOf(corner));
  const arrival = scanned === 0 ? sweep : directionOf(signOf(xOf(goal) - xOf(corner)), signOf(yOf(goal) - yOf(corner)));
  const lane = passability.lane(arrival);
  for (let seen = 0; seen < scanned; seen += READ_AHEAD) {
    if (<i32>ctz(~lane.open.ahead(lane.bitOf(corner) + 1 + seen)) < min(scanned - seen, READ_AHEAD)) return false;
  }
  const stride = passability.neighbour(0, sweep);
  for (let steps = 0, cell = passability.cellOf(origin); steps < swept; steps++, cell += stride) {
    if ((passability.legalSteps(cell) & (1 << sweep)) === 0) return false;
  }
  const length = swept * frontier.metric.lengthOf(sweep) + scanned * frontier.metric.straight;
  frontier.offerRarely<Jumping>(passability.cellOf(goal), goal, cost + length, arrival, parent);
  return true;
}
