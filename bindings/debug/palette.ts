// The colours of a picture.

/** Red, green and blue, each from 0 to 255. */
export type Color = readonly [red: number, green: number, blue: number];

/** The two ends of a gradient. */
export type Gradient = readonly [first: Color, last: Color];

/** From the cheapest terrain to the dearest. */
export const TERRAIN: Gradient = [
  [252, 251, 247],
  [212, 204, 186],
];
/** From the first cell that a search from the start expanded to its last. */
export const FORWARD: Gradient = [
  [205, 232, 255],
  [66, 140, 240],
];
/** The same for a search from the goal. */
export const BACKWARD: Gradient = [
  [208, 246, 222],
  [46, 184, 130],
];
/** A wall in the terrain. */
export const WALL: Color = [44, 48, 58];
/** An obstacle on top of the terrain. */
export const OBSTACLE: Color = [150, 30, 190];
/** The two ends of a link. */
export const LINK_END: Color = [0, 170, 200];
/** The open list of a search from the start. */
export const FORWARD_OPEN: Color = [255, 170, 0];
/** The open list of a search from the goal. */
export const BACKWARD_OPEN: Color = [190, 215, 0];
/** The path. */
export const PATH: Color = [225, 25, 35];
/** The start's marker. */
export const START: Color = [0, 150, 60];
/** The goal's marker. */
export const GOAL: Color = [255, 60, 170];
/** The ring that sets a marker off from any background. */
export const MARKER_RING: Color = [255, 255, 255];

/** The colour `share` of the way along a gradient. */
export function colorAlong([first, last]: Gradient, share: number): Color {
  const channel = (index: number): number => first[index] + (last[index] - first[index]) * share;
  return [channel(0), channel(1), channel(2)];
}
