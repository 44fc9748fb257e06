// The worker's entry. Every call to leapgrid is made on this thread, so the page never waits for a search.
import { expose } from "comlink";
import { Workbench } from "./workbench.js";

expose(new Workbench());
