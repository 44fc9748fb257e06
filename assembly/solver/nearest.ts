// Where to go when no goal can be reached. The regions say how near a goal the unit might get, and an ordinary search
// goes to the cells that are so near. Only if that fails too must the search roam over all that is in reach.
import { positionOf, xOf, yOf } from "../grid/position";
import { create } from "../memory/allocator";
import { copyRecord } from "../memory/embed";
import { List } from "../memory/list";
import { QueryWord } from "../protocol";
import { Query } from "../search/query";
import { Reach } from "../search/reach";

/** Roaming is the quicker way if `maxCost` keeps it within this many steps. */
const SHORT_LEASH = 32;

@unmanaged
export class Nearest {
  /** A query, and its goals. */
  private words: List<u32>;
  /** The squared distance from the goals within which no cell can be reached. */
  private failedGap: f64;

  static create(owner: usize): Nearest {
    const nearest = create<Nearest>(owner);
    nearest.words = create<List<u32>>(owner);
    return nearest;
  }

  begin(query: Query): void {
    this.failedGap = query.squaredRange;
  }

  /** The query to try now that the last has failed, or null if the regions have no more to tell. */
  nextQuery(query: Query, reach: Reach): Query | null {
    if (query.maxCost <= SHORT_LEASH * query.grid.terrain.cheapest) return null;
    let gap = reach.squaredGap(query);
    if (gap <= this.failedGap) {
      reach.settle(query);
      gap = reach.squaredGap(query);
      if (gap <= this.failedGap) return null;
    }
    this.failedGap = gap;

    const words = this.words;
    words.length = 0;
    words.extend(QueryWord.Goals);
    if (gap === query.squaredDistanceFrom(query.start)) words.push(query.start);
    else for (let i = 0; i < query.goalCount; i++) this.addRim(query, query.goals.get(i), gap);
    const next = changetype<Query>(words.items);
    const firstGoal = next.goal;
    copyRecord(next, query);
    next.goal = firstGoal;
    next.redirect(words.length - QueryWord.Goals);
    return next;
  }

  /** Adds all open cells at a distance, in reach or not: how much the regions know must not sway the route. */
  private addRim(query: Query, goal: u32, squaredDistance: f64): void {
    const rows = <i32>sqrt(squaredDistance);
    for (let rise = -rows; rise <= rows; rise++) {
      const run = sqrt(squaredDistance - <f64>rise * rise);
      if (run !== floor(run)) continue;
      this.addIfOpen(query, xOf(goal) - <i32>run, yOf(goal) + rise);
      if (run > 0) this.addIfOpen(query, xOf(goal) + <i32>run, yOf(goal) + rise);
    }
  }

  private addIfOpen(query: Query, x: i32, y: i32): void {
    const passability = query.grid.passability;
    if (passability.contains(x, y) && passability.open.has(passability.cellAt(x, y))) this.words.push(positionOf(x, y));
  }
}
