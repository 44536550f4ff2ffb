import { expose } from "comlink";
import { tuneLevel } from "../../../lab/levels/tune-level.ts";

expose(tuneLevel);
