// Builds the static site, serves it below a path on a loopback port, and drives it as a visitor does.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { build, type PreviewServer, preview } from "vite";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { Camera } from "../../playground/view/camera.js";
import { launchChromium } from "../browser/chromium.js";

const DESKTOP = { viewport: { width: 1100, height: 760 } };
export const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };
/** An open field of 48 × 48, drawn over a generated map, with a straight route of cost 40 across it. */
export const FIELD = "map=plain&side=48&start=4.24&goal=44.24&draw=erase.40.0.10.47.10.47.37.0.37";
/** Only catches a hang. */
export const PATIENCE = { timeout: 30_000 };

/** Call once in a test file. Returns the function that opens the playground at a link's fragment. */
export function hostPlayground() {
  const outDir = mkdtempSync(join(tmpdir(), "leapgrid-playground-"));
  const site = { root: "playground", logLevel: "warn", build: { outDir } } as const;
  let server: PreviewServer;
  let browser: Browser;

  beforeAll(async () => {
    await build(site);
    server = await preview({ ...site, base: "/some/folder/", preview: { host: "127.0.0.1", port: 0 } });
    browser = await launchChromium();
  });
  afterAll(async () => {
    await browser?.close();
    await server?.close();
    rmSync(outDir, { recursive: true, force: true });
  });

  return async (fragment = "", device: BrowserContextOptions = DESKTOP) => {
    const page = await browser.newPage({ ...device, permissions: ["clipboard-read", "clipboard-write"] });
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    onTestFinished(async () => {
      await page.close();
      expect(errors).toEqual([]);
    });
    await page.goto(`${server.resolvedUrls.local[0]}#${fragment}`);
    const visit = new Visit(page);
    await visit.settle();
    return visit;
  };
}

export class Visit {
  constructor(readonly page: Page) {}

  /** Waits until every answer is in and drawn. */
  async settle() {
    await this.page.evaluate(() => new Promise((resolve) => requestAnimationFrame(resolve)));
    await this.page.locator("#panes[aria-busy=false]").waitFor();
  }

  pane(lane = "A") {
    return this.page.locator(`.pane[data-lane=${lane}]`);
  }

  /** A figure above a pane, or NaN where there is none. */
  async figure(name: string, lane = "A") {
    await this.settle();
    const text = await this.pane(lane).locator(`[data-figure=${name}] .value`).innerText();
    return Number.parseFloat(text.replaceAll(",", ""));
  }

  async text(selector: string) {
    await this.settle();
    return this.page.locator(selector).innerText();
  }

  /** Where a cell is on the page, while the whole of a square map is in view. */
  async at(x: number, y: number, { side = 48, lane = "A" } = {}): Promise<[number, number]> {
    const box = await this.pane(lane).locator(".map").boundingBox();
    const camera = new Camera();
    camera.resize(box);
    camera.fit({ width: side, height: side });
    const middle = camera.middleOf({ x, y });
    return [box.x + middle.x, box.y + middle.y];
  }

  async drag(from: [number, number], to: [number, number], button: "left" | "right" = "left") {
    const { mouse } = this.page;
    await mouse.move(...from);
    await mouse.down({ button });
    await mouse.move(...to, { steps: 3 });
    await mouse.up({ button });
  }

  /** What the page says of the cell at a position. */
  async cellUnder(position: [number, number]) {
    await this.page.mouse.move(...position);
    return this.text("#readout");
  }

  /** How many of a pane's pixels have exactly this colour. */
  async count(colour: string, lane = "A") {
    await this.settle();
    const countIn = (canvases: HTMLCanvasElement[], hex: string) => {
      const channels = [...hex.match(/\w\w/g), "ff"].map((channel) => Number.parseInt(channel, 16));
      const [wanted] = new Uint32Array(Uint8Array.from(channels).buffer);
      return canvases
        .map((canvas) => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer)
        .reduce((sum, buffer) => sum + new Uint32Array(buffer).filter((pixel) => pixel === wanted).length, 0);
    };
    return this.pane(lane).locator("canvas").evaluateAll(countIn, colour);
  }

  /** What a pane shows, as text that is equal for equal pictures. */
  async picture() {
    await this.settle();
    const canvases = this.pane().locator("canvas");
    return canvases.evaluateAll((all: HTMLCanvasElement[]) => all.map((canvas) => canvas.toDataURL()).join());
  }

  /** Drops files, given as `{ name: content }`, on the page. */
  async drop(files: Record<string, string>) {
    const dataTransfer = await this.page.evaluateHandle((contents) => {
      const transfer = new DataTransfer();
      for (const [name, content] of Object.entries(contents)) transfer.items.add(new File([content], name));
      return transfer;
    }, files);
    await this.page.dispatchEvent("main", "dragover", { dataTransfer });
    await this.page.locator("#drop:visible").dispatchEvent("drop", { dataTransfer });
  }
}
