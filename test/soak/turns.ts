// What can happen to a grid in one turn, and how often. Each turn returns how many operations it made.
import * as copies from "./copies.js";
import * as edits from "./edits.js";
import * as queries from "./queries.js";
import * as standing from "./standing.js";

export const TURNS = [
  { turn: edits.setBlocked, share: 300 },
  { turn: edits.setCost, share: 150 },
  { turn: edits.fill, share: 25 },
  { turn: edits.setMoveBlocked, share: 120 },
  { turn: edits.setLink, share: 40 },
  { turn: edits.repaint, share: 0.3 },
  { turn: edits.prepare, share: 2 },
  { turn: queries.findPath, share: 50 },
  { turn: queries.findPathToOneGoal, share: 12 },
  { turn: queries.findPaths, share: 3 },
  { turn: queries.findPathAsync, share: 1 },
  { turn: queries.connected, share: 10 },
  { turn: queries.lineOfSight, share: 60 },
  { turn: queries.flowField, share: 4 },
  { turn: queries.reachable, share: 4 },
  { turn: standing.createNavigator, share: 4 },
  { turn: standing.navigate, share: 50 },
  { turn: standing.startSearch, share: 15 },
  { turn: standing.step, share: 6 },
  { turn: copies.clone, share: 4 },
  { turn: copies.saveAndLoad, share: 1 },
  { turn: copies.onEdit, share: 0.5 },
];

export function pickByShare(random, items) {
  let rest = random.next() * items.reduce((sum, { share }) => sum + share, 0);
  for (const item of items) {
    rest -= item.share;
    if (rest < 0) return item;
  }
  return items.at(-1);
}

/** The error for a turn that went wrong. The twin's bytes rebuild the grid, if its history plays no part. */
export function turnFailure(seed, done, turn, { reference }, cause) {
  const bytes = Buffer.from(reference.serialize()).toString("base64");
  return new Error(`Seed ${seed}, ${turn.name} after ${done} operations, on the grid ${bytes}`, { cause });
}
