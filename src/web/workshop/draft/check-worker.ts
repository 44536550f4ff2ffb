import { expose } from "comlink";
import { checkDraft } from "./check.ts";

expose(checkDraft);
