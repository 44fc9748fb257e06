import { describe, expect, test } from "vitest";
import { Grid, type Search } from "../../bindings/index.js";
import { at, ENGINES, untyped } from "./support.js";

const SIDE = 40;
const [START, GOAL] = [at(0, 0), at(SIDE - 1, SIDE - 1)];
/** Expands nearly every cell. */
const FLOOD = { algorithm: "dijkstra" } as const;
const SLICE = { expansions: 100 };

/** Steps every search once a frame, and returns the number of frames. */
function play(searches: Search[], onFrame = (_frame: number) => {}): number {
  let frame = 1;
  while (searches.filter((search) => !search.step(SLICE)).length > 0) onFrame(frame++);
  return frame;
}

describe.each(ENGINES)("on the %s engine", (engine) => {
  const open = (side = SIDE): Grid => new Grid(side, side, { engine, diagonal: "never" });

  describe("startSearch", () => {
    test("keeps to its budget, and keeps its path once it has finished", () => {
      const grid = open();
      const search = grid.startSearch(START, GOAL, FLOOD);
      expect([search.step(SLICE), search.path]).toEqual([false, undefined]);
      expect(play([search])).toBeGreaterThanOrEqual(SIDE ** 2 / SLICE.expansions - 1);
      const { path } = search;
      expect(path.toJSON()).toEqual(grid.findPath(START, GOAL, FLOOD).toJSON());
      search.cancel();
      grid.dispose();
      expect([search.step(), search.path]).toEqual([true, path]);
    });

    test("gets on with no time at all, and ends in one step with no limit", () => {
      const [hurried, patient] = [0, 1].map(() => open().startSearch(START, GOAL, FLOOD));
      expect([hurried.step({ milliseconds: 0 }), patient.step({ milliseconds: Infinity })]).toEqual([false, true]);
      while (!hurried.step({ milliseconds: 0 }));
      expect(hurried.path.cost).toBe(patient.path.cost);
    });

    test("ends with null if there is no path", () => {
      const grid = open();
      grid.setBlocked(GOAL.x, GOAL.y, true);
      const searches = [grid.startSearch(START, GOAL), grid.startSearch(START, [])];
      play(searches);
      expect(searches.map(({ path }) => path)).toEqual([null, null]);
    });

    test("restarts after a change or prepare, but not after an edit that changes nothing", () => {
      const grid = open();
      const search = grid.startSearch(START, GOAL, FLOOD);
      const edits = [
        () => grid.setCost(1, 0, 2),
        () => grid.setCost(1, 0, 2),
        () => grid.setCost(0, 1, 3),
        () => grid.prepare(),
      ];
      const restartsAfter = (edit) => {
        edit();
        search.step({ expansions: 10 });
        return search.restarts;
      };
      expect(edits.map(restartsAfter)).toEqual([0, 0, 1, 2]);
      play([search]);
      expect(search.path.cost).toBe(2 * SIDE - 1);
    });

    test("a crowd finishes, with or without an edit in every frame", () => {
      const grid = open();
      const crowd = (): Search[] => Array.from({ length: 100 }, () => grid.startSearch(START, GOAL, FLOOD));
      const [calm, harried] = [crowd(), crowd()];
      // No expansion is wasted, so the crowd's last search ends within a few times what one takes alone.
      expect(play(calm)).toBeLessThan((8 * SIDE ** 2) / SLICE.expansions);
      expect(play(harried, (frame) => grid.setCost(5, 5, 1 + frame))).toBeLessThan(12);
      expect(new Set([...calm, ...harried].map(({ path }) => path.cost))).toEqual(new Set([2 * SIDE - 2]));
    });

    test("searches that are left unfinished hold up no other, and miss no later edit", () => {
      const grid = open();
      const left = Array.from({ length: 100 }, () => grid.startSearch(START, GOAL, FLOOD));
      for (const search of left) search.step({ expansions: 1 });
      play([grid.startSearch(START, GOAL, FLOOD)]);
      grid.setBlocked(GOAL.x, GOAL.y, true);
      play(left);
      expect(left.filter(({ path }) => path !== null)).toEqual([]);
    });

    test("throws once it is cancelled, its grid is disposed, or an edit rules out its algorithm", () => {
      const grid = open();
      const [cancelled, orphan] = [0, 1].map(() => grid.startSearch(START, GOAL, FLOOD));
      const jumping = grid.startSearch(START, GOAL, { algorithm: "jps" });
      cancelled.step(SLICE);
      cancelled.cancel();
      expect(() => cancelled.step()).toThrow(/cancelled/);
      grid.setCost(1, 1, 2);
      expect(() => jumping.step()).toThrow(/needs uniform terrain/);
      orphan.step(SLICE);
      grid.dispose();
      expect(() => orphan.step()).toThrow(/disposed/);
      orphan.cancel();
    });

    test.each([
      [{ milliseconds: -1 }, /milliseconds must be/],
      [{ milliseconds: "2" }, /milliseconds must be/],
      [{ expansions: 0 }, /expansions must be/],
      [{ expansions: 1.5 }, /expansions must be/],
      [{ ms: 2 }, /Unknown option "ms"/],
      [2, /options must be an object/],
    ])("refuses the budget %j", (budget, message) => {
      expect(() => open().startSearch(START, GOAL).step(untyped(budget))).toThrow(message);
    });
  });

  describe("findPathAsync", () => {
    test("answers many at once, while timers run and edit the grid", async () => {
      const grid = open(200);
      let ticks = 0;
      const timer = setInterval(() => grid.setCost(100, 100, 2 + ticks++));
      const goals = Array.from({ length: 30 }, (_, y) => at(199, 170 + y));
      const paths = await Promise.all(goals.map((goal) => grid.findPathAsync(START, goal, FLOOD)));
      clearInterval(timer);
      expect(paths.map(({ cost }) => cost)).toEqual(goals.map(({ x, y }) => x + y));
      expect(ticks).toBeGreaterThan(0);
    });

    test("lets the event loop turn in a loop of short searches", async () => {
      const grid = open();
      let hasTurned = false;
      setTimeout(() => {
        hasTurned = true;
      });
      while (!hasTurned) expect(await grid.findPathAsync(START, START)).toMatchObject({ cost: 0 });
    });

    test("rejects with the reason of a signal, and spares other searches", async () => {
      const grid = open(1000);
      const controller = new AbortController();
      const { signal } = controller;
      const aborted = grid.findPathAsync(START, at(999, 999), { ...FLOOD, signal });
      // The short one gets its turn long before the other ends.
      expect((await grid.findPathAsync(START, at(1, 0), { signal })).cost).toBe(1);
      controller.abort("enough");
      await expect(aborted).rejects.toBe("enough");
      await expect(grid.findPathAsync(START, START, { signal })).rejects.toBe("enough");
    });

    test("rejects a bad argument, and when its grid is disposed", async () => {
      const grid = open();
      await expect(grid.findPathAsync(START, at(-1, 0))).rejects.toThrow(/goal\.x/);
      await expect(grid.findPathAsync(START, GOAL, untyped({ signal: new AbortController() }))).rejects.toThrow(
        /AbortSignal/,
      );
      const orphan = grid.findPathAsync(START, GOAL);
      grid.dispose();
      await expect(orphan).rejects.toThrow(/disposed/);
    });
  });

  describe("findPaths", () => {
    test("answers in order, each query under its own options", () => {
      const queries = [
        { start: START, goal: [] },
        { start: START, goal: at(5, 0), maxCost: 4 },
        { start: START, goal: [at(5, 0), at(0, 3)] },
        { start: START, goal: at(5, 0), within: 1 },
      ];
      expect(
        open()
          .findPaths(queries)
          .map((path) => path?.cost),
      ).toEqual([undefined, undefined, 3, 4]);
      expect(open().findPaths([])).toEqual([]);
    });

    test.each([
      [{ start: START }, /^queries\[1\]: goal must be a point/],
      [{ start: START, goal: GOAL, size: 0 }, /^queries\[1\]: size must be/],
      [{ start: START, goal: GOAL, options: {} }, /^queries\[1\]: Unknown option "options"/],
      [null, /^queries\[1\] must be an object/],
    ])("says which query is at fault in %j", (query, message) => {
      expect(() => open().findPaths([{ start: START, goal: GOAL }, untyped(query)])).toThrow(message);
    });
  });
});
