// The turns that copy a grid. A copy has none of the original's caches, and must give the same routes.
import assert from "node:assert/strict";
import { Grid } from "../../bindings/index.js";
import { expectAsFindPath, randomRequest } from "../engine/games.js";
import { expectSame } from "../engine/rules.js";
import { randomPoint } from "../engine/scenes.js";
import * as edits from "./edits.js";

const MOST_TRIPS = 6;
const MIRRORED_EDITS = [edits.setBlocked, edits.setCost, edits.fill, edits.setMoveBlocked, edits.setLink];

export function expectSameCells(grid, reference) {
  // Another movement rule sheds the prepared data, which the twin does not have.
  const diagonalCost = grid.diagonalCost === 1 ? 2 : 1;
  const bare = [grid, reference].map((each) => each.clone({ diagonalCost, engine: "reference" }).serialize());
  assert.equal(Buffer.compare(bare[0], bare[1]), 0, "The grid no longer holds what its twin does");
}

/** The same trips are made again and again, so that they meet what earlier ones noted before an edit. */
function expectSameRoutes(world, copy) {
  const { random, grid, trips } = world;
  trips.push({ start: randomPoint(random, grid), goal: randomPoint(random, grid), options: {} });
  if (trips.length > MOST_TRIPS) trips.shift();
  for (const request of [randomRequest(world), ...trips]) {
    const path = grid.findPath(request.start, request.goal, request.options);
    expectAsFindPath(copy, path, request);
    world.route = path?.points ?? world.route;
  }
  expectSame(copy.prepared, grid.prepared);
}

/** Now and then the copy lives on in place of the original, whose navigators and searches end with it. */
function keepOne(world, copy) {
  if (world.random.next() < 0.95) {
    copy.dispose();
    return;
  }
  world.grid.dispose();
  for (const { members } of world.crowds) assert.throws(() => members[0].navigator.path(), /disposed/);
  for (const { search } of world.searches) assert.throws(() => search.step(), /disposed/);
  Object.assign(world, { grid: copy, crowds: [], searches: [] });
}

export function clone(world) {
  const copy = world.grid.clone();
  expectSameRoutes(world, copy);
  keepOne(world, copy);
  return 1;
}

export function saveAndLoad(world) {
  const bytes = world.grid.serialize();
  const copy = Grid.deserialize(bytes);
  assert.equal(Buffer.compare(copy.serialize(), bytes), 0);
  expectSameCells(copy, world.reference);
  expectSameRoutes(world, copy);
  keepOne(world, copy);
  return 1;
}

/** A copy that repeats what `onEdit` reports stays the same grid. */
export function onEdit(world) {
  const mirror = world.grid.clone();
  const stop = world.grid.onEdit(({ method, args }) => mirror[method](...args));
  for (const edit of MIRRORED_EDITS) edit(world);
  if (world.random.next() < 0.2) edits.prepare(world);
  stop();
  assert.equal(Buffer.compare(mirror.serialize(), world.grid.serialize()), 0);
  mirror.dispose();
  return 1;
}
