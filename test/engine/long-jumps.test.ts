// Long queries on uniform ground read the jump table, gamble on avoided cells and may run from the goal. Whatever an
// earlier query left in the table, each must cost what A* finds, which does none of that.
import fc from "fast-check";
import { expect, test } from "vitest";
import { Grid } from "../../bindings/index.js";
import { expectAnswer, expectAsFindPath, times } from "./games.js";
import { DIAGONALS, RUNS, randomPoint, randomRect, seeded } from "./scenes.js";

const SIDE = 120;

function pointNear(random, { x, y }) {
  const shift = (coordinate) => Math.min(Math.max(coordinate + random.below(3) - 1, 0), SIDE - 1);
  return { x: shift(x), y: shift(y) };
}

function randomOptions(random, grid, route) {
  const nearRoute = () => pointNear(random, random.pick(route));
  return random.pick([
    {},
    { avoid: times(random.pick([1, 5]), nearRoute) },
    { avoid: times(random.pick([3, 140, 300]), () => randomPoint(random, grid)), smooth: random.next() < 0.5 },
    { within: random.pick([1, 4, 25]), avoid: times(random.below(3), nearRoute) },
  ]);
}

function addPassage(random, grid, route) {
  const from = pointNear(random, random.pick(route));
  const to = { x: from.x === 0 ? 1 : from.x - 1, y: from.y };
  if (random.next() < 0.3) grid.addLink(from, { x: to.x, y: random.below(SIDE) }, random.below(20));
  else
    for (const [one, other] of [
      [from, to],
      [to, from],
    ])
      grid.setMoveBlocked(one, other, true);
}

test.each(DIAGONALS)("options and passages do not spoil one another's jumps under %s", (diagonal) => {
  const property = fc.property(fc.noBias(fc.nat()), fc.boolean(), (seed, isPrepared) => {
    const random = seeded(seed);
    const grid = new Grid(SIDE, SIDE, { diagonal });
    times(30, () => grid.fill(randomRect(random, grid, 16), Infinity));
    if (isPrepared) grid.prepare();
    const [start, goal] = [
      { x: 2, y: random.below(SIDE) },
      { x: SIDE - 3, y: random.below(SIDE) },
    ];
    for (let round = 0; round < 12; round++) {
      const route = grid.findPath(start, goal)?.points ?? [start];
      if (round >= 8) addPassage(random, grid, route);
      const request = { start, goal, options: randomOptions(random, grid, route) };
      const best = grid.findPath(start, goal, { ...request.options, algorithm: "astar" });
      const search = grid.startSearch(start, goal, request.options);
      while (!search.step({ expansions: 5 }));
      expectAnswer(grid, search.path, best, request);
      expectAsFindPath(grid, search.path, request);
      const navigator = grid.createNavigator(start, goal, { ...request.options, strategy: "replan" });
      expectAsFindPath(grid, navigator.path(), request);
    }
    grid.dispose();
  });
  fc.assert(property, RUNS);
});

test("a prepared search runs from whichever end faces a landmark", () => {
  const grid = Grid.fromText(`
    ..........
    #########.
    ..........
    .#########
    ..........
    ....#.....
  `);
  grid.prepare();
  const ends = [
    { x: 0, y: 0 },
    { x: 3, y: 5 },
  ] as const;
  const there = grid.findPath(ends[0], ends[1], { trace: true });
  const back = grid.findPath(ends[1], ends[0], { trace: true });
  expect([there.points[0], back.points[0]]).toEqual(ends);
  expect([there, back].map(({ trace }) => trace.backward.expanded.length > 0)).toEqual([true, false]);
});
