import { fixtureText } from "./released.ts";

/** The slot and the database records in which version 0.1.0 kept the game of an exported save. */
export function asStoredByVersion1(fixture: string): { slot: string; records: [string, string[]][] } {
  const { sources, ...save } = JSON.parse(fixtureText(fixture));
  const { scenario, content, startedAt, seed } = save;
  const slots: Record<string, string> = {
    campaign: `title/campaign-${Date.parse(startedAt)}-${seed}`,
    battle: `title/siege-${content}`,
  };
  const slot = slots[scenario.kind] ?? `trail/${scenario.level}-${content}`;
  const records: [string, string[]][] = [
    [`save/${slot}`, [JSON.stringify(save)]],
    [`content/${content}`, [JSON.stringify({ encroach: "content", version: 1, ...sources })]],
  ];
  return { slot, records };
}
