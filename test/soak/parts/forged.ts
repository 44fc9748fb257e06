// Loads saved grids that were damaged and then given a right checksum.
import { loadForgeries } from "../../formats/forgeries.js";
import { settings } from "../settings.js";

console.log(JSON.stringify(loadForgeries(settings.seed, settings.operations)));
