// Starts the system's Chromium and runs a module of pages/ in it, with the build served unbundled.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

// Every request is answered by routing, so nothing listens here.
const ORIGIN = "http://localhost";
const EXECUTABLE_NAMES = ["chromium", "chromium-browser", "google-chrome"];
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
  "@assemblyscript/loader": "/node_modules/@assemblyscript/loader/index.js",
};

function findChromium(): string {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const candidates = EXECUTABLE_NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const executable = process.env.CHROMIUM_PATH ?? candidates.find(existsSync);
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
