// A search for a goal that an edit may have cut off. Left alone it would cover its whole region before it failed, so
// it pays a little now and then to have the regions settled.
import { Connection } from "../grid/regions";
import { Query } from "./query";
import { Reach } from "./reach";

/** After this many expansions, it looks whether the goal is shut in a small pocket. */
const EXPANSIONS_BEFORE_PROBE = 192;

@unmanaged
export class Doubt {
  private isPresent: bool;
  private hasProbed: bool;

  /** False if there is no path. */
  @inline begin(connection: Connection): bool {
    this.isPresent = connection === Connection.Doubtful;
    this.hasProbed = false;
    return connection !== Connection.None;
  }

  /** How many of some expansions may be made before `mayGoOn` is asked. */
  @inline allow(expansions: i32): i32 {
    return this.isPresent && !this.hasProbed ? min(expansions, EXPANSIONS_BEFORE_PROBE) : expansions;
  }

  mayGoOn(query: Query, reach: Reach, goal: u32, expansions: i32): bool {
    const grid = query.grid;
    const cell = grid.passability.cellOf(goal);
    if (!this.isPresent || !grid.passability.open.has(cell)) return true;
    const isProbing = !this.hasProbed;
    this.hasProbed = true;
    if (isProbing) grid.regions.probe(cell);
    else if (grid.regions.chargeDoubt(expansions)) grid.regions.settle(cell);
    else return true;
    const connection = reach.connection(query);
    this.isPresent = connection === Connection.Doubtful;
    return connection !== Connection.None;
  }

  /** Floods the side that ran out of cells. Only a search without a limit has seen enough to pay for that. */
  followFailure(query: Query, reach: Reach, isGoalSide: bool): void {
    if (!this.isPresent || query.maxCost < Infinity) return;
    if (isGoalSide) query.grid.regions.settle(query.grid.passability.cellOf(query.goal));
    else reach.settle(query);
  }
}
