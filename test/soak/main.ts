// Usage: npm run soak -- [part...] [--operations 10000000] [--seed 1]. Without a part, it runs them all.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { checkChoice, checkInteger } from "../../bindings/checks/values.js";
import { FORGERY_CAPS } from "../formats/forge.js";
import { childFlags } from "../memory/child.js";

/** Each runs in a process of its own, with these flags and this share of the operations. */
const PARTS = {
  random: { flags: [], share: 1 },
  high: { flags: [], share: 0.05 },
  starved: { flags: ["--wasm-max-mem-pages=768"], share: 0.005 },
  forged: { flags: FORGERY_CAPS, share: 0.002 },
  largest: { flags: [], share: 0 },
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    operations: { type: "string", default: "10000000" },
    seed: { type: "string", default: "1" },
  },
});
const integerOf = (name) => checkInteger(`--${name}`, Number(values[name]), 0, Number.MAX_SAFE_INTEGER);
const [seed, operations] = [integerOf("seed"), integerOf("operations")];
const names = positionals.length > 0 ? positionals : Object.keys(PARTS);
const parts = names.map((name) => ({ name, ...checkChoice("part", name, PARTS) }));

for (const { name, flags, share } of parts) {
  console.log(`\n${name}`);
  const script = fileURLToPath(new URL(`parts/${name}.ts`, import.meta.url));
  const settings = JSON.stringify({ seed, operations: Math.ceil(operations * share) });
  const { status } = spawnSync(process.execPath, [...childFlags(script), ...flags, script, settings], {
    stdio: "inherit",
  });
  if (status !== 0) process.exit(1);
}
console.log("\nThe soak passed.");
