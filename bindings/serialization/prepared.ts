// The payload of the optional section that holds prepared data.
import { RECORD_SIZES } from "../checks/prepare.js";
import type { PreparedData } from "../model/engine.js";
import { corrupted } from "./container.js";
import { LITTLE_ENDIAN, MAX_QUANTUM, MIN_QUANTUM, PreparedOffset, Tag, viewOf } from "./format.js";

/** The length of the payload that `writePrepared` fills. */
export function preparedLength({ records }: PreparedData): number {
  return PreparedOffset.records + records.length;
}

/** The records need no conversion, because WebAssembly memory is little-endian on every machine. */
export function writePrepared(payload: Uint8Array, { quantum, bytesPerCell, records }: PreparedData): void {
  const view = viewOf(payload);
  view.setFloat64(PreparedOffset.quantum, quantum, LITTLE_ENDIAN);
  view.setUint32(PreparedOffset.bytesPerCell, bytesPerCell, LITTLE_ENDIAN);
  payload.set(records, PreparedOffset.records);
}

/** The data in `payload`, whose records are not a copy. */
export function readPrepared(payload: Uint8Array, cellCount: number): PreparedData {
  if (payload.length < PreparedOffset.records) throw corrupted(`section "${Tag.prepared}" is too short for its header`);
  const view = viewOf(payload);
  const quantum = view.getFloat64(PreparedOffset.quantum, LITTLE_ENDIAN);
  const bytesPerCell = view.getUint32(PreparedOffset.bytesPerCell, LITTLE_ENDIAN);
  const records = payload.subarray(PreparedOffset.records);
  if (!(quantum >= MIN_QUANTUM && quantum <= MAX_QUANTUM)) throw corrupted(`${quantum} is not a quantum`);
  if (!RECORD_SIZES.includes(bytesPerCell)) throw corrupted(`prepared data cannot have ${bytesPerCell} bytes per cell`);
  if (records.length !== cellCount * bytesPerCell) {
    throw corrupted(`its prepared records must have ${cellCount * bytesPerCell} bytes, but have ${records.length}`);
  }
  return { quantum, bytesPerCell, records };
}
