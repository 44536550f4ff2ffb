import { NO_RESOURCES, type Resources } from "../army/resources.ts";
import type { OverworldContent } from "./content.ts";
import type { NodeDefinition } from "./files/node-definitions.ts";
import { type PlaceRole, placeRoleSchema, type ThreatRole, threatRoleSchema } from "./files/node-roles.ts";
import type { WorldRules } from "./files/world-rules.ts";

interface Described {
  readonly id: string;
  readonly name: string;
  /** "#RRGGBBAA" if it is see-through, else "#RRGGBB". */
  readonly colour: string;
  readonly radius: number;
  readonly cost: Resources;
}

/** All that the files say of a type of threat, with every default filled in. */
export interface ThreatType extends Described, Omit<ThreatRole, "nodeType"> {
  readonly category: "threat";
  readonly faction: string | undefined;
  readonly growthRate: number;
  readonly breeds: boolean;
}

/** All that the files say of a type of place: what it costs and what it offers. */
export interface PlaceType extends Described, Omit<PlaceRole, "nodeType"> {
  readonly category: "settlement" | "fortress";
  readonly income: Resources;
  /** What it takes off the growth of a threat that it overlaps. */
  readonly suppression: number;
}

function describe(definition: NodeDefinition, content: OverworldContent, usualRadius: number): Described {
  const { defaultNode } = content.nodes;
  const { r, g, b, a } = definition.color ?? defaultNode.color;
  const channels = a === 255 ? [r, g, b] : [r, g, b, a];
  return {
    id: definition.id,
    name: definition.displayName ?? defaultNode.displayName,
    colour: `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`,
    radius: definition.overworld.baseRadius ?? usualRadius,
    cost: definition.cost,
  };
}

export function threatTypesOf(content: OverworldContent, rules: WorldRules): ThreatType[] {
  return content.nodes.nodes.flatMap((definition) => {
    const { id, category, overworld } = definition;
    if (category !== "threat") return [];
    const { nodeType: _, ...role } =
      rules.threats.find(({ nodeType }) => nodeType === id) ?? threatRoleSchema.parse({ nodeType: id });
    return {
      ...role,
      ...describe(definition, content, content.nodes.defaultNode.overworld.baseRadius),
      category,
      faction: definition.factionId,
      growthRate: overworld.baseGrowthRate,
      breeds: overworld.canSpawnChildren,
    };
  });
}

export function placeTypesOf(content: OverworldContent, rules: WorldRules): PlaceType[] {
  const { growthPenalty, nodeTypeMultipliers } = content.influence.suppression;
  const multipliers = new Map(Object.entries(nodeTypeMultipliers));
  return content.nodes.nodes.flatMap((definition) => {
    const { id, category } = definition;
    if (category === "threat") return [];
    const { nodeType: _, ...role } =
      rules.places.find(({ nodeType }) => nodeType === id) ?? placeRoleSchema.parse({ nodeType: id });
    return {
      ...role,
      ...describe(definition, content, content.influence.defaultPlayerNodeRadius),
      category,
      income: role.income ?? (category === "settlement" ? rules.settlementIncome : NO_RESOURCES),
      suppression: growthPenalty * (multipliers.get(id) ?? 1),
    };
  });
}
