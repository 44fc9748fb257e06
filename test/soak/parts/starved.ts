// Random turns with next to no memory left. One may throw, and every later answer must still be right.
import assert from "node:assert/strict";
import { arenaFor } from "../../../bindings/wasm/arena.js";
import { NULL } from "../../../bindings/wasm/module.js";
import { seeded } from "../../engine/scenes.js";
import { clone, expectSameCells, onEdit, saveAndLoad } from "../copies.js";
import { repaint } from "../edits.js";
import { settings } from "../settings.js";
import { pickByShare, TURNS, turnFailure } from "../turns.js";
import { createWorld, SCALES } from "../worlds.js";

/** Makes an arena full, so that the next grid gets a new one, whose working memory has yet to grow. */
const FULL_BYTES = 32n << 20n;
const LARGEST_BLOCK = 1 << 23;
const LARGEST_ROOM_BITS = 18;
const TURNS_PER_WORLD = 60;
const STARVED_SHARE = 0.6;
/** Copies would go to another arena, and half a repaint leaves costs that are in no palette. */
const LEFT_OUT: unknown[] = [clone, saveAndLoad, onEdit, repaint];
const turns = TURNS.filter(({ turn }) => !LEFT_OUT.includes(turn)).map(({ turn, share }) => ({
  turn,
  share: Math.sqrt(share),
}));
const scales = SCALES.map((scale) => ({ ...scale, share: Math.sqrt(scale.share) }));

const isOutOfMemory = (failure) => failure instanceof RangeError && failure.message.startsWith("Out of memory");

/** Takes all the memory there is but about `room` bytes, and returns its blocks. */
function starve(core, room) {
  const blocks = [];
  const take = (bytes) => {
    try {
      return blocks.push(core.allocate(BigInt(bytes), NULL)) > 0;
    } catch (failure) {
      if (!isOutOfMemory(failure)) throw failure;
      return false;
    }
  };
  const hasRoom = take(room);
  for (let bytes = LARGEST_BLOCK; bytes >= 1; bytes >>= 2) while (take(bytes));
  if (hasRoom) core.release(blocks.shift());
  return blocks;
}

const random = seeded(settings.seed);
const failures = {};
for (let done = 0; done < settings.operations; ) {
  const { core } = arenaFor(1);
  const world = createWorld(random, pickByShare(random, scales));
  core.allocate(FULL_BYTES, NULL);
  for (let count = 0; count < TURNS_PER_WORLD; count++, done++) {
    const { turn } = pickByShare(random, turns);
    const isStarved = random.next() < STARVED_SHARE;
    const ballast = isStarved ? starve(core, Math.floor(2 ** (random.next() * LARGEST_ROOM_BITS))) : [];
    try {
      await turn(world);
    } catch (cause) {
      if (!isStarved || !isOutOfMemory(cause)) {
        throw turnFailure(settings.seed, done, turn, world, cause);
      }
      failures[turn.name] = (failures[turn.name] ?? 0) + 1;
    }
    for (const block of ballast) core.release(block);
  }
  expectSameCells(world.grid, world.reference);
  world.grid.dispose();
}
console.log(`${settings.operations} turns, of which these ran out of memory:`, failures);
assert(Object.keys(failures).length > 0, "Memory never ran out");
