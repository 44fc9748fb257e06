// Copies queries into a form that crosses threads quickly, and back. Options pass through whatever their names, and
// the worker's `findPaths` checks them.
import { isObject, isRecord, wrongType } from "../checks/values.js";
import type { PathQuery, Point } from "../index.js";

type Rest = Record<string, unknown>;

export interface PackedQueries {
  /** For each query, the start's x and y and then the goal's. */
  readonly ends: Float64Array;
  /** For each query, whatever is not in `ends`. */
  readonly rests: readonly (Rest | null)[];
}

const END_NAMES: readonly string[] = ["start", "goal"];
const NUMBERS_PER_END = 2;
const NUMBERS_PER_QUERY = END_NAMES.length * NUMBERS_PER_END;

export function packQueries(queries: readonly PathQuery[]): PackedQueries {
  if (!Array.isArray(queries)) throw wrongType("queries", "an array", queries);
  const ends = new Float64Array(queries.length * NUMBERS_PER_QUERY);
  // A list that many queries share is copied once, and so crosses once in each message.
  const copiedLists = new Map<unknown[], unknown[]>();
  const rests = Array.from(queries, (query: Rest, index) => {
    if (!isRecord(query)) throw wrongType(`queries[${index}]`, "{ start, goal }", query);
    let rest: Rest | null = null;
    const keep = (name: string): void => {
      rest ??= {};
      rest[name] = copy(query[name], name, copiedLists);
    };
    END_NAMES.forEach((name, end) => {
      if (!writePoint(query[name], ends, index * NUMBERS_PER_QUERY + end * NUMBERS_PER_END)) keep(name);
    });
    for (const name in query) if (!END_NAMES.includes(name)) keep(name);
    return rest;
  });
  return { ends, rests };
}

function writePoint(value: unknown, ends: Float64Array, offset: number): boolean {
  if (!isObject(value)) return false;
  const { x, y } = value as Rest;
  if (typeof x !== "number" || typeof y !== "number") return false;
  ends[offset] = x;
  ends[offset + 1] = y;
  return true;
}

/** A point may be a game's own object, whose `x` and `y` are getters and whose other fields cannot be cloned. */
function copy(value: unknown, name: string, copiedLists: Map<unknown[], unknown[]>): unknown {
  if (typeof value === "function" || typeof value === "symbol") {
    throw wrongType(name, "data that can be sent to a worker", value);
  }
  if (!isObject(value)) return value;
  if (Array.isArray(value)) {
    const list = copiedLists.get(value) ?? value.map((item) => copy(item, name, copiedLists));
    copiedLists.set(value, list);
    return list;
  }
  const { x, y } = value as Rest;
  return { x: copy(x, `${name}.x`, copiedLists), y: copy(y, `${name}.y`, copiedLists) };
}

export function sliceQueries({ ends, rests }: PackedQueries, first: number, end: number): PackedQueries {
  return { ends: ends.slice(first * NUMBERS_PER_QUERY, end * NUMBERS_PER_QUERY), rests: rests.slice(first, end) };
}

export function unpackQueries({ ends, rests }: PackedQueries): PathQuery[] {
  return rests.map((rest, index) => {
    const offset = index * NUMBERS_PER_QUERY;
    return { start: readPoint(ends, offset), goal: readPoint(ends, offset + NUMBERS_PER_END), ...rest };
  });
}

function readPoint(ends: Float64Array, offset: number): Point {
  return { x: ends[offset], y: ends[offset + 1] };
}
