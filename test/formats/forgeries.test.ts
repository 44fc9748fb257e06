import { expect, test } from "vitest";
import { runScript } from "../memory/child.js";
import { FORGERY_CAPS } from "./forge.js";

test("a forged grid is refused or sound, under caps on memory and time, and harms no other", () => {
  const script = new URL("../soak/parts/forged.ts", import.meta.url);
  const outcomes = runScript(script, { seed: 1, operations: 600 }, FORGERY_CAPS);
  for (const outcome of ["refused", "loaded", "prepared"]) expect(outcomes[outcome]).toBeGreaterThan(0);
});
