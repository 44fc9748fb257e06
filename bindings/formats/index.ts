// Readers for map and scenario files. They take text, so they work in browsers too.
export { type MovingAiMapOptions, parseMovingAiMap } from "./moving-ai-map.js";
export { type MovingAiProblem, parseMovingAiScenario } from "./moving-ai-scenario.js";
