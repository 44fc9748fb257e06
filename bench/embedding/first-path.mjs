// Prints the milliseconds from import to a first path on a small grid. It must be a process of its own.
const began = performance.now();
const { Grid } = await import("leapgrid");
const grid = new Grid(32, 32);
grid.fill({ x: 16, y: 0, width: 1, height: 30 }, Infinity);
grid.findPath({ x: 0, y: 0 }, { x: 31, y: 0 });
const elapsed = performance.now() - began;
process.stdout.write(String(elapsed));
