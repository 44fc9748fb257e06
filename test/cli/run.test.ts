import { readFileSync } from "node:fs";
import { join } from "node:path";
import { decode } from "fast-png";
import { describe, expect, onTestFinished, test } from "vitest";
import { PATH } from "../../bindings/debug/palette.js";
import { mixed } from "../../bindings/generate/index.js";
import { Grid } from "../../bindings/index.js";
import { file, folder, leapgrid } from "./support.js";

const MAP = file("hook.map", "type octile\nheight 3\nwidth 5\nmap\n...@.\n@@.@.\n...@.\n");
const OPEN = file("open.txt", "\uFEFF...\r\n...\r\n...\r\n");
const FIND = ["find", MAP, "--from", "0,0", "--to", "0,2"];
const scenario = (name: string, rows: string[]): string =>
  file(name, ["version 1", ...rows.map((row) => `0 stale.map 5 3 ${row}`)].join("\n"));
const RIGHT = scenario("right.scen", ["0 0 0 2 6", "0 0 4 0 0", "2 2 2 2 0"]);

describe("prepare", () => {
  const saved = join(folder, "saved.leap");
  const prepare = (map: string, ...flags: string[]) => leapgrid(["prepare", map, "-o", saved, ...flags]);

  test("writes a prepared grid that find, compare and verify read", () => {
    expect(prepare(MAP)).toEqual({ code: 0, stdout: expect.stringMatching(/5x3 cells, \d+ bytes/), stderr: "" });
    expect(Grid.deserialize(readFileSync(saved)).prepared).toBe(true);
    expect(leapgrid(["find", saved, "--from", "0,0", "--to", "0,2"]).stdout).toMatch(/cost +6/);
    expect(leapgrid(["compare", saved]).code).toBe(0);
    expect(leapgrid(["verify", saved, RIGHT, "--engine", "reference"]).stdout).toMatch(/^3 of 3/);
  });

  test("keeps links, which find shows, compare follows and verify refuses", () => {
    const grid = Grid.fromText("..#..");
    grid.addLink({ x: 1, y: 0 }, { x: 3, y: 0 }, 0.5);
    prepare(file("linked.leap", grid.serialize()));
    const ends = ["--from", "0,0", "--to", "4,0"];
    expect(leapgrid(["find", saved, ...ends]).stdout).toContain("0,0 1,0 -> 3,0 4,0");
    expect(JSON.parse(leapgrid(["find", saved, ...ends, "--json"]).stdout)).toMatchObject({ cost: 2.5, links: [1] });
    expect(leapgrid(["compare", saved, ...ends]).stdout).toContain("Not for this map: bfs, bidirectional");
    expect(leapgrid(["verify", saved, RIGHT]).stderr).toContain("assume no links");
  });

  test("saves the moves, which a flag overrides and verify refuses", () => {
    prepare(OPEN, "--diagonal-cost", "1.5");
    const costWith = (...flags: string[]): number =>
      JSON.parse(leapgrid(["find", saved, "--from", "0,0", "--to", "2,2", "--json", ...flags]).stdout).cost;
    expect([costWith(), costWith("--diagonal", "never")]).toEqual([3, 4]);
    expect(leapgrid(["verify", saved, RIGHT])).toMatchObject({ code: 2, stderr: expect.stringMatching(/other moves/) });
  });

  test("keeps a saved grid's origin", () => {
    prepare(file("shifted.leap", new Grid(3, 3, { origin: { x: -9, y: 5 } }).serialize()));
    expect(leapgrid(["compare", saved]).stdout).toMatch(/from -9,5 to -7,7/);
  });

  test("keeps to --max-bytes", () => {
    prepare(MAP);
    const fullLength = readFileSync(saved).length;
    prepare(MAP, "--max-bytes", "240");
    expect(readFileSync(saved)).toHaveLength(fullLength - 240);
    expect(prepare(MAP, "--max-bytes", "239")).toMatchObject({ code: 2, stderr: expect.stringMatching(/least 240/) });
  });

  test("names a file that is cut short", () => {
    const cut = file("cut.leap", new Grid(3, 3).serialize().subarray(0, -1));
    expect(prepare(cut)).toMatchObject({ code: 2, stderr: expect.stringMatching(/cut\.leap: .*truncated/) });
  });

  test("draws a progress bar on a terminal, as verify --prepare does", () => {
    const bar = { code: 0, stderr: expect.stringMatching(/\[#+\.+\] preparing, 50%/) };
    expect(leapgrid(["prepare", MAP, "-o", saved], true)).toMatchObject(bar);
    expect(leapgrid(["verify", MAP, RIGHT, "--prepare"], true)).toMatchObject(bar);
  });
});

describe("find", () => {
  test("prints the path, cost, expansions and time", () => {
    const { code, stdout, stderr } = leapgrid(FIND);
    expect([code, stderr]).toEqual([0, ""]);
    expect(stdout).toMatch(/^path +0,0 2,0 2,2 0,2\ncost +6\nsteps +6\nalgorithm +\w+\nexpanded +\d+\ntime +.+ ms\n$/);
  });

  test("prints JSON", () => {
    const result = JSON.parse(leapgrid([...FIND, "--json", "--algorithm", "dijkstra", "--engine", "wasm"]).stdout);
    expect(result).toMatchObject({ found: true, cost: 6, algorithm: "dijkstra", engine: "wasm" });
    expect([result.points.length, result.waypoints.length]).toEqual([7, 4]);
  });

  test.each([
    [["--diagonal", "never", "--heuristic", "manhattan"], 4],
    [["--diagonal-cost", "1.5"], 3],
    [["--weight", "1.1", "--engine", "reference"], 2 * Math.SQRT2],
  ])("takes %j, on a text picture", (flags, cost) => {
    const { stdout } = leapgrid(["find", OPEN, "--from", "0,0", "--to", "2,2", "--json", ...flags]);
    expect(JSON.parse(stdout).cost).toBeCloseTo(cost);
  });

  test.each([
    [["--to", "4,0"], "no path from 0,0 to 4,0\n"],
    [["--to", "3,0"], "no path from 0,0 to 3,0: the goal is a wall\n"],
    [["--max-cost", "5"], "no path from 0,0 to 0,2 within a cost of 5\n"],
    [["--to", "4,0", "--json"], expect.stringMatching(/^\{"found":false,/)],
  ])("exits with 1 when %j has no path", (flags, stdout) => {
    expect(leapgrid([...FIND, ...flags])).toEqual({ code: 1, stdout, stderr: "" });
  });

  test("smooths the path", () => {
    const { stdout } = leapgrid(["find", OPEN, "--from", "0,0", "--to", "2,1", "--smooth"]);
    expect(stdout).toMatch(/^path +0,0 2,1\n/);
  });

  test("draws a picture, of the map alone if there is no path", () => {
    const draw = (to: string) => {
      const { code } = leapgrid([...FIND, "--to", to, "--png", join(folder, "hook.png")]);
      const { width, height, data } = decode(readFileSync(join(folder, "hook.png")));
      return { code, width, height, hasPath: Buffer.from(data).includes(Buffer.from(PATH)) };
    };
    expect(draw("0,2")).toEqual({ code: 0, width: 160, height: 96, hasPath: true });
    expect(draw("4,0")).toEqual({ code: 1, width: 160, height: 96, hasPath: false });
  });
});

describe("compare", () => {
  const SWAMP = file("swamp.txt", ".#....\n##.99.\n...99.\n.....#\n");

  test("prints a table, and names the algorithms that do not apply", () => {
    const { code, stdout } = leapgrid(["compare", MAP]);
    expect(code).toBe(0);
    expect(stdout).toMatch(/^5x3, from 0,0 to 2,2\n\nsearch +cost +excess.*\ndijkstra +4\.00 +0\.00% /);
    expect(stdout).toMatch(/\njps .*\nastar, weight 3 .*\nNot for this map: bfs\n$/s);
  });

  test("prints JSON, and picks ends outside walled-off pockets", () => {
    const { results, ...rest } = JSON.parse(leapgrid(["compare", SWAMP, "--json", "--diagonal", "never"]).stdout);
    expect(rest).toEqual({ found: true, start: { x: 2, y: 0 }, goal: { x: 4, y: 3 }, skipped: ["bfs", "jps"] });
    expect(results).toHaveLength(9);
    expect(results[0]).toMatchObject({ name: "dijkstra", cost: 5, excess: 0, turns: 1 });
  });

  test("exits with 1 when there is no path", () => {
    const argv = ["compare", MAP, "--from", "0,0", "--to", "4,0"];
    expect(leapgrid(argv)).toEqual({ code: 1, stdout: "no path from 0,0 to 4,0\n", stderr: "" });
    expect(JSON.parse(leapgrid([...argv, "--json"]).stdout).found).toBe(false);
  });
});

describe("verify", () => {
  test("accepts right lengths, unreachable goals included, with no bar off a terminal", () => {
    expect(leapgrid(["verify", MAP, RIGHT])).toEqual({
      code: 0,
      stdout: expect.stringMatching(/^3 of 3 /),
      stderr: "",
    });
  });

  test("draws and erases a progress bar on a terminal", () => {
    const { stderr } = leapgrid(["verify", MAP, RIGHT], true);
    expect(stderr).toMatch(/\[#+\.+\] 2\/3/);
    expect(stderr.endsWith("\r\x1b[K")).toBe(true);
  });

  test("lists the first mismatches, or all of them in JSON", () => {
    const wrong = scenario("wrong.scen", ["0 0 0 2 0", "0 0 4 0 4", ...Array(10).fill("0 0 0 2 6.001")]);
    const { code, stdout } = leapgrid(["verify", MAP, wrong]);
    expect(code).toBe(1);
    expect(stdout).toContain("line 2: 0,0 to 0,2: expected no path, found 6\nline 3: 0,0 to 4,0: expected 4, found no");
    expect(stdout).toMatch(/and 2 more.*\n0 of 12 /);
    const { mismatches } = JSON.parse(leapgrid(["verify", MAP, wrong, "--json"]).stdout);
    expect(mismatches).toHaveLength(12);
    expect(mismatches[1]).toMatchObject({ line: 3, expected: 4, actual: null });
  });
});

describe("generate", () => {
  const GENERATE = ["generate", "mixed", "--size", "40", "--height", "30", "--seed", "5", "--mix", "1:2,7:1"];

  test("writes the same picture to stdout and to a file, and find reads it back", () => {
    const output = join(folder, "mixed.txt");
    const { stdout, stderr } = leapgrid([...GENERATE, "-o", output]);
    expect([stdout, stderr]).toEqual(["", "40x30 mixed: try --from 0,6 --to 39,23\n"]);
    expect(readFileSync(output, "utf8")).toMatch(/^([.#7]{40}\n){30}$/);
    expect(leapgrid(GENERATE).stdout).toBe(readFileSync(output, "utf8"));
    const { grid, start, goal } = mixed({ width: 40, height: 30, seed: 5, mix: { 1: 2, 7: 1 } });
    const found = JSON.parse(leapgrid(["find", output, "--from", "0,6", "--to", "39,23", "--json"]).stdout);
    expect(found.cost).toBe(grid.findPath(start, goal)?.cost);
  });

  test("draws patrols as walls", () => {
    const flags = ["--size", "20", "--density", "0", "--count", "1", "--patrol-size", "2"];
    expect(leapgrid(["generate", "patrols", ...flags]).stdout.match(/#/g)).toHaveLength(4);
  });
});

test("with no arguments, runs the demo and draws each map", () => {
  const home = process.cwd();
  onTestFinished(() => process.chdir(home));
  process.chdir(folder);
  const { code, stdout, stderr } = leapgrid([]);
  expect([code, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(/first query.*memory: \d+ MB.*smoothed.*jps, 4 directions.*weight 3.*dstar-lite/s);
  expect(stdout).not.toMatch(/NaN|Infinity|undefined/);
  const widthOf = (kind: string): number => decode(readFileSync(join("leapgrid-demo", `${kind}.png`))).width;
  expect(["mixed", "plain", "maze", "terrain", "patrols"].map(widthOf)).toEqual([2000, 1600, 1500, 1200, 1600]);
});

test.each([[[]], [["find"]], [["compare"]], [["verify"]], [["generate"]], [["demo"]]])(
  "%j has help with the exit codes",
  (command) => {
    const stdout = expect.stringMatching(/^Usage: leapgrid.*Exit codes/s);
    expect(leapgrid([...command, "--help"])).toEqual({ code: 0, stdout, stderr: "" });
  },
);

test.each([
  ["a mistyped command", ["fnid"], /unknown command 'fnid'.*find/],
  ["a missing flag", ["find", MAP, "--from", "0,0"], /--to/],
  ["a malformed point", [...FIND, "--to", "1.5,2"], /1\.5,2.*whole numbers/],
  ["a point outside", [...FIND, "--to", "50,0"], /50/],
  ["a malformed number", [...FIND, "--weight", "heavy"], /heavy.*number/],
  ["a low weight", [...FIND, "--weight", "0.5"], /weight.*0\.5/],
  ["an unknown heuristic", [...FIND, "--heuristic", "psychic"], /psychic/],
  ["an unknown rule, without blaming the file", [...FIND, "--diagonal", "maybe"], /^error: diagonal.*maybe/],
  ["a missing file", ["verify", join(folder, "absent.map"), RIGHT], /absent\.map: no such file or directory\n/],
  ["a damaged map", ["verify", file("cut.map", "type octile\nheight 3\n"), RIGHT], /cut\.map: .*line 3/],
  ["an empty map", ["verify", file("empty.txt", ""), RIGHT], /empty\.txt: /],
  ["another map's scenario", ["verify", OPEN, RIGHT], /right\.scen: line 2 is for a 5x3 map, not 3x3/],
  ["an empty scenario", ["verify", MAP, scenario("empty.scen", [])], /no problems/],
  ["an algorithm that does not apply", ["verify", MAP, RIGHT, "--algorithm", "bfs"], /bfs/],
  ["an unwritable picture", [...FIND, "--png", folder], /directory/],
  ["a comparison from outside", ["compare", MAP, "--from", "9,0"], /9/],
  ["a comparison on nothing but walls", ["compare", file("walls.txt", "##")], /no open cell/],
  ["a file as the demo's folder", ["demo", "--out", MAP], /hook\.map: file already exists/],
  ["an unknown kind", ["generate", "moon"], /moon.*plain/],
  ["another kind's parameter", ["generate", "maze", "--density", "0.2"], /density/],
  ["a malformed mix", ["generate", "terrain", "--mix", "1,4"], /cost:share/],
  ["an unwritable output", ["generate", "maze", "--size", "9", "-o", folder], /directory/],
])("refuses %s in one line, with exit code 2", (_, argv, message) => {
  const { code, stdout, stderr } = leapgrid(argv);
  expect([code, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/^error: .+\n$/);
  expect(stderr).toMatch(message);
});
