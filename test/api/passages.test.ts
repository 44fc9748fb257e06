import { describe, expect, test } from "vitest";
import { type DiagonalName, Grid, type GridEdit } from "../../bindings/index.js";
import { at, draw, ENGINES, untyped } from "./support.js";

describe.each(ENGINES)("on the %s engine", (engine) => {
  const straight = (picture: string): Grid => draw(picture, { engine, diagonal: "never" });

  describe("a barred step", () => {
    test("stops one direction, also for searches that run from the goal", () => {
      const grid = straight("....");
      const [west, east] = [at(0, 0), at(3, 0)];
      grid.setMoveBlocked(at(2, 0), at(1, 0), true);
      expect([grid.isMoveBlocked(at(2, 0), at(1, 0)), grid.isMoveBlocked(at(1, 0), at(2, 0))]).toEqual([true, false]);
      const find = (from, to) => [
        grid.findPath(from, to, { algorithm: "bidirectional" })?.cost,
        grid.createNavigator(from, to, { strategy: "dstar-lite" }).path()?.cost,
        grid.flowField(to).pathFrom(from)?.cost,
        grid.lineOfSight(from, to),
      ];
      expect(find(west, east)).toEqual([3, 3, 3, true]);
      expect(find(east, west)).toEqual([undefined, undefined, undefined, false]);
      grid.setMoveBlocked(at(2, 0), at(1, 0), false);
      expect(find(east, west)).toEqual([3, 3, 3, true]);
    });

    test.each<[DiagonalName, number[]]>([
      ["both-open", [2, undefined, undefined]],
      ["one-open", [1.5, undefined, undefined]],
      ["always", [1.5, 1.5, undefined]],
    ])("closes one of a diagonal's two routes under %s", (diagonal, expected) => {
      const grid = new Grid(2, 2, { engine, diagonal, diagonalCost: 1.5 });
      const edits = [
        () => grid.setMoveBlocked(at(1, 0), at(1, 1), true),
        () => grid.setBlocked(0, 1, true),
        () => grid.setMoveBlocked(at(0, 0), at(0, 1), true),
      ];
      const costAfter = (edit) => {
        edit();
        return grid.findPath(at(0, 0), at(1, 1))?.cost;
      };
      expect(edits.map(costAfter)).toEqual(expected);
    });
  });

  describe("a link", () => {
    test("is taken even if it lies away from the goal", () => {
      const grid = straight("............");
      grid.addLink(at(0, 0), at(9, 0), 0.25);
      const path = grid.findPath(at(2, 0), at(11, 0));
      expect(path).toMatchObject({ cost: 4.25, distance: 4, links: [2] });
      expect(path.points.map(({ x }) => x)).toEqual([2, 1, 0, 9, 10, 11]);
      expect(path.legs).toEqual([
        [at(2, 0), at(0, 0)],
        [at(9, 0), at(11, 0)],
      ]);
      expect(grid.findPath(at(11, 0), at(2, 0)).cost).toBe(9);
    });

    test("can leave a blocked start and lead into another link, but never onto a blocked cell", () => {
      const grid = straight("##.#.");
      grid.addLink(at(0, 0), at(2, 0), 0);
      grid.addLink(at(2, 0), at(4, 0), 1e9);
      const points = [at(0, 0), at(2, 0), at(4, 0)];
      const path = grid.findPath(at(0, 0), at(4, 0), { smooth: true });
      expect(path).toMatchObject({ cost: 1e9, distance: 0, links: [0, 1], points, waypoints: points });
      grid.setBlocked(2, 0, true);
      expect(grid.connected(at(0, 0), at(4, 0))).toBe(false);
    });

    test("keeps the heading", () => {
      const grid = straight("..#..");
      grid.addLink(at(1, 0), at(4, 0), 1);
      grid.addLink(at(0, 0), at(3, 0), 1);
      const find = (start, goal) => grid.findPath(start, goal, { turnCost: 10, heading: at(-1, 0) }).cost;
      expect([find(at(1, 0), at(3, 0)), find(at(0, 0), at(4, 0))]).toEqual([2, 12]);
    });

    test("is replaced, listed in order and removed", () => {
      const grid = new Grid(2, 40_000, { engine, origin: at(-1, 0) });
      const [top, bottom] = [at(0, 0), at(-1, 39_999)];
      grid.addLink(bottom, top, 5);
      grid.addLink(top, bottom, 0.1);
      grid.addLink(bottom, top, -0);
      expect(grid.getLinks()).toEqual([
        { from: top, to: bottom, cost: 0.1 },
        { from: bottom, to: top, cost: 0 },
      ]);
      expect(Grid.deserialize(grid.serialize(), { engine }).findPath(top, bottom).cost).toBeCloseTo(0.1);
      grid.removeLink(top, bottom);
      grid.removeLink(top, bottom);
      expect(grid.getLinks()).toHaveLength(1);
    });

    test("is refused by bfs and bidirectional while it is there", () => {
      const grid = straight("...");
      for (const algorithm of ["bfs", "bidirectional"] as const) {
        const navigator = grid.createNavigator(at(0, 0), at(2, 0), { algorithm });
        grid.addLink(at(0, 0), at(2, 0), 1);
        expect(() => grid.findPath(at(0, 0), at(2, 0), { algorithm })).toThrow(/cannot follow links/);
        expect(() => navigator.path()).toThrow(/cannot follow links/);
        grid.removeLink(at(0, 0), at(2, 0));
        expect(navigator.path().cost).toBe(2);
      }
    });

    test("a full grid takes no more, but can change a cost", () => {
      const grid = new Grid(256, 257, { engine });
      for (let y = 0; y < 256; y++) for (let x = 0; x < 256; x++) grid.addLink(at(x, y), at(x, y + 1), 1);
      expect(() => grid.addLink(at(0, 0), at(9, 9), 1)).toThrow(/up to 65536 links/);
      grid.addLink(at(0, 0), at(0, 1), 0.5);
      expect(Grid.deserialize(grid.serialize(), { engine }).findPath(at(0, 0), at(0, 3)).cost).toBe(2.5);
    });
  });

  test("a clone has its own barriers and links, and listeners can repeat their edits", () => {
    const grid = new Grid(3, 1, { engine, origin: at(5, 5) });
    const replica = grid.clone();
    const edits: GridEdit[] = [];
    grid.onEdit((edit) => edits.push(edit));
    const unit = { x: 5, y: 5, attack: () => {} };
    grid.setMoveBlocked(unit, at(6, 5), true);
    grid.addLink(unit, at(7, 5), 3);
    const moved = grid.clone({ origin: at(0, 0), cost: () => 9 });
    grid.addLink(at(7, 5), unit, 3);
    grid.removeLink(unit, at(7, 5));
    for (const { method, args } of structuredClone(edits)) Reflect.apply(replica[method], replica, args);
    expect(replica.serialize()).toEqual(grid.serialize());
    expect(moved.findPath(at(0, 0), at(1, 0)).cost).toBe(12);
  });

  test.each<[RegExp, (grid: Grid) => void]>([
    [/one straight step apart, but are 0,0 and 1,1/, (grid) => grid.setMoveBlocked(at(0, 0), at(1, 1), true)],
    [/one straight step apart/, (grid) => grid.isMoveBlocked(at(0, 0), at(0, 0))],
    [/to\.x must be/, (grid) => grid.setMoveBlocked(at(1, 0), at(2, 0), true)],
    [/blocked must be true or false/, (grid) => grid.setMoveBlocked(at(0, 0), at(1, 0), untyped(undefined))],
    [/must join two cells/, (grid) => grid.addLink(at(1, 1), at(1, 1), 1)],
    [/cost must be a number from 0 to 1000000000/, (grid) => grid.addLink(at(0, 0), at(1, 1), Infinity)],
    [/cost must be/, (grid) => grid.addLink(at(0, 0), at(1, 1), -1)],
    [/from\.y must be/, (grid) => grid.removeLink(at(0, 2), at(1, 1))],
  ])("%s is thrown, and nothing changes", (message, edit) => {
    const grid = new Grid(2, 2, { engine });
    const before = grid.serialize();
    expect(() => edit(grid)).toThrow(message);
    expect(grid.serialize()).toEqual(before);
  });
});

test("a chain of links that are far cheaper than a step fits its own cost", () => {
  const grid = new Grid(7, 1);
  for (const x of [0, 2, 4]) grid.addLink(at(x, 0), at(x + 2, 0), 0.005);
  expect(grid.findPath(at(0, 0), at(6, 0), { maxCost: 0.015 })?.cost).toBe(0.015);
});

test.each([0, 0.001])("links of %d are told apart beside the dearest cells", (first) => {
  const grid = new Grid(5, 1, { cost: () => 65535 });
  grid.addLink(at(0, 0), at(4, 0), 0.007);
  grid.addLink(at(0, 0), at(2, 0), first);
  grid.addLink(at(2, 0), at(4, 0), 0.001);
  const found = [grid.findPath(at(0, 0), at(4, 0))?.cost, grid.flowField(at(4, 0)).cost(0, 0)];
  expect([...found, grid.reachable(at(0, 0), 1).cost(4, 0)]).toEqual(Array(3).fill(first + 0.001));
});
