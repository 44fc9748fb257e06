// The five generated maps, with features that shrink to suit the smaller sizes.
import { type GeneratedMap, maze, mixed, patrols, plain, terrain } from "leapgrid/generate";
import { clamp } from "../model/geometry.js";
import type { Recipe } from "../model/settings.js";

/** A feature takes up `share` of the map's side, within limits. */
const FEATURES = {
  obstacle: { share: 1 / 12, min: 5, max: 40 },
  patch: { share: 1 / 10, min: 8, max: 120 },
  corridor: { share: 1 / 32, min: 2, max: 12 },
  patrol: { share: 1 / 40, min: 2, max: 12 },
  patrolCount: { share: 1 / 3, min: 12, max: 200 },
};
const WALL_DENSITY = 0.16;

export function generate({ map, side, seed }: Recipe): GeneratedMap & { readonly tick?: () => void } {
  const scaled = (feature: keyof typeof FEATURES): number => {
    const { share, min, max } = FEATURES[feature];
    return clamp(Math.round(side * share), min, max);
  };
  const square = { width: side, height: side, seed };
  const walled = { ...square, density: WALL_DENSITY, obstacleSize: scaled("obstacle") };
  switch (map) {
    case "plain":
      return plain(walled);
    case "maze":
      return maze({ ...square, corridorWidth: scaled("corridor") });
    case "terrain":
      return terrain({ ...square, patchSize: scaled("patch") });
    case "patrols":
      return patrols({ ...walled, count: scaled("patrolCount"), patrolSize: scaled("patrol") });
    case "mixed":
      return mixed({ ...walled, patchSize: scaled("patch") });
  }
}
