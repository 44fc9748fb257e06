import { expect, test } from "vitest";
import { COLOURS } from "../../playground/view/palette.js";
import { FIELD, hostPlayground, PATIENCE } from "./visit.js";

const open = hostPlayground();

test("each of the five maps has a look of its own, and a route", async () => {
  const visit = await open("side=48&patrols=false");
  const pictures = new Set<string>();
  for (const name of ["Plain", "Maze", "Terrain", "Patrols", "Mixed"]) {
    await visit.page.getByRole("radio", { name }).check();
    pictures.add(await visit.picture());
    expect(await visit.figure("cost")).toBeGreaterThan(0);
  }
  expect(pictures.size).toBe(5);
});

test("two algorithms stand side by side, and a refusal says why", async () => {
  const visit = await open();
  await visit.page.getByLabel("Compare two").check();
  const algorithm = visit.page.getByRole("group", { name: "Search B" }).getByLabel("Algorithm");
  await algorithm.selectOption("Dijkstra");
  expect(await visit.figure("cost", "B")).toBe(await visit.figure("cost"));
  expect(await visit.figure("expanded", "B")).toBeGreaterThan(await visit.figure("expanded"));
  for (const name of ["milliseconds", "turns"]) expect(await visit.figure(name, "B")).toBeGreaterThan(0);

  await algorithm.selectOption("Jump point search");
  expect(await visit.text(".remark:visible")).toContain("uniform terrain");
  expect(await visit.count(COLOURS.route, "B")).toBe(0);
});

test("a search replays step by step, with both frontiers, and ends in its route", async () => {
  const visit = await open("side=48&algorithmA=bidirectional");
  const steps = await visit.figure("expanded");
  const total = steps.toLocaleString("en");
  await visit.page.getByRole("button", { name: "One step on" }).click();
  await visit.page.keyboard.press(".");
  expect(await visit.text("#step")).toBe(`2 / ${total}`);

  await visit.page.getByLabel("Expansions shown").fill(String(steps - 10));
  expect(await visit.count(COLOURS.forwardOpen)).toBeGreaterThan(0);
  expect(await visit.count(COLOURS.backwardOpen)).toBeGreaterThan(0);
  expect(await visit.count(COLOURS.route)).toBe(0);

  await visit.page.getByRole("button", { name: "Play the search" }).click();
  await expect.poll(() => visit.text("#step"), PATIENCE).toBe(`${total} / ${total}`);
  expect(await visit.count(COLOURS.route)).toBeGreaterThan(0);
});

test("smoothing saves turns, and ε and prepare() save expansions", async () => {
  const visit = await open();
  const search = visit.page.getByRole("group", { name: "Search A" });
  const [cost, turns, expanded] = [
    await visit.figure("cost"),
    await visit.figure("turns"),
    await visit.figure("expanded"),
  ];
  await search.getByLabel("Smooth").check();
  expect(await visit.figure("turns")).toBeLessThan(turns);

  await search.getByLabel("prepare()").check();
  expect(await visit.figure("expanded")).toBeLessThan(expanded);
  expect(await visit.figure("cost")).toBe(cost);
  await search.getByLabel("prepare()").uncheck();
  expect(await visit.figure("expanded")).toBe(expanded);

  await search.getByLabel("Weight").fill("3");
  expect(await visit.figure("expanded")).toBeLessThan(expanded);
  expect(await visit.figure("cost")).toBeGreaterThan(cost);
});

test("prepared data that an edit sets aside can be made again", async () => {
  const visit = await open(`${FIELD}&draw=wall.1.24.14.24.34&prepareA=true`);
  await visit.page.getByLabel("Erase").check();
  await visit.page.mouse.click(...(await visit.at(24, 24)));
  expect(await visit.figure("cost")).toBe(40);
  await visit.page.getByRole("button", { name: "Prepare again" }).click();
  expect(await visit.text(".traits:visible")).toContain("prepared");
});

test("patrols stand still until they are live, and then the search meets them", async () => {
  const visit = await open("map=patrols&side=48&patrols=false&algorithmA=astar");
  const still = await visit.picture();
  const expanded = await visit.figure("expanded");
  expect(await visit.count(COLOURS.patrol)).toBeGreaterThan(0);
  expect(await visit.picture()).toBe(still);
  await visit.page.getByLabel("Live patrols").check();
  await expect.poll(() => visit.figure("expanded"), PATIENCE).not.toBe(expanded);
});

test("a copied link brings back the map, the drawing, the ends and the settings", async () => {
  const visit = await open("map=terrain&side=48");
  const { page } = visit;
  await page.getByLabel("Seed", { exact: true }).fill("77");
  await page.keyboard.press("Enter");
  await page.getByLabel("Diagonals").selectOption("never");
  await page.getByRole("group", { name: "Search A" }).getByLabel("Weight").fill("1.5");
  await visit.settle();
  await visit.drag(await visit.at(24, 5), await visit.at(30, 40));
  await visit.drag(await visit.at(0, 9), await visit.at(7, 30));
  await page.getByRole("button", { name: "Copy link" }).click();
  await page.getByText("Link copied").waitFor();

  const { hash } = new URL(await page.evaluate(() => navigator.clipboard.readText()));
  expect(hash).toMatch(/seed=77&diagonal=never&weightA=1.5&start=7.30&goal=47.38&draw=wall/);
  const picture = await visit.picture();
  const second = await open(hash.slice(1));
  expect(await second.picture()).toBe(picture);
});

test("a damaged link and a bad seed are named, and the rest still works", async () => {
  const visit = await open("map=maze&side=99999&weightA=0&start=500.1&draw=wall.1.3&<b>=1");
  expect(await visit.text("#notice")).toContain("side, weightA, <b>, start, draw");
  const cost = await visit.figure("cost");
  expect(cost).toBeGreaterThan(0);

  const seed = visit.page.getByLabel("Seed", { exact: true });
  await seed.fill("-4");
  await seed.blur();
  expect(await visit.text("#notice")).toContain("The seed was not changed");
  expect([await seed.inputValue(), await visit.figure("cost")]).toEqual(["1", cost]);
});
