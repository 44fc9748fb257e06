// Callbacks that throw, or call back into the library, in the middle of its work.
import { describe, expect, test } from "vitest";
import { Grid } from "../../bindings/index.js";
import { arenaFor } from "../../bindings/wasm/arena.js";
import { at, costsOf, draw, ENGINES } from "./support.js";

const MARSH = "....#.../.44.#.3./.44...3./....#...";
const [START, GOAL] = [at(0, 0), at(7, 0)];

function giveUp(): never {
  throw new Error("No more");
}

/** Every kind of query, and so every use of the working memory that all grids share. */
function askEverything(grid: Grid) {
  const search = grid.startSearch(START, GOAL);
  search.step({ expansions: Infinity });
  return [
    grid.findPath(START, GOAL, { avoid: [at(1, 0)], turnCost: 1 })?.cost,
    grid.findPath(START, GOAL, { size: 2, nearest: true })?.cost,
    grid.createNavigator(START, GOAL, { strategy: "dstar-lite" }).path()?.cost,
    grid.flowField(GOAL).cost(START.x, START.y),
    grid.reachable(START, 5).cells.length,
    search.path?.cost,
  ].map((cost) => cost?.toFixed(6));
}

function expectSound(grid: Grid) {
  expect(askEverything(grid)).toEqual(askEverything(grid.clone({ engine: "reference" })));
}

test.each<[string, (grid: Grid) => unknown]>([
  ["cost", (grid) => grid.clone({ cost: (cost, _, y) => (y < 2 ? cost / 3 : giveUp()) })],
  ["onProgress", (grid) => grid.prepare({ onProgress: (done) => done > 0.5 && giveUp() })],
])("a callback for %s that throws leaves no memory behind", (_, fail) => {
  const grid = draw(MARSH, { engine: "wasm" });
  grid.prepare();
  const { core } = arenaFor(1);
  const before = core.bytesInUse();
  expect(() => fail(grid)).toThrow("No more");
  expect(core.bytesInUse()).toBe(before);
  expectSound(grid);
});

test("onProgress may prepare the same grid, add passages and step a search", () => {
  const grid = draw(MARSH, { engine: "wasm" });
  const search = grid.startSearch(START, GOAL);
  grid.prepare({
    onProgress: (done) => {
      if (done === 1) return;
      search.step({ expansions: 1 });
      grid.prepare();
      grid.addLink(at(3, 0), at(5, 0), 0.5);
      grid.setMoveBlocked(at(5, 0), at(6, 0), true);
      expectSound(grid);
    },
  });
  expect(grid.prepared).toBe(true);
  search.step({ expansions: Infinity });
  expect(search.path.cost).toBe(grid.findPath(START, GOAL).cost);
  expectSound(grid);
});

describe.each(ENGINES)("on the %s engine", (engine) => {
  test("cost may search, prepare and save the grid that is being cloned", () => {
    const grid = draw(MARSH, { engine });
    const cost = (value: number) => {
      grid.prepare();
      askEverything(Grid.deserialize(grid.serialize()));
      return value;
    };
    const copy = grid.clone({ cost });
    expect(costsOf(copy)).toEqual(costsOf(grid));
    expectSound(copy);
  });

  test("cost may edit the grid that is being cloned, whose prepared data then does not mislead the clone", () => {
    const grid = draw(MARSH, { engine });
    grid.prepare();
    const cost = (value: number) => {
      grid.setCost(4, 1, 0.1);
      return value;
    };
    const copy = grid.clone({ cost });
    expect([copy.getCost(4, 1), copy.prepared]).toEqual([0.1, false]);
    expectSound(copy);
  });

  test("a listener that throws leaves the edit whole, for navigators and fields too", () => {
    const grid = draw(MARSH, { engine });
    const [navigator, field] = [grid.createNavigator(START, GOAL), grid.flowField(GOAL)];
    navigator.path();
    grid.onEdit(giveUp);
    expect(() => grid.setBlocked(4, 2, true)).toThrow("No more");
    expect([navigator.path(), field.stale]).toEqual([null, true]);
    expect(() => grid.prepare()).toThrow("No more");
    expectSound(grid);
    expect(() => grid.dispose()).toThrow("No more");
    expect(() => navigator.path()).toThrow(/disposed/);
  });

  test("a listener may search, edit and prepare", () => {
    const grid = draw(MARSH, { engine });
    const heard = [];
    grid.onEdit(({ method }) => {
      heard.push(method);
      expectSound(grid);
      if (method === "setBlocked") grid.setCost(4, 0, 2);
      if (method === "setCost") grid.prepare();
    });
    grid.setBlocked(4, 2, true);
    expect([heard, grid.findPath(START, GOAL).cost]).toEqual([["setBlocked", "setCost", "prepare"], 8]);
  });

  test.each<(grid: Grid) => void>([(grid) => grid.setCost(0, 0, 2), (grid) => grid.prepare()])(
    "a listener may dispose of the grid (%#)",
    (edit) => {
      const [grid, neighbour] = [draw(MARSH, { engine }), draw(MARSH, { engine })];
      grid.onEdit(() => grid.dispose());
      edit(grid);
      expect(() => grid.getCost(0, 0)).toThrow(/disposed/);
      expectSound(neighbour);
    },
  );

  test.each<(grid: Grid, options: object) => unknown>([
    (grid, options) => grid.findPath(START, GOAL, options),
    (grid, options) => grid.connected(START, GOAL, options),
    (grid, options) => grid.flowField(GOAL, options),
    (grid, options) => grid.reachable(START, 1, options),
    (grid, options) => grid.createNavigator(START, GOAL, options),
  ])("a getter that disposes of the grid stops the call that reads it (%#)", (call) => {
    const grid = draw(MARSH, { engine });
    const options = Object.defineProperty({}, "size", { get: () => grid.dispose() });
    expect(() => call(grid, options)).toThrow(/disposed/);
  });
});
