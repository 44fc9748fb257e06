// A cost in one byte, on a logarithmic scale: all that the page needs of a cell to draw it.

export const SHADE_COUNT = 256;
export const WALL_SHADE = 0;
/** How many rings of equal cost to the goal a flow field is drawn in. */
export const BAND_COUNT = 24;
const PLAIN_SHADE = 64;
const SHADES_PER_DOUBLING = 8;

export function shadeOf(cost: number): number {
  return cost === Infinity ? WALL_SHADE : PLAIN_SHADE + Math.round(Math.log2(cost) * SHADES_PER_DOUBLING);
}

/** The cost that a shade stands for, to within 5%. */
export function costOf(shade: number): number {
  return shade === WALL_SHADE ? Infinity : 2 ** ((shade - PLAIN_SHADE) / SHADES_PER_DOUBLING);
}
