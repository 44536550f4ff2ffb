import type { Resources } from "../../army/resources.ts";
import type { Json } from "../../core/json.ts";

export function resourceFacts({ gold, iron, wood, stone }: Resources): Json {
  return { gold, iron, wood, stone };
}
