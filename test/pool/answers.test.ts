import { describe, expect, test } from "vitest";
import { mixed } from "../../bindings/generate/index.js";
import { Grid, Path } from "../../bindings/index.js";
import { createPool } from "../../bindings/pool/node.js";
import { at, ENGINES, untyped } from "../api/support.js";
import { answersOf, open, scatter, spellOut, watchWorkers } from "./support.js";

const OPTIONS = [{}, { smooth: true }, { maxCost: 30 }, { trace: true, algorithm: "bidirectional" }, { weight: 2 }];
const ALONG = { start: at(0, 0), goal: at(2, 0) };

describe.each(ENGINES)("a pool on the %s engine", (engine) => {
  const createGrid = () => mixed({ width: 32, height: 24, engine }).grid.clone({ origin: at(-5, 7) });

  test("answers in order with the paths that findPath gives", async () => {
    const grid = createGrid();
    grid.prepare();
    const queries = scatter(grid, 200).map((query, i) => ({ ...query, ...OPTIONS[i % OPTIONS.length] }));
    const paths = await (await open(grid)).findPaths(untyped(queries));
    expect(new Set(paths.map((path) => path?.constructor))).toEqual(new Set([Path, undefined]));
    expect(spellOut(paths)).toEqual(answersOf(grid, queries));
  });

  test("follows barriers and links, and takes the game options", async () => {
    const grid = Grid.fromText("..#..#.", { engine });
    grid.addLink(at(0, 0), at(6, 0), 1);
    const pool = await open(grid);
    grid.removeLink(at(0, 0), at(6, 0));
    grid.addLink(at(1, 0), at(3, 0), 2);
    grid.setMoveBlocked(at(1, 0), at(0, 0), true);
    const queries = [
      { start: at(0, 0), goal: at(6, 0), nearest: true, smooth: true, turnCost: 5, heading: at(0, 1) },
      { start: at(1, 0), goal: [at(0, 0), at(6, 0)], within: 0.5, avoid: [at(4, 0)], size: 1 },
      { start: at(1, 0), goal: [] },
    ];
    const paths = await pool.findPaths(queries);
    expect(paths).toMatchObject([{ cost: 9, reached: false, links: [1] }, null, null]);
    expect(spellOut(paths)).toEqual(answersOf(grid, queries));
  });

  test("answers each call on the grid as it was then", async () => {
    const grid = createGrid();
    const pool = await open(grid, 3);
    const queries = scatter(grid, 12);
    const edits = [
      (x, y) => grid.setBlocked(x, y, true),
      (x, y) => grid.setCost(x, y, 0.5),
      (x, y) => grid.fill({ x, y: 7, width: 1, height: y - 7 }, Infinity),
      () => grid.prepare(),
    ];
    const calls = scatter(grid, 20).map(({ start }, i) => {
      edits[i % edits.length](start.x, start.y);
      return { expected: answersOf(grid, queries), answer: pool.findPaths(queries) };
    });
    for (const { expected, answer } of calls) expect(spellOut(await answer)).toEqual(expected);
  });
});

test("the grid goes over once, however many edits follow", async () => {
  const { requests } = watchWorkers();
  const { grid } = mixed({ width: 32, height: 32 });
  const pool = await open(grid);
  const queries = scatter(grid, 4);
  for (let round = 0; round < 30; round++) {
    for (const { start } of scatter(grid, 1000 + round)) grid.setCost(start.x, start.y, 1 + (round % 7));
    expect(spellOut(await pool.findPaths(queries))).toEqual(answersOf(grid, queries));
  }
  expect(requests().filter(({ base }) => base !== null)).toHaveLength(2);
});

test("a long run of edits with no query goes over as a new copy", async () => {
  const grid = new Grid(3, 1);
  const { requests } = watchWorkers();
  const pool = await open(grid, 1);
  for (let cost = 1; cost <= 10_000; cost++) grid.setCost(1, 0, cost);
  expect((await pool.findPath(ALONG.start, ALONG.goal)).cost).toBe(10_001);
  expect(requests().flatMap(({ edits }) => edits)).toEqual([]);
});

test("an edit made while the pool starts is seen", async () => {
  const grid = new Grid(3, 1);
  const opening = open(grid);
  grid.setBlocked(1, 0, true);
  expect(await (await opening).findPaths([ALONG])).toEqual([null]);
});

test("an older listener can ask about the edit that it hears of", async () => {
  const grid = new Grid(3, 1);
  const heard = new Promise((resolve) => grid.onEdit(() => resolve(pool.findPaths([ALONG]))));
  const pool = await open(grid);
  grid.setBlocked(1, 0, true);
  expect(await heard).toEqual([null]);
});

test("queries are read at the call, and a point can be a game's own object", async () => {
  class Sprite {
    #x = 2;
    y = 0;
    move = () => this.#x--;
    get x() {
      return this.#x;
    }
  }
  const pool = await open(new Grid(3, 1), 1);
  const query = { start: at(0, 0), goal: new Sprite(), maxCost: 5 };
  const answer = pool.findPaths([query, query, query]);
  query.goal.move();
  query.maxCost = 0;
  expect((await answer).map(({ cost }) => cost)).toEqual([2, 2, 2]);
  expect(await pool.findPaths([])).toEqual([]);
});

test("the first bad query rejects its batch as findPath would, and the pool goes on", async () => {
  const pool = await open(new Grid(3, 1));
  const cases = [
    [{ ...ALONG, goal: at(3, 0) }, RangeError, "queries[40]: goal.x must be an integer from 0 to 2, but is 3"],
    [{ ...ALONG, start: { x: "0", y: 0 } }, TypeError, 'start.x must be an integer from 0 to 2, but is "0"'],
    [{ start: at(0, 0) }, TypeError, "but is undefined"],
    [{ ...ALONG, smoth: true }, TypeError, 'queries[40]: Unknown option "smoth"'],
    [{ ...ALONG, heuristic: () => 0 }, TypeError, "heuristic must be data that can be sent to a worker"],
    [null, TypeError, "queries[40] must be { start, goal }, but is null"],
  ] as const;
  for (const [bad, kind, message] of cases) {
    const answer = pool.findPaths([...Array(40).fill(ALONG), ...Array(40).fill(bad)]);
    await expect(answer).rejects.toThrow(kind);
    await expect(answer).rejects.toThrow(message);
  }
  await expect(pool.findPath(at(0, 0), at(0, 1))).rejects.toThrow(/^goal.y must be/);
  await expect(pool.findPaths(untyped(ALONG))).rejects.toThrow("queries must be an array");
  await expect(pool.findPaths([], untyped({ signal: 1 }))).rejects.toThrow("signal must be an AbortSignal");
  expect((await pool.findPaths([ALONG]))[0].cost).toBe(2);
});

test("createPool refuses bad arguments", async () => {
  const grid = new Grid(1, 1);
  await expect(createPool(untyped([[0]]))).rejects.toThrow("grid must be a Grid, but is an array");
  await expect(createPool(grid, { workers: 0 })).rejects.toThrow("workers must be an integer from 1 to 64");
  await expect(createPool(grid, untyped({ threads: 2 }))).rejects.toThrow('Unknown option "threads"');
  grid.dispose();
  await expect(createPool(grid)).rejects.toThrow("disposed");
});

test("packed paths of different grids survive a structured clone", () => {
  const paths = [at(0, 0), at(-9, 4)].flatMap((origin) => [
    new Grid(5, 5, { origin }).findPath(origin, at(origin.x + 4, origin.y + 1), { smooth: origin.x < 0 }),
    null,
  ]);
  expect(spellOut(Path.unpack(structuredClone(Path.pack(paths))))).toEqual(spellOut(paths));
  expect(() => Path.unpack(JSON.parse(JSON.stringify(Path.pack(paths))))).toThrow("what Path.pack returned");
  expect(() => Path.pack([null, undefined])).toThrow("paths[1] must be a Path or null, but is undefined");
});
