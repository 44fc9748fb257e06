import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { maze } from "../../bindings/generate/index.js";
import { type DiagonalName, Grid } from "../../bindings/index.js";
import {
  DIAGONALS,
  editAlike,
  expectLegal,
  RUNS,
  randomPoint,
  randomTwins,
  scene,
  seeded,
  TOLERANCE,
} from "./scenes.js";

const RECORD_SIZES = [16, 32];
const STEPS = 24;
const MAZE_SIDE = 61;

function prepareAt(grid, bytesPerCell) {
  grid.prepare({ maxBytes: bytesPerCell * grid.width * grid.height });
}

function forEachScene(diagonal, check) {
  const property = fc.property(scene, ({ seed, width, height, diagonalCost, palette }) => {
    const random = seeded(seed);
    const twins = randomTwins(random, width, height, palette, { diagonal, diagonalCost });
    prepareAt(twins[0], random.pick(RECORD_SIZES));
    check(random, twins, palette);
    for (const grid of twins) grid.dispose();
  });
  fc.assert(property, RUNS);
}

function expectWithin(grid, path, best, start, goal, weight = 1) {
  expect(path === null).toBe(best === null);
  if (path === null) return;
  expectLegal(grid, path, start, goal, grid);
  expect(path.cost).toBeLessThanOrEqual(best.cost * weight * (1 + TOLERANCE));
}

function expectExactQueries(random, [grid, reference]) {
  const [start, goal] = [randomPoint(random, grid), randomPoint(random, grid)];
  const best = reference.findPath(start, goal);
  const weight = random.pick([1.1, 2, 10]);
  expectWithin(grid, grid.findPath(start, goal), best, start, goal);
  expectWithin(grid, grid.findPath(start, goal, { weight }), best, start, goal, weight);
  if (best === null || best.cost === 0) return;
  expectWithin(grid, grid.findPath(start, goal, { maxCost: best.cost }), best, start, goal);
  expectWithin(grid, grid.findPath(start, goal, { maxCost: best.cost, weight }), best, start, goal);
  expect(grid.findPath(start, goal, { maxCost: best.cost * 0.999 })).toBeNull();
}

function expectExactNavigator(random, twins, editOnce) {
  const [grid, reference] = twins;
  const goal = randomPoint(random, grid);
  const strategy = random.pick(["auto", "dstar-lite", "replan", "local"]);
  const navigator = grid.createNavigator(randomPoint(random, grid), goal, { strategy });
  for (let tick = 0; tick < 3; tick++) {
    const { position } = navigator;
    const path = navigator.path();
    const bound = strategy === "local" ? Number.MAX_VALUE : 1;
    expectWithin(grid, path, reference.findPath(position, goal), position, goal, bound);
    navigator.moveTo(path?.points[1] ?? position);
    editOnce();
  }
}

const COPIERS = [
  (grid) => grid.clone(),
  (grid) => grid.clone({ engine: "reference" }).clone({ engine: "wasm" }),
  (grid) => Grid.deserialize(grid.serialize()),
  (grid) => Grid.deserialize(Grid.deserialize(grid.serialize(), { engine: "reference" }).serialize()),
];

function copyFaithfully(random, grid) {
  const copy = random.pick(COPIERS)(grid);
  const [start, goal] = [randomPoint(random, grid), randomPoint(random, grid)];
  expect(copy.prepared).toBe(grid.prepared);
  expect(JSON.stringify(copy.findPath(start, goal))).toBe(JSON.stringify(grid.findPath(start, goal)));
  expect(Buffer.from(copy.serialize()).equals(grid.serialize())).toBe(true);
  grid.dispose();
  return copy;
}

describe.each(DIAGONALS)("a prepared grid under diagonal %s", (diagonal) => {
  test("agrees with the reference through preparing, editing, copying and saving in any order", () => {
    forEachScene(diagonal, (random, twins, palette) => {
      const undoings = [];
      const changeCell = (change) => {
        const { x, y } = randomPoint(random, twins[0]);
        const cost = twins[0].getCost(x, y);
        undoings.push((grid) => grid.setCost(x, y, cost));
        const changed = change(cost);
        for (const grid of twins) grid.setCost(x, y, changed);
      };
      const moveObstacle = () => {
        const { x, y } = randomPoint(random, twins[0]);
        const isBlocked = !twins[0].isBlocked(x, y);
        for (const grid of twins) grid.setBlocked(x, y, isBlocked);
      };
      const dearer = (cost) => (cost * 3 > 65535 ? Infinity : cost * 3);
      const cheaper = (cost) => (cost === Infinity ? palette[0] : Math.max(cost * random.pick([0.5, 0.999]), 0.01));
      const edits = [
        moveObstacle,
        () => changeCell(dearer),
        () => changeCell(cheaper),
        () => editAlike(random, twins, palette),
        () => {
          for (const undo of undoings.splice(0).reverse()) twins.forEach(undo);
        },
      ];
      const actions = [
        ...edits,
        () => prepareAt(twins[0], random.pick(RECORD_SIZES)),
        () => prepareAt(twins[0], random.pick(RECORD_SIZES)),
        () => twins.splice(0, 1, copyFaithfully(random, twins[0])),
        () => {
          const cost = random.pick([dearer, (old) => Math.max(old * 0.999, 0.01)]);
          twins.splice(0, 2, ...twins.map((grid) => grid.clone({ cost })));
        },
        () => expectExactNavigator(random, twins, () => random.pick(actions.slice(0, edits.length + 1))()),
      ];
      for (let step = 0; step < STEPS; step++) {
        expectExactQueries(random, twins);
        random.pick(actions)();
      }
    });
  });

  test("stays prepared and exact as obstacles come and go, those from before included", () => {
    forEachScene(diagonal, (random, twins) => {
      const cells = Array.from({ length: 40 }, () => randomPoint(random, twins[0]));
      for (let round = 0; round < 6; round++) {
        for (const { x, y } of cells) {
          const isBlocked = random.next() < 0.5;
          for (const grid of twins) grid.setBlocked(x, y, isBlocked);
        }
        if (round === 0) twins[0].prepare();
        expect(twins[0].prepared).toBe(true);
        expectExactQueries(random, twins);
      }
    });
  });

  test.each(RECORD_SIZES)("expands fewer nodes in every sizeable region, at %i bytes a cell", (bytesPerCell) => {
    const sides = [MAZE_SIDE, 41, 31];
    const mazes = sides.map((side) => maze({ width: side, height: side, corridorWidth: 1 }));
    const pitch = MAZE_SIDE + 1;
    const cost = (_, x, y) => {
      const { grid } = mazes[Math.floor(x / pitch)];
      return grid.contains(x % pitch, y) ? grid.getCost(x % pitch, y) : Infinity;
    };
    const grid = new Grid(pitch * mazes.length, MAZE_SIDE, { diagonal: diagonal as DiagonalName, cost });
    const countExpanded = () =>
      mazes.map(({ start, goal }, index) => {
        const shift = ({ x, y }) => ({ x: x + index * pitch, y });
        return grid.findPath(shift(start), shift(goal)).stats.expanded;
      });
    const before = countExpanded();
    prepareAt(grid, bytesPerCell);
    for (const [index, expanded] of countExpanded().entries()) expect(expanded).toBeLessThan(before[index]);
  });
});

test("the data is set aside until every cheaper cell and opened wall is restored", () => {
  const grid = new Grid(20, 20, { cost: (_, x, y) => (x === 10 && y > 0 ? Infinity : 4) });
  grid.prepare();
  const preparedAfter = (x, cost) => {
    grid.setCost(x, 5, cost);
    return [grid.prepared, grid.clone().prepared];
  };
  expect(preparedAfter(0, 9)).toEqual([true, true]);
  expect(preparedAfter(0, 2)).toEqual([false, false]);
  expect(preparedAfter(10, 65535)).toEqual([false, false]);
  expect(preparedAfter(0, 4)).toEqual([false, false]);
  const loaded = Grid.deserialize(grid.serialize());
  expect(preparedAfter(10, Infinity)).toEqual([true, true]);
  loaded.setCost(10, 5, Infinity);
  expect(loaded.prepared).toBe(true);
});

test.each([0.01, 1, 65535, Infinity])("a grid all of cost %d is prepared, saved and loaded", (cost) => {
  const grid = new Grid(9, 9, { cost: () => cost });
  grid.prepare();
  expect(Grid.deserialize(grid.serialize()).prepared).toBe(true);
});

test("a clone keeps the data only under the same moves", () => {
  const grid = new Grid(20, 20);
  grid.prepare();
  const keeps = (options) => grid.clone(options).prepared;
  expect([{ diagonal: "both-open" }, { origin: { x: 3, y: 3 } }, { cost: () => 2 }].map(keeps)).not.toContain(false);
  expect([{ diagonal: "always" }, { diagonalCost: 1 }, { cost: () => 0.5 }].map(keeps)).not.toContain(true);
});

test("a clone's data survives memory that grows while the clone is made", () => {
  const grid = new Grid(200, 200);
  grid.prepare();
  const bytes = Buffer.from(grid.serialize());
  const clones = Array.from({ length: 12 }, () => grid.clone());
  for (const clone of clones) expect(bytes.equals(clone.serialize())).toBe(true);
});

describe("onProgress", () => {
  const createMaze = () => maze({ width: MAZE_SIDE, height: MAZE_SIDE });

  test("rises to 1", () => {
    const shares = [];
    createMaze().grid.prepare({ onProgress: (done) => shares.push(done) });
    expect(shares).toEqual([...new Set(shares)].sort((a, b) => a - b));
    expect([shares[0] > 0, shares[0] < 1, shares.at(-1)]).toEqual([true, true, 1]);
  });

  test.each([false, true])("may throw, which leaves prepared as %s", (wasPrepared) => {
    const { grid } = createMaze();
    if (wasPrepared) prepareAt(grid, RECORD_SIZES[0]);
    const before = Buffer.from(grid.serialize());
    const onProgress = (done) => {
      if (done > 0.5) throw new Error("Enough");
    };
    expect(() => grid.prepare({ onProgress })).toThrow("Enough");
    expect([grid.prepared, before.equals(grid.serialize())]).toEqual([wasPrepared, true]);
  });

  test("may search, move obstacles and prepare other grids without changing the result", () => {
    const { grid, start, goal } = createMaze();
    const { cost } = grid.findPath(start, goal);
    const undisturbed = grid.clone();
    undisturbed.prepare();
    const onProgress = (done) => {
      grid.setBlocked(goal.x, goal.y, false);
      expect(grid.findPath(start, goal).cost).toBeCloseTo(cost);
      new Grid(30, 30, { diagonal: "never", cost: () => 7 }).prepare();
      grid.setBlocked(goal.x, goal.y, done < 1);
    };
    grid.prepare({ onProgress });
    expect(Buffer.from(grid.serialize()).equals(undisturbed.serialize())).toBe(true);
  });

  test("that edits the terrain stops the preparation", () => {
    const { grid } = createMaze();
    expect(() => grid.prepare({ onProgress: () => grid.setCost(0, 0, 0.5) })).toThrow(/terrain was edited/);
    expect(grid.prepared).toBe(false);
    grid.prepare();
    expect(grid.prepared).toBe(true);
  });

  test("that disposes of the grid stops the preparation", () => {
    const { grid } = createMaze();
    expect(() => grid.prepare({ onProgress: () => grid.dispose() })).toThrow(/disposed/);
  });
});
