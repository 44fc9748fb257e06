// Types the core's exports.
import type { DiagonalRule, Strategy } from "../../assembly/protocol.js";
import type { Position } from "../model/engine.js";

/** Arrives signed, so it is negative above 2 GiB. It goes back as it came. */
export type Address = number;
export const NULL: Address = 0;
type Flag = 0 | 1;

// Shifts from an address to an index in a view. They also make the address unsigned.
export const BYTE_SHIFT = 0;
export const WORD_SHIFT = 2;
export const DOUBLE_SHIFT = 3;

export interface Core {
  readonly memory: { readonly buffer: ArrayBuffer };
  allocate(bytes: bigint, owner: Address): Address;
  release(block: Address): void;
  bytesInUse(): number;
  createLayers(): Address;
  initializeLayers(layers: Address, width: number, height: number, rule: DiagonalRule, diagonalCost: number): Address;
  loadRow(grid: Address, y: number, costs: Address, obstacles: Address): void;
  finishLoading(grid: Address): void;
  readRow(grid: Address, y: number, costs: Address, obstacles: Address): void;
  isUniform(grid: Address): Flag;
  getCost(grid: Address, x: number, y: number): number;
  fill(layers: Address, x: number, y: number, width: number, height: number, cost: number): void;
  hasObstacle(grid: Address, x: number, y: number): Flag;
  setObstacle(layers: Address, x: number, y: number, isPresent: Flag): void;
  setBarred(layers: Address, from: Position, direction: number, isBarred: Flag): void;
  barriersFrom(grid: Address, position: Position): Address;
  setLink(layers: Address, from: Position, to: Position, cost: number): void;
  linkCount(grid: Address): number;
  linkStart(grid: Address, link: number): Position;
  linkEnd(grid: Address, link: number): Position;
  linkCost(grid: Address, from: Position, to: Position): number;
  lineOfSight(grid: Address, from: Position, to: Position): Flag;
  createPreparation(): Address;
  initializePreparation(preparation: Address, grid: Address, recordBytes: number): void;
  advancePreparation(solver: Address, preparation: Address): number;
  isPrepared(grid: Address): Flag;
  landmarksOf(grid: Address): Address;
  quantumOf(landmarks: Address): number;
  recordBytesOf(landmarks: Address): number;
  recordsOf(landmarks: Address): Address;
  createLandmarks(grid: Address, recordBytes: number, quantum: number): Address;
  adoptLandmarks(grid: Address, landmarks: Address): void;
  createNavigator(layers: Address, strategy: Strategy): Address;
  releaseNavigator(navigator: Address): void;
  createSolver(): Address;
  initializeSolver(solver: Address): void;
  releaseSolver(solver: Address): void;
  abandonQuery(solver: Address): void;
  findPaths(solver: Address, layers: Address, navigator: Address, queries: Address, count: number): Address;
  advanceSearch(solver: Address, layers: Address, query: Address, isNew: Flag, expansions: number): Address;
  connected(solver: Address, layers: Address, query: Address, start: Position): Flag;
  createFlood(): Address;
  runFlood(solver: Address, layers: Address, query: Address, flood: Address): void;
}
