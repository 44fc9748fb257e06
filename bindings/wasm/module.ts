// Types the core's exports.
import type { Algorithm, DiagonalRule, Heuristic, Strategy } from "../../assembly/protocol.js";
import type { Position } from "../engine.js";

/** Arrives signed, so it is negative above 2 GiB. It goes back as it came. */
export type Address = number;
export const NULL: Address = 0;
type Flag = 0 | 1;

// Shifts from an address to an index in a view. They also make the address unsigned.
export const BYTE_SHIFT = 0;
export const WORD_SHIFT = 2;
export const DOUBLE_SHIFT = 3;

export interface Core {
  readonly memory: WebAssembly.Memory;
  allocate(bytes: bigint, owner: Address): Address;
  release(block: Address): void;
  bytesInUse(): number;
  createSolver(): Address;
  reportOf(solver: Address): Address;
  createGrid(): Address;
  initializeGrid(grid: Address, width: number, height: number, rule: DiagonalRule, diagonalCost: number): void;
  loadRow(grid: Address, y: number, costs: Address, obstacles: Address): void;
  finishLoading(grid: Address): void;
  readRow(grid: Address, y: number, costs: Address, obstacles: Address): void;
  isUniform(grid: Address): Flag;
  getCost(grid: Address, x: number, y: number): number;
  fill(grid: Address, x: number, y: number, width: number, height: number, cost: number): void;
  hasObstacle(grid: Address, x: number, y: number): Flag;
  setObstacle(grid: Address, x: number, y: number, isPresent: Flag): void;
  lineOfSight(grid: Address, from: Position, to: Position): Flag;
  connected(solver: Address, grid: Address, start: Position, goal: Position): Flag;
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
  createNavigator(grid: Address, strategy: Strategy): Address;
  releaseNavigator(navigator: Address): void;
  findPath(
    solver: Address,
    grid: Address,
    navigator: Address,
    start: Position,
    goal: Position,
    algorithm: Algorithm,
    heuristic: Heuristic,
    weight: number,
    maxCost: number,
    isSmoothing: Flag,
    isTracing: Flag,
  ): Flag;
}
