export type Json = null | boolean | number | string | readonly Json[] | JsonObject;

export type JsonObject = { readonly [key: string]: Json | undefined };

export function isJsonObject(json: Json | undefined): json is JsonObject {
  return typeof json === "object" && json !== null && !Array.isArray(json);
}

export function itemsOf(json: Json | undefined): readonly Json[] {
  return Array.isArray(json) ? json : [];
}

export function childOf(json: Json | undefined, key: string | number): Json | undefined {
  if (typeof key === "number") return itemsOf(json)[key];
  return isJsonObject(json) && Object.hasOwn(json, key) ? json[key] : undefined;
}

export function textOf(value: Json | undefined): string {
  if (value === undefined) return "";
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}
