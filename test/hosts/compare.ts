// Run by hand: checks that other hosts find the routes that Node finds. It skips those that are not on PATH.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { isDeepStrictEqual } from "node:util";
import { buildSync } from "esbuild";
import { CHROMIUM_NAMES, findExecutable, launchChromium } from "../browser/chromium.js";
import { run } from "../package/programs.js";

const APP = "test/package/consumer/app.js";
const TIMEOUT_MS = 120_000;
const FIREFOX_OFFLINE = `
  user_pref("network.dns.disabled", true);
  user_pref("network.captive-portal-service.enabled", false);
  user_pref("network.connectivity-service.enabled", false);`;
const CLOUDFLARE_WORKER = `
  import { useWasmModule } from "leapgrid";
  import core from "leapgrid/leapgrid.wasm";
  import { createGrids, routesOn, WALL } from "./test/package/consumer/routes.js";
  useWasmModule(core);
  export default {
    test() {
      const grids = createGrids();
      grids.at(-1).fill(WALL, Infinity);
      console.log(JSON.stringify({ engine: grids[0].engine, routes: grids.map(routesOn) }));
    },
  };`;
const WORKERD_CONFIG = `
  using Workerd = import "/workerd/workerd.capnp";
  const config :Workerd.Config = (services = [(name = "main", worker = (
    compatibilityDate = "2025-05-05",
    modules = [(name = "main.js", esModule = embed "main.js"), (name = "leapgrid/leapgrid.wasm", wasm = embed "core.wasm")],
  ))]);`;

const scratch = mkdtempSync(join(tmpdir(), "leapgrid-hosts-"));

/** Serves the program as a page, and resolves to what it prints. `open` resolves to a function that closes the browser. */
async function runInBrowser(open: (url: string) => Promise<() => Promise<unknown>>): Promise<string> {
  const banner = { js: 'console.log = (body) => fetch("/", { method: "POST", body });' };
  const [script] = buildSync({ entryPoints: [APP], bundle: true, format: "esm", write: false, banner }).outputFiles;
  const server = createServer(async (request, response) => {
    if (request.method === "POST") server.emit("printed", await text(request));
    response.setHeader("content-type", "text/html; charset=utf-8").end(`<script type="module">${script.text}</script>`);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const printed = once(server, "printed", { signal: AbortSignal.timeout(TIMEOUT_MS) });
  const close = await open(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  const [line] = await printed.finally(close);
  return line;
}

async function openChromium(url: string) {
  const browser = await launchChromium();
  await (await browser.newPage()).goto(url);
  return () => browser.close();
}

async function openFirefox(executable: string, url: string) {
  writeFileSync(join(scratch, "user.js"), FIREFOX_OFFLINE);
  const firefox = spawn(executable, ["--headless", "--no-remote", "--profile", scratch, url], { stdio: "ignore" });
  const exit = once(firefox, "exit");
  return () => {
    firefox.kill();
    return exit;
  };
}

function runWorkerd(executable: string): Promise<string> {
  const stdin = { contents: CLOUDFLARE_WORKER, resolveDir: "." };
  buildSync({ stdin, bundle: true, format: "esm", external: ["*.wasm"], outfile: join(scratch, "main.js") });
  copyFileSync("dist/leapgrid.wasm", join(scratch, "core.wasm"));
  writeFileSync(join(scratch, "config.capnp"), WORKERD_CONFIG);
  return run(scratch, executable, "test", "config.capnp");
}

const HOSTS: { names: string[]; print(executable: string): Promise<string>; hasPool?: false }[] = [
  { names: CHROMIUM_NAMES, print: () => runInBrowser(openChromium) },
  { names: ["firefox", "firefox-esr"], print: (executable) => runInBrowser((url) => openFirefox(executable, url)) },
  { names: ["bun"], print: (executable) => run(".", executable, "--no-install", APP) },
  { names: ["deno"], print: (executable) => run(".", executable, "run", "--no-lock", APP) },
  { names: ["workerd"], print: runWorkerd, hasPool: false },
];

process.env.DENO_NO_UPDATE_CHECK = "1";
const { pooled, ...direct } = JSON.parse(await run(".", process.execPath, APP));
console.log(`Node ${process.version}: ${direct.routes.flat().length} queries on the ${direct.engine} engine`);
for (const { names, print, hasPool = true } of HOSTS) {
  const executable = findExecutable(names);
  if (executable === undefined) {
    console.log(`${names[0]}: skipped, because it is not on PATH`);
    continue;
  }
  const [version] = (await run(".", executable, "--version")).split("\n");
  const outcome = await print(executable).then(JSON.parse).catch(String);
  const isSame = isDeepStrictEqual(outcome, hasPool ? { ...direct, pooled } : direct);
  const fault = typeof outcome === "string" ? outcome : "DIFFERENT routes";
  console.log(`${names[0]} (${version}): ${isSame ? "identical routes" : fault}`);
  if (!isSame) process.exitCode = 1;
}
rmSync(scratch, { recursive: true, force: true });
