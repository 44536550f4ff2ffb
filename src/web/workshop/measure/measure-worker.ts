import { expose } from "comlink";
import { runJob } from "../../../lab/run-job.ts";

expose(runJob);
