// Closing avoided cells and jumping round them takes several times as long as a plain search. So where they are
// unlikely to matter, the search is first tried without them. A cheapest route that meets none is the cheapest still.
import { BitSet } from "../grid/bit-set";
import { xOf, yOf } from "../grid/position";
import { List } from "../memory/list";
import { Algorithm } from "../protocol";
import { Query } from "../search/query";

/** A route likely misses the avoided cells between its ends if it has this much breadth for each. */
const BREADTH_PER_CELL = 8;

export function isWorthGamble(query: Query): bool {
  const isJumping = query.algorithm === Algorithm.Auto && query.grid.terrain.isUniform && query.isPlain;
  if (!isJumping || query.size > 1 || query.wantsNearest !== 0) return false;
  const left = min(xOf(query.start), xOf(query.goal));
  const top = min(yOf(query.start), yOf(query.goal));
  const width = max(xOf(query.start), xOf(query.goal)) - left;
  const height = max(yOf(query.start), yOf(query.goal)) - top;
  // Beside closing so many cells, a lost search is nothing.
  if (query.avoidCount > width + height) return true;
  let between = 0;
  for (let i = 0; i < query.avoidCount; i++) {
    const cell = query.avoided.get(i);
    between += i32(<u32>(xOf(cell) - left) <= <u32>width) & i32(<u32>(yOf(cell) - top) <= <u32>height);
  }
  return between * BREADTH_PER_CELL <= min(width, height);
}

/** Whether a route enters an avoided cell, or passes the corner of one. `avoided` is working memory. */
export function meetsAvoided(query: Query, route: List<u32>, avoided: BitSet): bool {
  const passability = query.grid.passability;
  avoided.reset(passability.cellCount);
  for (let i = 0; i < query.avoidCount; i++) {
    const cell = passability.cellOf(query.avoided.get(i));
    if (query.avoided.get(i) !== query.start) avoided.addSpan(cell, cell);
  }
  for (let i = 1; i < route.length; i++) {
    const from = route.get(i - 1);
    const to = route.get(i);
    const isAtCorner =
      avoided.has(passability.cellAt(xOf(from), yOf(to))) || avoided.has(passability.cellAt(xOf(to), yOf(from)));
    if (isAtCorner || avoided.has(passability.cellOf(to))) return true;
  }
  return false;
}
