// Loads forged grids beside a sound one. Each must be refused clearly or be a grid like any other.
import assert from "node:assert/strict";
import { Grid } from "../../bindings/index.js";
import { checkRandomField } from "../engine/floods.js";
import { expectAnswer, randomMethod, randomQuery, randomWorld, routeOf, times } from "../engine/games.js";
import { expectSame } from "../engine/rules.js";
import { DIAGONAL_COSTS, DIAGONALS, PALETTES, randomPoint, seeded } from "../engine/scenes.js";
import { forge } from "./forge.js";

const REFUSAL = /^RangeError: (The serialized grid|These bytes) .{10,200}$/;
const FORGERIES_PER_GRID = 20;
const SIDES = [1, 3, 8, 13, 13, 30, 65];
/** Mixed, so that no method is picked that needs uniform costs. */
const PALETTE = PALETTES.terrain;
/** More than a palette holds. */
const MANY_COSTS = Array.from({ length: 300 }, (_, index) => 1 + index / 7);

function randomGrid(random) {
  const [width, height] = times(2, () => random.pick(SIDES));
  const palette = random.pick([PALETTES.ones, ...Object.values(PALETTES)]);
  const shape = { seed: random.below(2 ** 32), width, height, palette, diagonalCost: random.pick(DIAGONAL_COSTS) };
  const world = randomWorld(shape, random.pick(DIAGONALS));
  times(4, () => world.edit());
  const grid = world.grid.clone(random.next() < 0.15 ? { cost: () => random.pick(MANY_COSTS) } : {});
  world.grid.dispose();
  if (random.next() < 0.5) grid.prepare({ maxBytes: random.pick([16, 32]) * width * height });
  return grid;
}

/** With its top-left cell at 0,0, or else the refusal. */
function load(bytes, engine) {
  let loaded: Grid;
  try {
    loaded = Grid.deserialize(bytes, { engine });
  } catch (failure) {
    assert.match(String(failure), REFUSAL);
    return String(failure);
  }
  const moved = loaded.clone({ origin: { x: 0, y: 0 } });
  loaded.dispose();
  return moved;
}

function search(world, check) {
  const { random, grid } = world;
  const plain = { start: randomPoint(random, grid), goal: randomPoint(random, grid), options: {} };
  const query = randomQuery(world);
  const method = { ...query, options: { ...query.options, ...randomMethod(world, query) } };
  for (const request of [plain, query, method]) {
    const { start, goal, options } = request;
    const navigator = grid.createNavigator(start, goal, options);
    for (const path of [grid.findPath(start, goal, options), navigator.path()]) check(path, request);
  }
}

function useForgery(world) {
  const { grid, reference } = world;
  assert.equal(Buffer.compare(grid.serialize(), reference.serialize()), 0);
  checkRandomField(world);
  search(world, (path, request) => {
    const { start, goal, options } = request;
    expectAnswer(grid, path, reference.findPath(start, goal, options), request);
  });
}

/** Returns how many were refused, and how many loaded with and without prepared data in use. */
export function loadForgeries(seed, count) {
  const random = seeded(seed);
  const outcomes = { refused: 0, loaded: 0, prepared: 0 };
  for (let done = 0; done < count; ) {
    const bystander = randomGrid(random);
    const original = bystander.serialize();
    const [start, goal] = times(2, () => randomPoint(random, bystander));
    const route = routeOf(bystander.findPath(start, goal));
    for (let round = 0; round < FORGERIES_PER_GRID; round++, done++) {
      const bytes = forge(random, original);
      try {
        const [grid, reference] = [load(bytes, "wasm"), load(bytes, "reference")];
        if (typeof grid === "string" || typeof reference === "string") {
          assert.equal(grid, reference);
          outcomes.refused++;
          continue;
        }
        outcomes[grid.prepared ? "prepared" : "loaded"]++;
        useForgery({ random, grid, reference, palette: PALETTE });
        grid.dispose();
      } catch (cause) {
        throw new Error(`Seed ${seed}, forgery ${done}`, { cause });
      }
    }
    assert.equal(Buffer.compare(bystander.serialize(), original), 0, "A grid that shares the memory has changed");
    expectSame(routeOf(bystander.findPath(start, goal)), route);
    bystander.dispose();
  }
  return outcomes;
}
