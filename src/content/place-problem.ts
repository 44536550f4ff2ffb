import type { Problem } from "../core/problem.ts";
import { type JsonNode, nearestNode } from "./json/json-node.ts";
import type { Merge } from "./merge/merge.ts";

/** A layout written as one text has its rows between `\n`s. This moves along to row `index`. */
function atRow(node: JsonNode, index: number): JsonNode {
  const tokens = /(?<lineBreak>(\\[rn])+)|\\.|"/g;
  tokens.lastIndex = node.offset + 1;
  let start = node.offset + 1;
  for (let row = 0; row < index; ) {
    const token = tokens.exec(node.source.text);
    if (!token || token[0] === '"') return node;
    if (token.groups?.lineBreak) row++;
    start = tokens.lastIndex;
  }
  return { ...node, column: node.column + start - node.offset };
}

/** Reports a problem that an engine found, at the line and column of its path under `root`. */
export function placeProblem(
  { report, hints }: Merge,
  root: JsonNode,
  { severity, path, message }: Problem,
): void {
  const { node, rest } = nearestNode(root, path);
  const [row] = rest;
  if (typeof node.value === "string" && typeof row === "number")
    report.addAt(severity, atRow(node, row), message);
  else if (!report.hasRefused(node))
    report.addAt(severity, node, () => message + (hints.get(node)?.() ?? ""), rest);
}
