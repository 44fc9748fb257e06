// Readers for map and scenario files. They take text or bytes, so they work in browsers too.
export { type CsvOptions, type CsvValue, parseCsv } from "./csv.js";
export { decodeImage } from "./images/decode.js";
export { fromImage, type ImageOptions } from "./images/from-image.js";
export type { Pixels } from "./images/pixels.js";
export { parseJsonMatrix } from "./json-matrix.js";
export { type MovingAiMapOptions, parseMovingAiMap } from "./moving-ai-map.js";
export { type MovingAiProblem, parseMovingAiScenario } from "./moving-ai-scenario.js";
export { type ReadMapOptions, readMap } from "./read-map.js";
export { parseRosMap, type RosMap, type RosOptions, type WorldPoint } from "./ros/index.js";
export type { ReadFile } from "./support/decoding.js";
export { listTiledLayers, parseTiled, type TiledOptions } from "./tiled/index.js";
