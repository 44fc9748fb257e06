// Leaves sliced searches unfinished in several ways, and reports what each way still holds. Needs --expose-gc.
import { bytesAfterCollection } from "./arena.mjs";
import { corners, patchwork, report } from "./support.mjs";

const SIDE = 64;
const CROWD = 500;
const grid = patchwork(SIDE, [1, 4, 8]);
const world = {};

function begin(count) {
  world.searches = Array.from({ length: count }, () => grid.startSearch(...corners(grid)));
  for (const search of world.searches) search.step({ expansions: 1 });
}

async function bytesAfter(action) {
  action();
  return bytesAfterCollection(SIDE);
}

// A first crowd fills whatever the engine keeps for reuse.
begin(CROWD);
const idle = await bytesAfter(() => world.searches.map((search) => search.cancel()));
const crowd = await bytesAfter(() => begin(CROWD));
const doubled = await bytesAfter(() => {
  world.first = world.searches;
  begin(CROWD);
});
const dropped = await bytesAfter(() => delete world.searches && delete world.first);
report({ idle, crowd, doubled, dropped });
