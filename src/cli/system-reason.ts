import { getSystemErrorMap } from "node:util";

/** The system's words for why a file or a port could not be used. Any other error is thrown on. */
export function systemReason(error: unknown): string {
  const known = error instanceof Error && "errno" in error && getSystemErrorMap().get(Number(error.errno));
  if (!known) throw error;
  return known[1];
}
