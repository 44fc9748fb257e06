// The map's colours. The legend and the tools' swatches take theirs from here.
import { clamp } from "../model/geometry.js";
import { BAND_COUNT, costOf, SHADE_COUNT, WALL_SHADE } from "../model/shades.js";

export const COLOURS = {
  cheap: "#0b1220",
  ground: "#182130",
  grass: "#27483a",
  mud: "#5c4a2c",
  dear: "#7c3a2d",
  wall: "#75829a",
  patrol: "#fb923c",
  forwardFirst: "#3730d8",
  forward: "#1e8ff5",
  forwardOpen: "#9bf3ff",
  backwardFirst: "#7e22ce",
  backward: "#e0459b",
  backwardOpen: "#ffc9ea",
  fieldNear: "#d6247f",
  fieldFar: "#1238c9",
  arrow: "#ffffff70",
  unit: "#d9fff0",
  route: "#ffd54a",
  footprint: "#ffd54a38",
  start: "#34d399",
  goal: "#fb5d6f",
  outline: "#0a0e16",
  gridLine: "#ffffff12",
  cursor: "#ffffff",
};

/** The terrain's colour at cost 1/4, 1, 4, 8 and 64, by the cost's binary logarithm. */
const TERRAIN_STOPS: readonly (readonly [number, string])[] = [
  [-2, COLOURS.cheap],
  [0, COLOURS.ground],
  [2, COLOURS.grass],
  [3, COLOURS.mud],
  [6, COLOURS.dear],
];
const EXPANDED_OPACITY = 0.42;
/** Neighbouring rings differ, so that they read as contours. */
const BAND_OPACITIES = [0.6, 0.48];
const OPAQUE = 255;

/** How many tints lie between the first cell that a search expanded and the last. */
export const RAMP_LENGTH = 48;

/** What can lie over the terrain. The last three are each the first of a run of tints. */
export const Tint = {
  none: 0,
  obstacle: 1,
  forwardOpen: 2,
  backwardOpen: 3,
  forwardRamp: 4,
  backwardRamp: 4 + RAMP_LENGTH,
  bands: 4 + 2 * RAMP_LENGTH,
};

type Rgb = readonly number[];

/** The pixel for each tint over each shade, at `tint * SHADE_COUNT + shade`. */
export const PIXELS = mixPixels();

function mixPixels(): Uint32Array {
  const ramp = (from: string, to: string, length = RAMP_LENGTH, opacities = [EXPANDED_OPACITY]): [Rgb, number][] =>
    Array.from({ length }, (_, index) => [
      mix(toRgb(from), toRgb(to), index / (length - 1)),
      opacities[index % opacities.length],
    ]);
  const tints: [Rgb, number][] = [
    [toRgb(COLOURS.ground), 0],
    [toRgb(COLOURS.patrol), 1],
    [toRgb(COLOURS.forwardOpen), 1],
    [toRgb(COLOURS.backwardOpen), 1],
    ...ramp(COLOURS.forwardFirst, COLOURS.forward),
    ...ramp(COLOURS.backwardFirst, COLOURS.backward),
    ...ramp(COLOURS.fieldNear, COLOURS.fieldFar, BAND_COUNT, BAND_OPACITIES),
  ];
  const terrain = Array.from({ length: SHADE_COUNT }, (_, shade) => terrainColour(shade));
  const channels = tints.flatMap(([tint, opacity]) =>
    terrain.flatMap((colour, shade) => [...mix(colour, tint, shade === WALL_SHADE ? 0 : opacity), OPAQUE]),
  );
  return new Uint32Array(Uint8ClampedArray.from(channels).buffer);
}

function terrainColour(shade: number): Rgb {
  if (shade === WALL_SHADE) return toRgb(COLOURS.wall);
  const level = Math.log2(costOf(shade));
  const lower = clamp(TERRAIN_STOPS.filter(([stop]) => stop <= level).length - 1, 0, TERRAIN_STOPS.length - 2);
  const [[from, fromColour], [to, toColour]] = TERRAIN_STOPS.slice(lower);
  return mix(toRgb(fromColour), toRgb(toColour), clamp((level - from) / (to - from), 0, 1));
}

function toRgb(hex: string): Rgb {
  return (hex.match(/\w\w/g) ?? []).map((channel) => Number.parseInt(channel, 16));
}

function mix(from: Rgb, to: Rgb, share: number): Rgb {
  return from.map((channel, index) => channel + (to[index] - channel) * share);
}
