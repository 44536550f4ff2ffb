import { expose } from "comlink";
import { checkDraft } from "../../../content/check-draft.ts";

expose(checkDraft);
