// Turns the values in a caller's map into costs, a row at a time.
import { checkCost, describe, isCost, wrongCost, wrongType } from "../checks/values.js";
import type { CostFunction, CostTable, GridOptions, Point } from "../model/types.js";
import { type Legend, Lookup } from "./lookup.js";

const DIGITS = "123456789";

let binary: Lookup | undefined;

/** The legend that a `cost` option describes, or that of `fallback` without one. */
export function legendFor<Value>(cost: GridOptions<Value>["cost"], origin: Point, fallback = binaryLookup): Legend {
  if (cost === undefined) return fallback().legendAt(origin);
  if (typeof cost === "function") return functionLegend(cost, origin);
  // A Map or a Set has no entries of its own, so it would silently make every cell a wall.
  if (!Array.isArray(cost) && Object.prototype.toString.call(cost) !== "[object Object]") {
    throw wrongType("cost", "a function (value, x, y) => cost or a plain object { value: cost }", cost);
  }
  return new Lookup(tableEntries(cost)).legendAt(origin);
}

/** The table of a matrix or an array without a `cost` option. */
function binaryLookup(): Lookup {
  binary ??= new Lookup(
    new Map<unknown, number>().set(0, 1).set(false, 1).set(1, Infinity).set(true, Infinity),
    "0 or false (open), or 1 or true (a wall)",
  );
  return binary;
}

/** The table of a text without a `cost` option. */
export function textLookup(): Lookup {
  const digits = Array.from(DIGITS, (digit): [string, number] => [digit, Number(digit)]);
  const entries = new Map(digits).set(".", 1).set("#", Infinity);
  return new Lookup(entries, '"." (open), "#" (a wall) or a cost from "1" to "9"');
}

function functionLegend<Value>(costOf: CostFunction<Value>, origin: Point): Legend {
  return (values, offset, row, costs) => {
    const left = origin.x;
    const y = origin.y + row;
    for (let column = 0, width = costs.length; column < width; column++) {
      const cost = costOf(values[offset + column] as Value, left + column, y);
      if (!isCost(cost)) throw wrongCost(`The cost of cell (${left + column}, ${y})`, cost);
      costs[column] = cost;
    }
  };
}

/** A table's keys are strings, so each also stands for the number, boolean or null that is written the same. */
function tableEntries(table: CostTable): Map<unknown, number> {
  const entries = new Map<unknown, number>();
  for (const [key, cost] of Object.entries(table)) {
    checkCost(`cost[${describe(key)}]`, cost);
    for (const value of [key, Number(key), true, false, null, undefined]) {
      if (String(value) === key) entries.set(value, cost);
    }
  }
  return entries;
}
