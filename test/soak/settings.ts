/** What main.ts hands to each part. */
export const settings: { seed: number; operations: number } = JSON.parse(process.argv[2]);
