// The turns that change a grid. Most edits are taken back later, so that no grid silts up.
import { linkAlike, pointNear, STRAIGHT_STEPS, times } from "../engine/games.js";
import { cellsOf, expectSame, plus } from "../engine/rules.js";
import { randomPoint, randomRect } from "../engine/scenes.js";
import { randomPalette } from "./worlds.js";

const MOST_LINKS = 12;

/** The grid goes first, so that an edit which throws there is made on neither. */
export function onBoth(world, edit) {
  edit(world.grid);
  edit(world.reference);
}

/** Makes an edit, and takes back the oldest if there are too many. Returns how many edits that was. */
function forAWhile(world, edit, undo) {
  onBoth(world, edit);
  world.undoings.push(undo);
  if (world.undoings.length <= (world.grid.width + world.grid.height) / 2) return 1;
  onBoth(world, world.undoings.shift());
  return 2;
}

function randomSite({ random, grid, route }) {
  return random.next() < 0.5 ? randomPoint(random, grid) : pointNear(random, grid, random.pick(route), 1);
}

export function setBlocked(world) {
  const { x, y } = randomSite(world);
  return forAWhile(
    world,
    (grid) => grid.setBlocked(x, y, true),
    (grid) => grid.setBlocked(x, y, false),
  );
}

export function setCost(world) {
  const { random, palette, noise } = world;
  const { x, y } = randomSite(world);
  const cost = random.next() < noise ? Infinity : random.pick(palette);
  onBoth(world, (grid) => grid.setCost(x, y, cost));
  return 1;
}

/** A wall that is taken back leaves ground of the palette that the grid has by then. */
export function fill(world) {
  const { random, grid } = world;
  const patch = randomRect(random, grid, random.pick([2, 2, 4, 20]));
  const rect = random.next() < 0.1 ? { x: patch.x, y: 0, width: 1, height: grid.height } : patch;
  const cost = random.next() < 0.5 ? Infinity : random.pick(world.palette);
  return forAWhile(
    world,
    (each) => each.fill(rect, cost),
    (each) => each.fill(rect, world.palette[0]),
  );
}

export function setMoveBlocked(world) {
  const from = randomSite(world);
  const to = plus(from, world.random.pick(STRAIGHT_STEPS));
  if (!world.hasBarriers || !world.grid.contains(to.x, to.y)) return 0;
  return forAWhile(
    world,
    (grid) => grid.setMoveBlocked(from, to, true),
    (grid) => grid.setMoveBlocked(from, to, false),
  );
}

export function setLink(world) {
  if (!world.hasLinks) return 0;
  linkAlike(world.random, [world.grid, world.reference], world.palette, randomSite(world));
  const links = world.grid.getLinks();
  expectSame(links, world.reference.getLinks());
  if (links.length < MOST_LINKS) return 1;
  for (const { from, to } of links) onBoth(world, (grid) => grid.removeLink(from, to));
  return 1 + links.length;
}

/** Takes a grid between uniform and mixed costs, often by way of all walls. It counts as one operation. */
export function repaint(world) {
  const { random, grid } = world;
  world.palette = randomPalette(random);
  const bands = times(grid.height, () => random.pick(world.palette));
  const cells = cellsOf(grid).map(({ x, y }) => ({ x, y, cost: grid.getCost(x, y) < Infinity ? bands[y] : Infinity }));
  const whole = { x: 0, y: 0, width: grid.width, height: grid.height };
  for (const cost of random.pick([[], [Infinity], [Infinity, bands[0]]]))
    onBoth(world, (each) => each.fill(whole, cost));
  for (const { x, y, cost } of cells) onBoth(world, (each) => each.setCost(x, y, cost));
  return 1;
}

export function prepare({ random, grid }) {
  grid.prepare({ maxBytes: random.pick([16, 32]) * grid.width * grid.height });
  expectSame(grid.prepared, true);
  return 1;
}
