// The random soak across the address 2 GiB, from which addresses reach JavaScript as negative numbers.
import { settings } from "../settings.js";
import { soak } from "../soak.js";

/** The first grids lie below 2 GiB, and the rest above. */
const BALLAST_BYTES = 2 ** 31 - 2 ** 20;

await soak(settings, BALLAST_BYTES);
