import "./plain-parsing.ts";

export { perform as default } from "./workers/tasks.ts";
