// The argument and the flags that every command which reads a map has.
import { type Command, InvalidArgumentError, Option } from "commander";
import type { ReadMapOptions } from "../formats/index.js";
import { parseNumber } from "./flags.js";

const MAP_HELP = "a Tiled, ROS, PNG, PGM, CSV, JSON or Moving AI map, a text picture, or a file from prepare";

/** Adds a command whose first argument is a map. */
export function mapCommand(program: Command, name: string): Command {
  const command = program.command(name).argument("<map>", MAP_HELP);
  const flags = [
    new Option("--layer <name>", "Tiled: any tile on this layer is a wall; may be repeated").argParser(collect),
    new Option("--property <name>", "Tiled: tiles with this property are walls"),
    new Option("--cost-property <name>", "Tiled: this tile property is a cost"),
    new Option("--unknown <cost>", "ROS: the cost of unknown space (default: a wall)").argParser(parseNumber),
    new Option("--robot-radius <metres>", "ROS: grow the walls by this much").argParser(parseNumber),
    new Option("--threshold <0-255>", "images: darker than this is a wall (default 128)").argParser(parseNumber),
    new Option(
      "--cost <value:cost,...>",
      'the cost of each value, colour or tile ID, and the rest are walls; or "values" if they are the costs',
    ).argParser(parseCost),
  ];
  for (const flag of flags) command.addOption(flag.helpGroup("Reading the map:"));
  return command;
}

function collect(name: string, earlier: readonly string[] = []): string[] {
  return [...earlier, name];
}

function parseCost(text: string): ReadMapOptions["cost"] {
  // Text that is no number stays as it is, for the library to refuse by name.
  if (text === "values") return (value) => (Number(value) <= 0 ? Infinity : Number(value) || (value as number));
  const pairs = text.split(",").map((pair) => /^(.*):([^:]+)$/.exec(pair));
  return Object.fromEntries(
    pairs.map((pair) => {
      if (pair === null) throw new InvalidArgumentError('Expected "values", or value:cost pairs such as 0:1,2:5.');
      return [pair[1].trim(), parseNumber(pair[2])];
    }),
  );
}
