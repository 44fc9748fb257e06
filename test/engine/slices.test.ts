import { describe, expect, test } from "vitest";
import { expectAsFindPath, forAllWorlds, randomQuery, randomRequest, times } from "./games.js";
import { DIAGONALS } from "./scenes.js";

describe.each(DIAGONALS)("under diagonal %s", (diagonal) => {
  test("interleaved searches end as findPath would at that moment", () => {
    forAllWorlds(diagonal, (world) => {
      const { random, grid } = world;
      const requests = times(random.pick([1, 3, 12]), () => randomRequest(world));
      // A new link would make these two throw.
      const isEdited =
        random.next() < 0.6 && requests.every(({ options }) => !["bfs", "bidirectional"].includes(options.algorithm));
      const pending = new Map(requests.map((each) => [grid.startSearch(each.start, each.goal, each.options), each]));
      for (let turn = 1; pending.size > 0; turn++) {
        const search = random.pick([...pending.keys()]);
        const event = random.next();
        if (event < 0.01) {
          search.cancel();
          pending.delete(search);
        } else if (search.step({ expansions: random.pick([1, 7, 20 * turn]) })) {
          expectAsFindPath(grid, search.path, pending.get(search));
          pending.delete(search);
        } else if (event < 0.1) {
          const { start, goal, options } = randomQuery(world);
          grid.findPath(start, goal, options);
        } else if (event < 0.11) grid.prepare();
        else if (event < 0.2 && isEdited) world.edit();
      }
    });
  });

  test("a batch answers as findPath does, in order", () => {
    forAllWorlds(diagonal, (world) => {
      const requests = times(world.random.below(8), () => randomRequest(world));
      const paths = world.grid.findPaths(requests.map(({ start, goal, options }) => ({ start, goal, ...options })));
      expect(paths).toHaveLength(requests.length);
      for (const [index, request] of requests.entries()) expectAsFindPath(world.grid, paths[index], request);
    });
  });
});
