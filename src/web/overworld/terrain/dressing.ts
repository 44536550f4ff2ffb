export { NO_SCENERY as UNDRESSED, type Scenery as Dressing } from "./scenery.ts";
