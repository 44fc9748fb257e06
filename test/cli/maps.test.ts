import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Grid } from "../../bindings/index.js";
import { LINKED, SAMPLES } from "../formats/samples.js";
import { layer, pgm, picture, rosYaml, TILES, tmj, WALLS } from "../formats/support.js";
import { file, folder, leapgrid } from "./support.js";

const SAVED = join(folder, "out.leap");
const SCENARIO = file("stuck.scen", "version 1\n0 any.map 3 2 0 0 2 0 0");
const tilesets = [{ firstgid: 1, tiles: [{ id: 1, properties: [{ name: "toll", value: 4 }] }] }];
const TILED = file("two.tmj", tmj([layer("A", [1, 0, 0, 0, 0, 0]), layer("B", TILES)], { tilesets }));
const ROS = file("strip.yaml", rosYaml({ image: "strip.pgm" }));
const STRIP = file("strip.pgm", pgm([[0, 255, 255, 205]]));
for (const [name, bytes] of Object.entries(LINKED)) file(name, bytes);

function cellsOf(...argv: string[]): string {
  expect(leapgrid(["prepare", ...argv, "-o", SAVED]).stderr).toBe("");
  return picture(Grid.deserialize(readFileSync(SAVED)));
}

test.each(SAMPLES)("every command reads $name, and the files beside it", ({ name, bytes, options }) => {
  const map = [file(name, bytes), ...Object.entries(options).flatMap(([flag, value]) => [`--${flag}`, `${value}`])];
  const ends = ["--from", "0,0", "--to", "2,0"];
  expect(cellsOf(...map)).toBe(WALLS);
  expect(leapgrid(["find", ...map, ...ends, "--diagonal", "always"]).stdout).toMatch(/^path +0,0 1,1 2,0\n/);
  expect(leapgrid(["compare", ...map, ...ends]).stdout).toBe("no path from 0,0 to 2,0\n");
  expect(leapgrid(["verify", ...map, SCENARIO]).stdout).toMatch(/^1 of 1 /);
});

test.each([
  [TILED, "--layer A --layer B", "##./#.#"],
  [TILED, "--layer A --cost-property toll", "#../4.."],
  [TILED, "--cost 0:1,3:7", "##./#.7"],
  [ROS, "--unknown 5 --robot-radius 0.05", "##.5"],
  [STRIP, "--threshold 210", "#..#"],
  [STRIP, "--cost #ffffff:2,#000:3", "322#"],
  [file("costs.csv", "3,0,-1,1"), "--cost values", "3##."],
  [file("dungeon.txt", "~:@"), "--cost ~:4,::2", "42#"],
])("case %# takes its flags", (map, flags, cells) => {
  expect(cellsOf(map, ...flags.split(" "))).toBe(cells);
});

test.each([
  [[TILED], /two\.tmj: .*by layer or by property.*"A", "B"/],
  [[ROS, "--layer", "A"], /layer does not apply to a ROS map/],
  [[file("lost.yaml", rosYaml({ image: "lost.pgm" }))], /image "lost\.pgm": .*no such file/],
  [[file("folder.yaml", rosYaml({ image: "." }))], /not a regular file/],
  [[STRIP, "--cost", "white"], /value:cost pairs/],
  [[file("words.csv", "1,mud"), "--cost", "values"], /cell \(1, 0\).*"mud"/],
])("refusal %# is one line", (argv, message) => {
  const { code, stderr } = leapgrid(["compare", ...argv]);
  expect([code, stderr.split("\n").length]).toEqual([2, 2]);
  expect(stderr).toMatch(message);
});
