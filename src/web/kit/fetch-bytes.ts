export async function fetchBytes(address: string): Promise<Uint8Array> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} gives status ${response.status}.`);
  return new Uint8Array(await response.arrayBuffer());
}
