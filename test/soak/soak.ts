// Drives the public calls in random order on many grids at once.
import { seeded } from "../engine/scenes.js";
import { MemoryWatch } from "./memory.js";
import { pickByShare, TURNS, turnFailure } from "./turns.js";
import { createWorld, SCALES } from "./worlds.js";

const REPORTS = 20;

function printProgress(done, megabytes) {
  const columns = Object.entries<number>(megabytes).map(([name, size]) => `${name} ${size.toFixed(1)} MB`);
  console.log([`${done} operations`, `${Math.round(process.uptime())} s`, ...columns].join(", "));
}

export async function soak({ seed, operations }, ballastBytes = 0) {
  const random = seeded(seed);
  const memory = new MemoryWatch(ballastBytes);
  const groups = SCALES.map((scale) => ({
    ...scale,
    worlds: Array.from({ length: scale.count }, (_, index) => createWorld(random, scale, index === 0)),
  }));
  const counts = Object.fromEntries(
    TURNS.map(({ turn }) => [turn.name, Object.fromEntries(SCALES.map(({ name }) => [name, 0]))]),
  );

  for (let done = 0, reports = 0; done < operations; ) {
    const { name, worlds } = pickByShare(random, groups);
    const index = random.below(worlds.length);
    const world = worlds[index];
    const { turn } = pickByShare(random, TURNS);
    try {
      const result = turn(world);
      const count = typeof result === "number" ? result : await result;
      counts[turn.name][name] += count;
      done += count;
    } catch (cause) {
      throw turnFailure(seed, done, turn, world, cause);
    }
    if (--world.turnsLeft === 0) {
      world.grid.dispose();
      worlds[index] = createWorld(random, world.scale);
    }
    if (done >= (operations * (reports + 1)) / REPORTS) {
      reports++;
      printProgress(done, memory.sample());
    }
  }

  console.table(counts);
  memory.expectFlat(operations);
  for (const { grid } of groups.flatMap(({ worlds }) => worlds)) grid.dispose();
  memory.expectNothingLeft();
}
