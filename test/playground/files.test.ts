import { expect, test } from "vitest";
import { hostPlayground, PATIENCE, type Visit } from "./visit.js";

const open = hostPlayground();

const MARKUP = '<img src=x onerror="document.body.remove()">';
/** Three by three, with a wall in the middle: corner to corner costs 4. */
const RING_PICTURE = "...\r\n.#.\r\n...\r\n";
const RING = [0, 0, 0, 0, 1, 0, 0, 0, 0];
const TILESET = { tiles: [{ id: 0, properties: [{ name: "collides", type: "bool", value: true }] }] };

function tiledMap(layers: Record<string, number[]>): string {
  const size = { width: 3, height: 3 };
  return JSON.stringify({
    ...size,
    type: "map",
    orientation: "orthogonal",
    tilesets: [{ firstgid: 1, source: "../sets/tiles.json" }],
    layers: Object.entries(layers).map(([name, data]) => ({ ...size, type: "tilelayer", name, data })),
  });
}

function expectText(visit: Visit, selector: string) {
  return expect.poll(() => visit.text(selector), PATIENCE);
}

test("a dropped file is searched, and its name shows as text", async () => {
  const visit = await open();
  await visit.drop({ [`${MARKUP}.txt`]: RING_PICTURE });
  await expectText(visit, "#file-name").toBe(`${MARKUP}.txt`);
  expect(await visit.figure("cost")).toBe(4);

  await visit.page.getByRole("button", { name: "Copy link" }).click();
  expect(await visit.text("#notice")).toContain("A link cannot carry your file");
  await visit.page.getByRole("radio", { name: "Mixed" }).check();
  expect(await visit.text("#readout")).toBe("128 × 128");
});

test("a Tiled map's layers show as text, and a layer or a property picks the walls", async () => {
  const visit = await open();
  const { page } = visit;
  const map = tiledMap({ Walls: RING, [MARKUP]: RING.map(() => 0) });
  await visit.drop({ "tiles.json": JSON.stringify(TILESET), "level.json": map });
  await expectText(visit, "#file-name").toBe("level.json");
  expect(await page.locator("#layer option").allTextContents()).toEqual(["Walls", MARKUP]);
  expect(await visit.figure("cost")).toBe(4);

  await page.getByLabel("Wall layer").selectOption(MARKUP);
  expect(await visit.figure("cost")).toBe(2.8);
  await page.getByLabel("Or property").fill("collides");
  await page.keyboard.press("Enter");
  expect(await visit.figure("cost")).toBe(4);
});

test("a ROS map opens from the picker with its image, and asks for it when alone", async () => {
  const visit = await open();
  const yaml =
    "image: room.pgm\nresolution: 1\norigin: [0, 0, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.2\n";
  await visit.drop({ "room.yaml": yaml });
  await expectText(visit, "#notice").toContain("open room.pgm together with the map");

  const files = { "room.pgm": `P2 3 3 255 ${RING.map((wall) => (wall ? 0 : 254)).join(" ")}\n`, "room.yaml": yaml };
  const choosing = visit.page.waitForEvent("filechooser");
  await visit.page.getByRole("button", { name: "Open a map" }).click();
  await (await choosing).setFiles(
    Object.entries(files).map(([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) })),
  );
  await expectText(visit, "#file-name").toBe("room.yaml");
  expect(await visit.figure("cost")).toBe(4);
});

test("a file that cannot be read is named as text, and leaves the scene alone", async () => {
  const visit = await open();
  const picture = await visit.picture();
  await visit.drop({ [`${MARKUP}.csv`]: "0,0\n0,0,0\n" });
  await expectText(visit, "#notice").toContain(`Could not open ${MARKUP}.csv`);
  expect(await visit.picture()).toBe(picture);
});
