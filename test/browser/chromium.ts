// Starts the system's Chromium and runs a module of pages/ in it, with the build served unbundled.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

// Every request is answered by routing, so nothing listens here.
const ORIGIN = "http://localhost";
export const CHROMIUM_NAMES = ["chromium", "chromium-browser", "google-chrome"];
const OFFLINE_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];
const IMPORTS = {
  leapgrid: "/dist/bindings/index.js",
  "leapgrid/pool": "/dist/bindings/pool/index.js",
  "@assemblyscript/loader": "/node_modules/@assemblyscript/loader/index.js",
};

export function findExecutable(names: readonly string[]): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function findChromium(): string {
  const executable = process.env.CHROMIUM_PATH ?? findExecutable(CHROMIUM_NAMES);
  if (!executable) throw new Error("Chromium is not on PATH. Install it, or set CHROMIUM_PATH to its executable.");
  return executable;
}

export function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: findChromium(), args: OFFLINE_FLAGS });
}

// The page runs the module itself, because code sent by `page.evaluate` can escape the page's security policy.
function pageRunning(script: string): string {
  return `<!doctype html>
    <script type="importmap">${JSON.stringify({ imports: IMPORTS })}</script>
    <output></output>
    <script type="module">
      const outcome = await import("/test/browser/pages/${script}").then((module) => module.default, String);
      document.querySelector("output").textContent = JSON.stringify(outcome);
    </script>`;
}

/** Resolves to the module's default export, or to the text of the error it threw. */
export async function runPage(browser: Browser, script: string, headers?: Record<string, string>): Promise<unknown> {
  const page = await browser.newPage();
  await page.route("**/*", (route) => {
    const { pathname } = new URL(route.request().url());
    if (pathname === "/") return route.fulfill({ contentType: "text/html", headers, body: pageRunning(script) });
    return existsSync(`.${pathname}`) ? route.fulfill({ path: `.${pathname}` }) : route.abort();
  });
  await page.goto(ORIGIN);
  const outcome = await page.locator("output:not(:empty)").innerText();
  await page.close();
  return JSON.parse(outcome);
}

/** Opens a page that logs one line of JSON. Resolves to that, and to the warnings before it. */
export async function readConsole(browser: Browser, url: string) {
  const page = await browser.newPage();
  const warnings: string[] = [];
  page.on("console", (message) => message.type() === "warning" && warnings.push(message.text()));
  const logged = page.waitForEvent("console", { predicate: (message) => message.type() === "log", timeout: 0 });
  const crashed = new Promise<never>((_, reject) => page.on("pageerror", reject));
  const [message] = await Promise.all([Promise.race([logged, crashed]), page.goto(url)]);
  await page.close();
  return { outcome: JSON.parse(message.text()), warnings };
}
