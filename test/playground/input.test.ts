import { expect, test } from "vitest";
import { COLOURS } from "../../playground/view/palette.js";
import { FIELD, hostPlayground, PHONE, type Visit } from "./visit.js";

const open = hostPlayground();

/** Each finger is a pair of positions: where it lands, and where it lifts. */
async function swipe({ page }: Visit, ...fingers: [number, number][][]) {
  const session = await page.context().newCDPSession(page);
  const at = (moment: number) => fingers.map((finger, id) => ({ id, x: finger[moment][0], y: finger[moment][1] }));
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
  await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(1) });
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("a drawn wall changes the route, and undo changes it back", async () => {
  const visit = await open(FIELD);
  expect([await visit.figure("cost"), await visit.count(COLOURS.wall)]).toEqual([40, 0]);
  const straight = await visit.count(COLOURS.route);

  await visit.drag(await visit.at(24, 14), await visit.at(24, 34));
  // Eleven diagonal steps out and eleven back.
  expect(await visit.figure("cost")).toBeCloseTo(18 + 22 * Math.SQRT2, 1);
  expect(await visit.count(COLOURS.wall)).toBeGreaterThan(0);
  expect(await visit.count(COLOURS.route)).not.toBe(straight);

  await visit.page.keyboard.press("Control+z");
  expect([await visit.figure("cost"), await visit.count(COLOURS.wall)]).toEqual([40, 0]);
});

test("a thin slanted wall is tight, terrain has its cost, and both can be erased", async () => {
  const visit = await open(`${FIELD}&diagonal=always`);
  await visit.drag(await visit.at(10, 0), await visit.at(38, 47));
  expect(await visit.text(".remark:visible")).toContain("No path");

  await visit.page.getByLabel("Erase").check();
  await visit.drag(await visit.at(20, 24), await visit.at(28, 24));
  expect(await visit.figure("cost")).toBe(40);

  await visit.page.getByLabel("Cost 8").check();
  await visit.drag(await visit.at(40, 0), await visit.at(40, 47));
  expect(await visit.figure("cost")).toBe(47);
});

test("the ends can be dragged, as far as the map's edge", async () => {
  const visit = await open(FIELD);
  await visit.drag(await visit.at(4, 24), await visit.at(14, 24));
  expect(await visit.figure("cost")).toBe(30);
  await visit.drag(await visit.at(44, 24), await visit.at(55, 24));
  expect([await visit.figure("cost"), await visit.count(COLOURS.wall)]).toEqual([33, 0]);
});

test("the right button pans, and the wheel zooms on the pointer", async () => {
  const visit = await open(FIELD);
  const [here, there] = [await visit.at(10, 10), await visit.at(20, 10)];
  await visit.drag(here, there, "right");
  expect([await visit.cellUnder(here), await visit.cellUnder(there)]).toEqual(["x 0, y 10", "x 10, y 10"]);

  await visit.page.mouse.wheel(0, -350);
  await visit.settle();
  expect([await visit.cellUnder(here), await visit.cellUnder(there)]).toEqual(["x 5, y 10", "x 10, y 10"]);

  await visit.page.getByRole("button", { name: "Show the whole map" }).click();
  expect(await visit.cellUnder(here)).toBe("x 10, y 10");
});

test("the keyboard alone draws, and places the goal", async () => {
  const visit = await open(FIELD);
  const { keyboard } = visit.page;
  await visit.pane().getByRole("application").focus();
  await keyboard.press("ArrowUp");
  await keyboard.down("Space");
  for (const key of ["ArrowDown", "ArrowDown"]) await keyboard.press(key);
  await keyboard.up("Space");
  expect(await visit.text("#readout")).toBe("x 24, y 25, wall");
  expect(await visit.figure("cost")).toBeCloseTo(36 + 4 * Math.SQRT2, 1);

  for (const key of ["ArrowUp", "ArrowLeft", "g"]) await keyboard.press(key);
  expect(await visit.figure("cost")).toBe(19);
});

test("on a phone, a finger draws and drags, and two pinch without drawing", async () => {
  const visit = await open(FIELD, PHONE);
  expect(await visit.page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  await swipe(visit, [await visit.at(4, 24), await visit.at(14, 24)]);
  expect(await visit.figure("cost")).toBe(30);
  await swipe(visit, [await visit.at(24, 19), await visit.at(24, 29)]);
  const detour = await visit.figure("cost");
  expect(detour).toBeCloseTo(18 + 12 * Math.SQRT2, 1);

  const wall = await visit.count(COLOURS.wall);
  const left = [await visit.at(20, 24), await visit.at(16, 24)];
  const right = [await visit.at(28, 24), await visit.at(32, 24)];
  await swipe(visit, left, right);
  expect((await visit.count(COLOURS.wall)) / wall).toBeGreaterThan(3);
  expect(await visit.figure("cost")).toBe(detour);
});

test("a wall across 2000 × 2000 cells cuts the route", async () => {
  const large = { side: 2000 };
  const visit = await open("map=plain&side=2000");
  expect(await visit.figure("cost")).toBeGreaterThan(2000);
  await visit.drag(await visit.at(1000, 5, large), await visit.at(1000, 2040, large));
  expect(await visit.text(".remark:visible")).toContain("No path");
});
