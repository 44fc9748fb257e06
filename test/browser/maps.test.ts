// Runs the readers and the manual's Phaser recipe in Chromium, bundled as a game would bundle them.
import { readFileSync } from "node:fs";
import { build } from "esbuild";
import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { LINKED, SAMPLES } from "../formats/samples.js";
import { layer, png, tmj, WALLS } from "../formats/support.js";
import { launchChromium } from "./chromium.js";

const TILE = 32;
const [GRASS, ROCK, MUD] = [1, 2, 3];

let browser: Browser;

beforeAll(async () => {
  browser = await launchChromium();
});

afterAll(() => browser?.close());

/** Opens a page on which the exports of the module `contents` are the global `app`. */
async function openBundle(contents: string, files = {}): Promise<Page> {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: "." },
    bundle: true,
    write: false,
    globalName: "app",
  });
  const served = {
    ...files,
    "/": '<!doctype html><meta charset="utf-8"><body style="margin: 0"><script src="app.js"></script>',
    "/app.js": outputFiles[0].text,
  };
  const page = await browser.newPage();
  await page.route("**/*", (route) => {
    const { pathname } = new URL(route.request().url());
    if (!(pathname in served)) return route.abort();
    return route.fulfill({ body: served[pathname], contentType: pathname === "/" ? "text/html" : undefined });
  });
  await page.goto("http://localhost");
  return page;
}

test("every format is read in a browser", async () => {
  const page = await openBundle(`
    import { toText } from "leapgrid/debug";
    import { readMap } from "leapgrid/formats";
    const toBytes = ({ data }) => Uint8Array.from(data);
    const linked = ${JSON.stringify(LINKED)};
    export const pictures = ${JSON.stringify(SAMPLES)}.map(({ name, bytes, options }) =>
      toText(readMap(name, toBytes(bytes), { ...options, readFile: (path) => toBytes(linked[path]) })),
    );`);
  expect(await page.evaluate("app.pictures")).toEqual(SAMPLES.map(() => WALLS.replace("/", "\n")));
  await page.close();
});

test("the Phaser recipe walks round walls and mud to a click", async () => {
  const [, recipe] = /^```javascript\r?\n(.*?)^```/ms.exec(readFileSync("docs/phaser.md", "utf8"));
  const rows = [
    [GRASS, ROCK, GRASS],
    [GRASS, MUD, GRASS],
    [GRASS, GRASS, GRASS],
  ];
  const tiles = [
    { id: ROCK - 1, properties: [{ name: "collides", type: "bool", value: true }] },
    { id: MUD - 1, properties: [{ name: "cost", type: "int", value: 9 }] },
  ];
  const tileSize = { tilewidth: TILE, tileheight: TILE };
  const image = { image: "tiles.png", imagewidth: 3 * TILE, imageheight: TILE, margin: 0, spacing: 0 };
  const tilesets = [{ name: "tiles", firstgid: 1, ...tileSize, ...image, tiles }];
  const world = layer("World", rows.flat(), { x: 0, y: 0, width: 3, height: 3, opacity: 1, visible: true });
  const page = await openBundle(recipe, {
    "/level.json": tmj([world], { version: "1.10", height: 3, ...tileSize, tilesets }),
    "/tiles.png": png([3 * TILE, TILE], [8, 0], new Uint8Array((3 * TILE + 1) * TILE)),
  });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  const scene = "app.game.scene.scenes[0]";
  await page.waitForFunction(`${scene}?.hero`);
  const centre = (cell: number) => (cell + 0.5) * TILE;
  const click = (x: number, y: number) => page.mouse.click(centre(x), centre(y));
  const arrival = (x: number, y: number) =>
    page.waitForFunction(`${scene}.hero.x === ${centre(x)} && ${scene}.hero.y === ${centre(y)}`);

  await click(9, 9);
  await click(1, 0);
  expect(await page.evaluate(`"walk" in ${scene}`)).toBe(false);

  await page.evaluate(
    `lowest = 0; void ${scene}.events.on("update", () => (lowest = Math.max(lowest, ${scene}.hero.y)))`,
  );
  await click(2, 0);
  await arrival(2, 0);
  expect(await page.evaluate("lowest")).toBeGreaterThan(2 * TILE);

  // A second click changes a walk that is under way.
  await click(0, 0);
  await click(2, 2);
  await arrival(2, 2);
  expect(errors).toEqual([]);
  await page.close();
});
