// Copies a search's result out of WebAssembly memory.
import { ListWord, ReportWord } from "../../assembly/protocol.js";
import type { Position, Query, Route, RouteTrace } from "../engine.js";
import type { Arena } from "./arena.js";
import { DOUBLE_SHIFT, WORD_SHIFT } from "./module.js";

export function readRoute(arena: Arena, query: Query): Route {
  const { words, doubles } = arena;
  const report = arena.report >>> WORD_SHIFT;
  return {
    cost: doubles[arena.report >>> DOUBLE_SHIFT],
    reached: true,
    waypoints: readList(words, report + ReportWord.Waypoints),
    algorithm: words[report + ReportWord.Algorithm],
    expanded: words[report + ReportWord.Expanded],
    smoothed: query.smooth ? readList(words, report + ReportWord.Smoothed) : null,
    trace: query.trace ? readTrace(words, report) : null,
  };
}

function readTrace(words: Int32Array, report: number): RouteTrace {
  const read = (word: ReportWord): Position[] => readList(words, report + word);
  return {
    forward: { expanded: read(ReportWord.ForwardExpanded), open: read(ReportWord.ForwardOpen) },
    backward: { expanded: read(ReportWord.BackwardExpanded), open: read(ReportWord.BackwardOpen) },
  };
}

/** `field` is the index of the word that holds the list's address. */
function readList(words: Int32Array, field: number): Position[] {
  const list = words[field] >>> WORD_SHIFT;
  const first = words[list + ListWord.Items] >>> WORD_SHIFT;
  const positions = new Array<Position>(words[list + ListWord.Length]);
  for (let i = 0; i < positions.length; i++) positions[i] = words[first + i];
  return positions;
}
