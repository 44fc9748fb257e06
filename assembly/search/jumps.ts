// Jump point search. Only the end of a jump is queued.
import { NO_DIRECTION } from "../grid/direction";
import { JumpTable, Junction } from "../grid/jump-table";
import { directionBetween, stepsBetween } from "../grid/position";
import { DiagonalRule, NO_POSITION } from "../protocol";
import { Frontier } from "./frontier";
import { Policy, Trait } from "./policy";
import { offerLinks } from "./steps";
import { cornerOfJump, jumpFrom, LONGEST_SWEEP } from "./sweep";

@unmanaged
export class Jumping {
  @inline get traits(): Trait {
    return Trait.Jumps;
  }

  @inline expand(frontier: Frontier, index: i32, cell: i32, position: u32, cost: f64, arrival: i32): void {
    const junction = inline.always(junctionAt(frontier, cell, position, arrival));
    if (junction.covers(frontier.target) && reachesGoal(frontier, index, position, cost)) return;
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

/** Queues the goal if one jump reaches it. No other way from `origin` can then be cheaper. */
function reachesGoal(frontier: Frontier, parent: i32, origin: u32, cost: f64): bool {
  const goal = frontier.target;
  const corner = cornerOfJump(frontier.passability, origin, goal, LONGEST_SWEEP);
  if (corner === <u32>NO_POSITION) return false;
  const sweep = directionBetween(origin, corner);
  const scanned = stepsBetween(corner, goal);
  const arrival = scanned === 0 ? sweep : directionBetween(corner, goal);
  const length = stepsBetween(origin, corner) * frontier.metric.lengthOf(sweep) + scanned * frontier.metric.straight;
  frontier.offerRarely<Jumping>(frontier.passability.cellOf(goal), goal, cost + length, arrival, parent);
  return true;
}
