// Builds a block when a search first needs it: its portals, and the costs between them.
import { BLOCK_PITCH, BLOCK_SHIFT, Block } from "../grid/blocks";
import { EAST, SOUTH, stepX, stepY } from "../grid/direction";
import { Grid } from "../grid/grid";
import { positionOf, shifted } from "../grid/position";
import { LANES, Slab } from "../memory/slab";
import { loadBlock, surveyedCost, surveyFrom } from "./survey";

/** The most border cells that one portal stands for. */
const LONGEST_STRETCH = BLOCK_PITCH / 2 + 1;
/** Every other cell of each of the four sides. */
export const MOST_PORTALS = 4 * (BLOCK_PITCH / 2 + 1);
const FOUND = memory.data(MOST_PORTALS * sizeof<u32>(), sizeof<u32>());

let foundCount = 0;

export function currentBlock(grid: Grid, column: i32, row: i32): Block {
  const block = grid.ensureBlocks().at(column, row);
  return block !== null && block.isCurrent !== 0 ? block : buildBlock(grid, column, row);
}

function buildBlock(grid: Grid, column: i32, row: i32): Block {
  const left = column << BLOCK_SHIFT;
  const top = row << BLOCK_SHIFT;
  foundCount = 0;
  if (row > 0) findPortals(grid, left, top, EAST);
  if (column > 0) findPortals(grid, left, top, SOUTH);
  findPortals(grid, left, top + BLOCK_PITCH, EAST);
  findPortals(grid, left + BLOCK_PITCH, top, SOUTH);

  const block = grid.ensureBlocks().reserve(column, row, foundCount);
  const portals = block.portals;
  memory.copy(portals.addressOf(0), FOUND, foundCount * sizeof<u32>());
  loadBlock(grid, column, row);
  for (let from = 0; from < foundCount; from++) {
    const lane = from % LANES;
    if (lane === 0) surveyFrom(changetype<Slab<u32>>(portals.addressOf(from)), min(LANES, foundCount - from));
    for (let to = 0; to < foundCount; to++) block.costsFrom(from).set(to, surveyedCost(portals.get(to), lane));
  }
  block.isCurrent = 1;
  return block;
}

/** Reads only the side's own cells, so the two blocks that share it agree. */
function findPortals(grid: Grid, x: i32, y: i32, direction: i32): void {
  const passability = grid.passability;
  if (x >= passability.width || y >= passability.height) return;
  const length = min(BLOCK_PITCH + 1, direction === EAST ? passability.width - x : passability.height - y);
  let runLength = 0;
  for (let i = 0; i <= length; i++) {
    if (i < length && passability.open.has(passability.cellAt(x + i * stepX(direction), y + i * stepY(direction)))) {
      runLength++;
    } else if (runLength > 0) {
      const first = shifted(positionOf(x, y), direction, i - runLength);
      const head = runLength > LONGEST_STRETCH ? runLength / 2 : 0;
      if (head > 0) addPortal(grid, first, direction, head);
      addPortal(grid, shifted(first, direction, head), direction, runLength - head);
      runLength = 0;
    }
  }
}

/** Of a stretch's cheapest cells, the one nearest its middle. */
function addPortal(grid: Grid, first: u32, direction: i32, length: i32): void {
  let best = 0;
  let bestCost = <f32>Infinity;
  for (let i = 0; i < length; i++) {
    const cost = <f32>grid.terrain.exactCost(grid.passability.cellOf(shifted(first, direction, i)));
    if (cost < bestCost || (cost === bestCost && abs(2 * i - length) < abs(2 * best - length))) {
      best = i;
      bestCost = cost;
    }
  }
  changetype<Slab<u32>>(FOUND).set(foundCount++, shifted(first, direction, best));
}
