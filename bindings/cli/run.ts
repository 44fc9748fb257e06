import { createRequire } from "node:module";
import { Argument, Command, CommanderError } from "commander";
import { HEURISTICS } from "../model/names.js";
import { type CompareFlags, compare } from "./commands/compare.js";
import { type FindFlags, find } from "./commands/find.js";
import { GENERATORS, type GenerateFlags, generate, type MapKind } from "./commands/generate.js";
import { type PrepareFlags, prepare } from "./commands/prepare.js";
import { type VerifyFlags, verify } from "./commands/verify.js";
import { type DemoFlags, demo } from "./demo/index.js";
import {
  algorithmFlag,
  diagonalCostFlag,
  diagonalFlag,
  engineFlag,
  jsonFlag,
  listNames,
  parseMix,
  parseNumber,
  parsePoint,
} from "./flags.js";
import { describeError, ExitCode, type Io, toOneLine } from "./io/streams.js";
import { mapCommand } from "./map-command.js";

const EXIT_CODE_HELP = "\nExit codes: 0 success, 1 no path or a mismatch, 2 bad usage or input.";

/** Runs the `leapgrid` command on the arguments after its name. Errors are printed, never thrown. */
export function run(argv: readonly string[], io: Io): ExitCode {
  let exitCode = ExitCode.Ok;
  const program = createProgram(io);
  declareFind(program).action((map: string, flags: FindFlags) => {
    exitCode = find(map, flags, io);
  });
  declareCompare(program).action((map: string, flags: CompareFlags) => {
    exitCode = compare(map, flags, io);
  });
  declareVerify(program).action((map: string, scenario: string, flags: VerifyFlags) => {
    exitCode = verify(map, scenario, flags, io);
  });
  declarePrepare(program).action((map: string, flags: PrepareFlags) => {
    exitCode = prepare(map, flags, io);
  });
  declareGenerate(program).action((kind: MapKind, flags: GenerateFlags) => {
    exitCode = generate(kind, flags, io);
  });
  declareDemo(program).action((flags: DemoFlags) => {
    exitCode = demo(flags, io);
  });

  try {
    // Commander's own default command would also swallow a mistyped one.
    program.parse(argv.length === 0 ? ["demo"] : argv, { from: "user" });
    return exitCode;
  } catch (error) {
    // Commander has already printed its errors, and also throws after --help and --version.
    if (error instanceof CommanderError) return error.exitCode === 0 ? ExitCode.Ok : ExitCode.BadInput;
    io.stderr.write(`error: ${describeError(error)}\n`);
    return ExitCode.BadInput;
  }
}

function createProgram(io: Io): Command {
  const { version }: { version: string } = createRequire(import.meta.url)("leapgrid/package.json");
  return new Command("leapgrid")
    .description("Find paths on grid maps.")
    .version(version)
    .addHelpText("afterAll", EXIT_CODE_HELP)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => io.stdout.write(text),
      writeErr: (text) => io.stderr.write(text),
      outputError: (message, write) => write(`${toOneLine(message)}\n`),
    });
}

function declareFind(program: Command): Command {
  return mapCommand(program, "find")
    .description("find the cheapest path between two cells")
    .requiredOption("--from <x,y>", "the start: column and row, from 0", parsePoint)
    .requiredOption("--to <x,y>", "the goal", parsePoint)
    .addOption(algorithmFlag())
    .option("--heuristic <name>", listNames(HEURISTICS))
    .option("--weight <number>", "accept up to this many times the cheapest cost, for speed", parseNumber)
    .option("--max-cost <number>", "report no path if it would cost more", parseNumber)
    .option("--smooth", "straighten the path into any-angle segments")
    .option("--png <file>", "draw the map, the search and the path")
    .addOption(diagonalFlag())
    .addOption(diagonalCostFlag())
    .addOption(engineFlag())
    .addOption(jsonFlag());
}

function declareCompare(program: Command): Command {
  return mapCommand(program, "compare")
    .description("run each algorithm that applies on one query")
    .option("--from <x,y>", "the start (default: an open cell near the top left)", parsePoint)
    .option("--to <x,y>", "the goal (default: a reachable cell near the bottom right)", parsePoint)
    .addOption(diagonalFlag())
    .addOption(diagonalCostFlag())
    .addOption(jsonFlag());
}

function declareVerify(program: Command): Command {
  return mapCommand(program, "verify")
    .description("check paths against a scenario's published lengths")
    .argument("<scenario>", "a Moving AI .scen file")
    .option("--prepare", "prepare the map first")
    .addOption(algorithmFlag())
    .addOption(engineFlag())
    .addOption(jsonFlag());
}

function declarePrepare(program: Command): Command {
  return mapCommand(program, "prepare")
    .description("save a map with data that makes exact searches faster")
    .requiredOption("-o, --output <file>", "where to write it")
    .option("--max-bytes <number>", "the most that the prepared data may take", parseNumber)
    .addOption(diagonalFlag())
    .addOption(diagonalCostFlag());
}

function declareGenerate(program: Command): Command {
  return program
    .command("generate")
    .description("write a seeded map as a text picture")
    .addArgument(new Argument("<kind>", "the kind of map").choices(Object.keys(GENERATORS)))
    .option("-o, --output <file>", "write here instead of to stdout")
    .option("--size <cells>", "width and height at once", parseNumber)
    .option("--width <cells>", "overrides --size", parseNumber)
    .option("--height <cells>", "overrides --size", parseNumber)
    .option("--seed <number>", "the same seed gives the same map (default 1)", parseNumber)
    .option("--density <share>", "plain, patrols, mixed: share of walls, 0 to 0.9", parseNumber)
    .option("--obstacle-size <cells>", "plain, patrols, mixed: longest side of an obstacle", parseNumber)
    .option("--corridor-width <cells>", "maze: width of a corridor", parseNumber)
    .option("--mix <cost:share,...>", "terrain, mixed: for example 1:5,4:3,8:2", parseMix)
    .option("--patch-size <cells>", "terrain, mixed: size of a patch", parseNumber)
    .option("--count <number>", "patrols: how many, drawn as walls", parseNumber)
    .option("--patrol-size <cells>", "patrols: side of a patrol", parseNumber);
}

function declareDemo(program: Command): Command {
  return program
    .command("demo")
    .description("measure and draw searches on five kinds of map (the default)")
    .option("--out <folder>", "where the pictures go", "leapgrid-demo");
}
