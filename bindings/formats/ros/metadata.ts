// The YAML file of a ROS map, with the keys that Nav2's map server requires.
import { parse } from "yaml";
import { checkChoice, isRecord, wrongType, wrongValue } from "../../checks/values.js";
import { cleanText, within } from "../support/decoding.js";

/** What a pixel's grey means. */
type Mode = "trinary" | "scale" | "raw";

/** What the YAML file says. */
export interface Metadata {
  readonly image: string;
  readonly resolution: number;
  readonly origin: { readonly x: number; readonly y: number; readonly yaw: number };
  readonly negate: boolean;
  readonly occupiedThreshold: number;
  readonly freeThreshold: number;
  readonly mode: Mode;
}

/** How errors name the format. */
export const ROS_MAP = "ROS map";

/** A real one has seven lines. */
const MAX_YAML_LENGTH = 65_536;
const MODES: Readonly<Record<Mode, Mode>> = { trinary: "trinary", scale: "scale", raw: "raw" };
const ORIGIN_LENGTH = 3;

/** Reads and checks the YAML. */
export function readMetadata(yamlText: string): Metadata {
  const text = cleanText(yamlText);
  return within(ROS_MAP, () => {
    if (text.length > MAX_YAML_LENGTH) throw new RangeError(`the YAML is longer than ${MAX_YAML_LENGTH} characters`);
    // Under this schema every scalar is text, and its key decides its type, as in the map server.
    const fields: unknown = parse(text, { schema: "failsafe", logLevel: "error" });
    if (!isRecord(fields)) throw wrongType("the YAML", 'lines of "key: value"', fields);
    return checkFields(fields as Record<string, unknown>);
  });
}

function checkFields(fields: Record<string, unknown>): Metadata {
  const required = (key: string): unknown => {
    if (fields[key] === undefined || fields[key] === "") throw new Error(`the YAML has no "${key}"`);
    return fields[key];
  };
  const [image, origin] = [required("image"), required("origin")];
  if (typeof image !== "string") throw wrongType("image", "a file name", image);
  if (!Array.isArray(origin) || origin.length !== ORIGIN_LENGTH) throw new Error("origin must be [x, y, yaw]");
  const [x, y, yaw] = origin.map((value) => toNumber("each part of origin", value));
  const resolution = toNumber("resolution", required("resolution"));
  if (resolution <= 0) throw wrongValue("resolution", "above 0", resolution);
  const { mode = MODES.trinary } = fields;
  return {
    image,
    resolution,
    origin: { x, y, yaw },
    negate: toBoolean("negate", required("negate")),
    occupiedThreshold: toShare("occupied_thresh", required("occupied_thresh")),
    freeThreshold: toShare("free_thresh", required("free_thresh")),
    mode: checkChoice("mode", typeof mode === "string" ? mode.toLowerCase() : mode, MODES),
  };
}

function toNumber(name: string, value: unknown): number {
  if (typeof value === "string" && value.trim() !== "" && Number.isFinite(Number(value))) return Number(value);
  throw wrongType(name, "a number", value);
}

function toShare(name: string, value: unknown): number {
  const share = toNumber(name, value);
  if (share < 0 || share > 1) throw wrongValue(name, "from 0 to 1", share);
  return share;
}

function toBoolean(name: string, value: unknown): boolean {
  if (typeof value === "string" && /^(1|true|yes|on)$/i.test(value)) return true;
  if (typeof value === "string" && /^(0|false|no|off)$/i.test(value)) return false;
  throw wrongType(name, "0, 1, true or false", value);
}
