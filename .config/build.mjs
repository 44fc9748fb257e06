// Takes a clone from any state to a current dist/: installs, compiles the core, inlines it and runs tsc.
// Usage: node .config/build.mjs [asconfig target]. It prints to stderr only, so `npm start` can be piped.
import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";

const BINARY_MODULE = "bindings/wasm/binary.generated.ts";
const STAMP = "build/sources.sha256";
const target = process.argv[2] ?? "release";
const manifest = JSON.parse(readFileSync("package.json", "utf8"));

function run(command) {
  const PATH = resolve("node_modules/.bin") + delimiter + process.env.PATH;
  try {
    execSync(command, { stdio: ["ignore", process.stderr, process.stderr], env: { ...process.env, PATH } });
  } catch (failure) {
    process.exit(failure.status ?? 1);
  }
}

function hashSources() {
  const sources = ["assembly", "bindings"]
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
    .filter((file) => file.endsWith(".ts") && file !== join(BINARY_MODULE))
    .sort();
  const hash = createHash("sha256").update(target);
  for (const file of [...sources, "asconfig.json", "tsconfig.json", "package.json"]) {
    hash.update(file).update(readFileSync(file));
  }
  return hash.digest("hex");
}

const packages = Object.keys({ ...manifest.dependencies, ...manifest.devDependencies });
if (!packages.every((name) => existsSync(join("node_modules", name)))) {
  run("npm ci --include=dev --ignore-scripts --no-audit --no-fund --no-dry-run");
}

const hash = hashSources();
const isCurrent = [STAMP, BINARY_MODULE, "dist"].every(existsSync) && readFileSync(STAMP, "utf8") === hash;
if (!isCurrent) {
  for (const stale of [STAMP, "dist"]) rmSync(stale, { recursive: true, force: true });
  run(`asc --target ${target}`);
  const base64 = readFileSync("build/leapgrid.wasm", "base64");
  writeFileSync(BINARY_MODULE, `export const WASM_BASE64: string = "${base64}";\n`);
  run("tsc");
  chmodSync(manifest.bin.leapgrid, 0o755);
  writeFileSync(STAMP, hash);
}
