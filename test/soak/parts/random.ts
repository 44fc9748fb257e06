import { settings } from "../settings.js";
import { soak } from "../soak.js";

await soak(settings);
