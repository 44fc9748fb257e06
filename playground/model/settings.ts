// Everything that the side panel sets. A control and a link give a setting the same name, and the same text.
import type { AlgorithmName, DiagonalName } from "leapgrid";

/** Gives `undefined` for text that is no value of the setting. */
type Reader<Value> = (text: string) => Value | undefined;

const MAP_NAMES = ["plain", "maze", "terrain", "patrols", "mixed"] as const;
const SIDES = [48, 128, 400, 800, 2000];
const DIAGONALS: readonly DiagonalName[] = ["both-open", "one-open", "always", "never"];
const ALGORITHMS: readonly AlgorithmName[] = [
  "auto",
  "astar",
  "jps",
  "bidirectional",
  "dijkstra",
  "bfs",
  "hierarchical",
];
const OVERLAYS = ["search", "field", "none"] as const;
const UNWEIGHTED: readonly AlgorithmName[] = ["bidirectional", "dijkstra", "bfs"];
const MAX_WEIGHT = 5;
const MAX_UNIT_SIZE = 8;
const MAX_SEED = 2 ** 32 - 1;

const readFlag = oneOf([true, false]);
const readAlgorithm = oneOf(ALGORITHMS);
const readWeight = between(1, MAX_WEIGHT, Number.isFinite);

const READERS = {
  map: oneOf(MAP_NAMES),
  side: oneOf(SIDES),
  seed: between(0, MAX_SEED, Number.isInteger),
  diagonal: oneOf(DIAGONALS),
  overlay: oneOf(OVERLAYS),
  unitSize: between(1, MAX_UNIT_SIZE, Number.isInteger),
  crowd: readFlag,
  patrols: readFlag,
  compare: readFlag,
  algorithmA: readAlgorithm,
  weightA: readWeight,
  smoothA: readFlag,
  prepareA: readFlag,
  algorithmB: readAlgorithm,
  weightB: readWeight,
  smoothB: readFlag,
  prepareB: readFlag,
};

export type SettingName = keyof typeof READERS;
export type Settings = { readonly [Name in SettingName]: NonNullable<ReturnType<(typeof READERS)[Name]>> };
/** The settings that decide a generated map. */
export type Recipe = Pick<Settings, "map" | "side" | "seed">;

/** The two searches that can be set side by side. */
export const LANES = ["A", "B"] as const;
export type Lane = (typeof LANES)[number];

export const RECIPE_NAMES: readonly SettingName[] = ["map", "side", "seed"];

export const DEFAULT_SETTINGS: Settings = {
  map: "mixed",
  side: 128,
  seed: 1,
  diagonal: "both-open",
  overlay: "search",
  unitSize: 1,
  crowd: false,
  patrols: true,
  compare: false,
  algorithmA: "auto",
  weightA: 1,
  smoothA: false,
  prepareA: false,
  algorithmB: "bidirectional",
  weightB: 1,
  smoothB: false,
  prepareB: false,
};

/** One lane's settings, without those that its algorithm does not take. */
export interface SearchSettings {
  readonly algorithm: AlgorithmName;
  readonly weight: number;
  readonly smooth: boolean;
  readonly prepare: boolean;
  readonly size: number;
}

export function isSettingName(name: string): name is SettingName {
  return Object.hasOwn(READERS, name);
}

/** The change that sets `name` from text, or `null` if the text is no value of it. */
export function readSetting(name: SettingName, text: string): Partial<Settings> | null {
  const value = READERS[name](text);
  return value === undefined ? null : { [name]: value };
}

export function takesWeight(algorithm: AlgorithmName): boolean {
  return !UNWEIGHTED.includes(algorithm);
}

export function takesPreparation(algorithm: AlgorithmName): boolean {
  return algorithm === "auto";
}

export function searchOf(settings: Settings, lane: Lane): SearchSettings {
  const algorithm = settings[`algorithm${lane}`];
  return {
    algorithm,
    weight: takesWeight(algorithm) ? settings[`weight${lane}`] : 1,
    smooth: settings[`smooth${lane}`],
    prepare: takesPreparation(algorithm) && settings[`prepare${lane}`],
    size: settings.unitSize,
  };
}

export function lanesInUse({ compare }: Settings): readonly Lane[] {
  return compare ? LANES : ["A"];
}

function oneOf<Value>(values: readonly Value[]): Reader<Value> {
  return (text) => values.find((value) => String(value) === text);
}

function between(min: number, max: number, isAllowed: (value: number) => boolean): Reader<number> {
  return (text) => {
    const value = Number(text);
    return text !== "" && isAllowed(value) && value >= min && value <= max ? value : undefined;
  };
}
