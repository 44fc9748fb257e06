import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { launchChromium, runPage } from "./chromium.js";

const STRICT_POLICY = "script-src 'self' 'unsafe-inline'";
const DETOUR = {
  cost: 6,
  waypoints: [
    { x: 0, y: 0 },
    { x: 2, y: 0 },
    { x: 2, y: 2 },
    { x: 0, y: 2 },
  ],
};

let browser: Browser;

beforeAll(async () => {
  browser = await launchChromium();
});

afterAll(() => browser?.close());

test("a search runs on the wasm engine", async () => {
  expect(await runPage(browser, "one-search.js")).toEqual({ engine: "wasm", ...DETOUR });
});

test("2,000 small grids live at once, all on wasm", async () => {
  const answers = Array.from({ length: 2000 }, (_, index) => ({ engine: "wasm", cost: index + 1 }));
  expect(await runPage(browser, "many-grids.js")).toEqual(answers);
});

test.each([
  { engine: "reference", policy: STRICT_POLICY },
  { engine: "wasm", policy: `${STRICT_POLICY} 'wasm-unsafe-eval'` },
])("the $engine engine answers under $policy", async ({ engine, policy }) => {
  const outcome = await runPage(browser, "one-search.js", { "content-security-policy": policy });
  expect(outcome).toEqual({ engine, ...DETOUR });
});

test("a pool replaces a Web Worker that crashes", async () => {
  expect(await runPage(browser, "pool-crash.js")).toEqual({ cost: 6, started: 2 });
});
