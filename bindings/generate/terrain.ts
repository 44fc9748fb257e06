import type { Random } from "./random.js";
import type { Sketch } from "./sketch.js";

/** Each cost, a whole number from 1 to 9, with its relative share of the ground: `{ 1: 5, 4: 3, 8: 2 }`. */
export type TerrainMix = Readonly<Record<number, number>>;

/** Elevations fit in a byte, so they can be drawn in the sketch and then replaced by costs. */
const LEVELS = 256;

/** Smooth patches about `patchSize` across: the cheapest cost fills the valleys and the dearest the peaks. */
export function drawTerrain(width: number, height: number, mix: TerrainMix, patchSize: number, random: Random): Sketch {
  const cells = drawElevations(width, height, patchSize, random);
  const costOfLevel = shareOutLevels(cells, mix);
  for (let cell = 0; cell < cells.length; cell++) cells[cell] = costOfLevel[cells[cell]];
  return { width, height, cells };
}

/** Value noise: random levels on a coarse lattice, blended in whole numbers. */
function drawElevations(width: number, height: number, patchSize: number, random: Random): Uint8Array {
  const drawLatticeRow = (): Uint8Array => new Uint8Array(Math.ceil(width / patchSize) + 1).map(() => random(LEVELS));
  const elevations = new Uint8Array(width * height);
  let below = drawLatticeRow();
  let above = below;
  for (let y = 0; y < height; y++) {
    const down = y % patchSize;
    if (down === 0) [above, below] = [below, drawLatticeRow()];
    for (let x = 0, column = 0; x < width; column++) {
      const left = above[column] * (patchSize - down) + below[column] * down;
      const right = above[column + 1] * (patchSize - down) + below[column + 1] * down;
      for (let across = 0; across < patchSize && x < width; across++, x++) {
        elevations[y * width + x] = Math.floor(
          (left * (patchSize - across) + right * across) / (patchSize * patchSize),
        );
      }
    }
  }
  return elevations;
}

/** Blending bunches levels near the middle, so shares are cut from the levels' real counts. */
function shareOutLevels(elevations: Uint8Array, mix: TerrainMix): Uint8Array {
  const counts = new Uint32Array(LEVELS);
  for (let cell = 0; cell < elevations.length; cell++) counts[elevations[cell]]++;
  const totalShare = Object.values(mix).reduce((sum, share) => sum + share, 0);
  const costOfLevel = new Uint8Array(LEVELS);
  let level = 0;
  let cellsSoFar = 0;
  let shareSoFar = 0;
  // Whole-number keys come out in ascending order, however the mix was written.
  for (const [cost, share] of Object.entries(mix)) {
    shareSoFar += share;
    for (; cellsSoFar < (shareSoFar / totalShare) * elevations.length; level++) {
      costOfLevel[level] = Number(cost);
      cellsSoFar += counts[level];
    }
  }
  return costOfLevel;
}
