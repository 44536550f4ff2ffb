export { perform as default } from "./workers/tasks.ts";
