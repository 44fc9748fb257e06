// Query times as an SVG of bars on a logarithmic scale.
import { leapgrid, leapgridPrepared } from "../contenders/leapgrid.js";
import { PEERS } from "../contenders/peers.js";
import { figure, MICROSECONDS_PER_SECOND } from "../harness/report.js";
import type { MapResult, Measurement } from "./measure.js";

const MOST_MAPS = 5;
const WIDTH = 800;
const MARGIN = 20;
const PLOT_LEFT = 250;
const PLOT_RIGHT = WIDTH - 70;
const PLOT_TOP = 76;
const LINE_HEIGHT = 17;
const BAR_HEIGHT = 12;
const GAP = 7;
const DECADE = 10;
const MICROSECONDS_PER_MILLISECOND = 1000;
const TITLE = "Time of one query: shorter is faster, and each line is ten times the last";
const RULE_NOTES = { "both-open": "8 directions", always: "cuts corners", never: "4 directions" };
// The chart brings its own background, so it is readable even where the page and the system differ in theme.
const STYLE = `
  svg { --page: #fff; --ink: #1f2328; --rule: #d8dee4; --ours: #0969da; --peer: #8c959f }
  @media (prefers-color-scheme: dark) {
    svg { --page: #0d1117; --ink: #e6edf3; --rule: #30363d; --ours: #4493f8; --peer: #6e7681 }
  }
  text { font: 12px system-ui, sans-serif; fill: var(--ink); dominant-baseline: central }
  line { stroke: var(--rule) }
  .page { fill: var(--page) }
  .ours { fill: var(--ours) }
  .peer { fill: var(--peer) }
  .heading { font-size: 14px; font-weight: 600 }
  .label { text-anchor: end }
  .tick { text-anchor: middle }
  .value { stroke: var(--page); stroke-width: 4px; paint-order: stroke }
`;

interface Bar {
  readonly label: string;
  readonly microseconds: number;
  readonly kind: "ours" | "peer";
}

function toBars({ contender, rule, unseen, repeated }: Measurement, { workload }: MapResult): Bar[] {
  const bar = (kind: Bar["kind"], label: string, { seconds } = repeated): Bar => ({
    kind,
    label,
    microseconds: seconds * MICROSECONDS_PER_SECOND,
  });
  const { name } = contender;
  if (contender === leapgrid) return [bar("ours", name, unseen), bar("ours", `${name}, repeated queries`)];
  if (contender === leapgridPrepared) return [bar("ours", name, unseen)];
  if (!PEERS.includes(contender)) return [];
  return [bar("peer", rule === workload.rule ? name : `${name} (${RULE_NOTES[rule]})`)];
}

function formatDuration(microseconds: number): string {
  if (microseconds < MICROSECONDS_PER_MILLISECOND) return `${figure.format(microseconds)} µs`;
  return `${figure.format(microseconds / MICROSECONDS_PER_MILLISECOND)} ms`;
}

function text(className: string, x: number, y: number, content: string): string {
  const escaped = content.replace(/[<>&]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<text class="${className}" x="${x}" y="${y}">${escaped}</text>`;
}

function drawBar({ label, microseconds, kind }: Bar, right: number, y: number): string[] {
  return [
    text("label", PLOT_LEFT - GAP, y, label),
    `<rect class="${kind}" x="${PLOT_LEFT}" y="${y - BAR_HEIGHT / 2}" width="${right - PLOT_LEFT}" height="${BAR_HEIGHT}"/>`,
    text("value", right + GAP, y, formatDuration(microseconds)),
  ];
}

/** Draws the last few maps, which of the generated ones are the largest. */
export function drawChart(results: readonly MapResult[]): string {
  const groups = results.slice(-MOST_MAPS).map((result) => ({
    name: result.name,
    bars: result.measurements.flatMap((measurement) => toBars(measurement, result)),
  }));
  const powers = groups.flatMap(({ bars }) => bars.map(({ microseconds }) => Math.log10(microseconds)));
  if (powers.length === 0) throw new Error("A chart needs leapgrid or a peer among the libraries.");
  const [lowest, highest] = [Math.ceil(Math.min(...powers)) - 1, Math.max(...powers)];
  const xOf = (power: number): number =>
    Math.round(PLOT_LEFT + ((power - lowest) / (highest - lowest)) * (PLOT_RIGHT - PLOT_LEFT));

  const marks: string[] = [];
  let y = PLOT_TOP;
  for (const { name, bars } of groups) {
    marks.push(text("heading", MARGIN, y, name));
    for (const bar of bars) {
      y += LINE_HEIGHT;
      marks.push(...drawBar(bar, xOf(Math.log10(bar.microseconds)), y));
    }
    y += LINE_HEIGHT + GAP;
  }

  const scale: string[] = [];
  for (let power = lowest; power <= highest; power++) {
    const x = xOf(power);
    scale.push(text("tick", x, PLOT_TOP - LINE_HEIGHT, formatDuration(DECADE ** power)));
    scale.push(`<line x1="${x}" x2="${x}" y1="${PLOT_TOP - GAP}" y2="${y - LINE_HEIGHT}"/>`);
  }

  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${y}" viewBox="0 0 ${WIDTH} ${y}" role="img">`,
    `<title>${TITLE}</title>`,
    `<style>${STYLE}</style>`,
    `<rect class="page" width="${WIDTH}" height="${y}" rx="${GAP}"/>`,
    text("heading", MARGIN, MARGIN + GAP, TITLE),
    ...scale,
    ...marks,
    "</svg>\n",
  ].join("\n");
}
