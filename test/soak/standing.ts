// The turns of what lasts through edits: navigators and sliced searches.
import assert from "node:assert/strict";
import { expectAnswer, expectAsFindPath, randomGoal, randomMethod, randomRequest } from "../engine/games.js";
import { STEPS } from "../engine/rules.js";
import { randomPoint, STRATEGIES } from "../engine/scenes.js";
import { randomErrand } from "./queries.js";

const MOST_CROWDS = 3;
/** More than a grid has slots for. */
const MOST_SEARCHES = 40;
const REFUSED = Symbol("refused");

/** An edit can make a named algorithm throw, but only if the reference then refuses the query too. */
function unlessRefused({ reference }, { start, goal, options }, action) {
  try {
    return action();
  } catch (failure) {
    if (!(failure instanceof RangeError && failure.message.startsWith("algorithm"))) throw failure;
    assert.throws(() => reference.startSearch(start, goal, options), failure);
    return REFUSED;
  }
}

/** A crowd is one navigator of each strategy, all on one errand, so that one search of the reference checks them all. */
export function createNavigator(world) {
  const { random, grid, crowds } = world;
  const errand = randomErrand(world);
  const members = STRATEGIES.map((strategy) => {
    const method = strategy !== "dstar-lite" && random.next() < 0.3 ? randomMethod(world, errand) : {};
    // It alone would refuse a later list of goals.
    const own = method.algorithm === "bidirectional" ? {} : method;
    const navigator = grid.createNavigator(errand.start, errand.goal, { ...errand.options, ...own, strategy });
    return { strategy, method: own, navigator };
  });
  crowds.push({ ...errand, members });
  if (crowds.length > MOST_CROWDS) for (const { navigator } of crowds.shift().members) navigator.dispose();
  return members.length;
}

function moveOn(world, crowd) {
  const { random, grid, route } = world;
  const heading = random.next() < 0.2 ? random.pick(STEPS) : undefined;
  crowd.options = { ...crowd.options, heading: heading ?? crowd.options.heading };
  crowd.start = (random.next() < 0.9 && route[random.below(3)]) || randomPoint(random, grid);
  const isSentOn = random.next() < 0.05;
  if (isSentOn) crowd.goal = random.next() < 0.7 ? randomPoint(random, grid) : randomGoal(world);
  for (const { navigator } of crowd.members) {
    navigator.moveTo(crowd.start, heading);
    if (isSentOn) navigator.setGoal(crowd.goal);
  }
}

export function navigate(world) {
  const { random, grid, reference } = world;
  const crowd = random.pick(world.crowds);
  if (crowd === undefined) return 0;
  const { start, goal } = crowd;
  const best = reference.findPath(start, goal, crowd.options);
  // One that is not asked falls behind on the edits.
  const asked = crowd.members.filter(() => random.next() < 0.85);
  for (const { strategy, method, navigator } of asked) {
    const request = { start, goal, options: { ...crowd.options, ...method } };
    const path = unlessRefused(world, request, () => navigator.path());
    if (path === REFUSED) continue;
    expectAnswer(grid, path, best, { start, goal, options: { ...request.options, strategy } });
    if (strategy === "replan") expectAsFindPath(grid, path, request);
    if (path !== null) world.route = path.points;
  }
  moveOn(world, crowd);
  return asked.length;
}

export function startSearch(world) {
  const { grid, searches } = world;
  const request = randomRequest(world);
  searches.push({ request, search: grid.startSearch(request.start, request.goal, request.options) });
  if (searches.length > MOST_SEARCHES) searches.shift().search.cancel();
  return 1;
}

/** Several steps in a row, since an edit in between would restart the search. */
export function step(world) {
  const { random, grid, searches } = world;
  let steps = 0;
  for (const most = random.pick([1, 4, 4, 60]); steps < most && searches.length > 0; steps++) {
    const index = random.below(searches.length);
    const { request, search } = searches[index];
    const outcome = unlessRefused(world, request, () => search.step({ expansions: random.pick([1, 3, 20]) }));
    if (outcome === true) expectAsFindPath(grid, search.path, request);
    if (outcome !== false) searches.splice(index, 1);
  }
  return steps;
}
