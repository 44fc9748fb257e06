// Takes a clone from any state to a current dist/: installs, compiles the core, inlines it, runs tsc and bundles.
// Usage: node .config/build.mjs [asconfig target]. It prints to stderr only, so `npm start` can be piped.
import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import { chmodSync, copyFileSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";

const BINARY_MODULE = "bindings/wasm/binary.generated.ts";
const WORKER_MODULE = "bindings/pool/worker-source.generated.ts";
const TRANSFORM = ".config/inline-helpers.mjs";
const SETTINGS = ["asconfig.json", "tsconfig.json", "package.json", ".config/build.mjs", TRANSFORM];
const STAMP = "build/sources.sha256";
const WORKER_NOTICE =
  "/*! leapgrid (MIT). Includes @assemblyscript/loader, by the AssemblyScript Authors (Apache-2.0). */";
// The digits of `encodeBinary` run from ' to ~.
const ZERO = "'".charCodeAt(0);
const BASE = "~".charCodeAt(0) - ZERO + 1;
const CARRY = "!";
const CUSTOM_SECTION_ID = 0;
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
    .filter((file) => file.endsWith(".ts") && !file.endsWith(".generated.ts"))
    .sort();
  const hash = createHash("sha256").update(target);
  for (const file of [...sources, ...SETTINGS]) {
    hash.update(file).update(readFileSync(file));
  }
  return hash.digest("hex");
}

/** Adds an empty section that is named after the contents, by which `useWasmModule` knows this build's core. */
function sealBinary(core) {
  const section = `leapgrid ${createHash("sha256").update(core).digest("hex")}`;
  const header = Buffer.from([CUSTOM_SECTION_ID, section.length + 1, section.length]);
  return { section, binary: Buffer.concat([core, header, Buffer.from(section)]) };
}

/** Each byte's rank by frequency is a digit after up to two carries. Base64 hides repeats from gzip: it is 50% larger. */
function encodeBinary(binary) {
  const counts = new Map();
  for (const byte of binary) counts.set(byte, (counts.get(byte) ?? 0) + 1);
  const BYTE_BY_RANK = [...counts.keys()].sort((one, other) => counts.get(other) - counts.get(one));
  const encodeRank = (rank) => CARRY.repeat(Math.floor(rank / BASE)) + String.fromCharCode(ZERO + (rank % BASE));
  return { BYTE_BY_RANK, TEXT: Array.from(binary, (byte) => encodeRank(BYTE_BY_RANK.indexOf(byte))).join("") };
}

function writeConstants(file, constants) {
  const typeOf = (value) => (Array.isArray(value) ? `${typeof value[0]}[]` : typeof value);
  const declare = ([name, value]) => `export const ${name}: ${typeOf(value)} = ${JSON.stringify(value)};\n`;
  writeFileSync(file, Object.entries(constants).map(declare).join(""));
}

async function bundle(entry, options) {
  // Imported late, because this script may have only just installed it.
  const { build } = await import("esbuild");
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    target: "es2022",
    write: false,
    ...options,
  });
  return outputFiles[0].text;
}

const packages = Object.keys({ ...manifest.dependencies, ...manifest.devDependencies });
if (!packages.every((name) => existsSync(join("node_modules", name)))) {
  run("npm ci --include=dev --ignore-scripts --no-audit --no-fund --no-dry-run");
}

const hash = hashSources();
const isCurrent =
  [STAMP, BINARY_MODULE, WORKER_MODULE, "dist"].every(existsSync) && readFileSync(STAMP, "utf8") === hash;
if (!isCurrent) {
  for (const stale of [STAMP, "dist"]) rmSync(stale, { recursive: true, force: true });
  run(`asc --target ${target} --transform ./${TRANSFORM}`);
  const { section, binary } = sealBinary(readFileSync("build/leapgrid.wasm"));
  writeConstants(BINARY_MODULE, {
    ...encodeBinary(binary),
    ZERO,
    BASE,
    BYTE_COUNT: binary.length,
    BUILD_SECTION: section,
  });
  // A worker gets no import map, so its script imports nothing.
  const worker = await bundle("bindings/pool/worker.ts", { minify: true, banner: { js: WORKER_NOTICE } });
  writeConstants(WORKER_MODULE, { WORKER_SOURCE: worker });
  run("tsc");
  // Node loads one file four times as fast as it loads these modules one by one.
  writeFileSync(
    manifest.exports["."].default,
    await bundle("bindings/index.ts", { format: "esm", packages: "external" }),
  );
  writeFileSync(manifest.exports["./leapgrid.wasm"], binary);
  writeFileSync("dist/bindings/pool/leapgrid-worker.js", worker);
  copyFileSync("node_modules/assemblyscript/LICENSE", "dist/bindings/pool/leapgrid-worker.LICENSE.txt");
  chmodSync(manifest.bin.leapgrid, 0o755);
  writeFileSync(STAMP, hash);
}
