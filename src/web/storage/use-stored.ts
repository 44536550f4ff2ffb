import { useEffect, useState } from "preact/hooks";
import type { JsonObject } from "../../core/json.ts";
import { formatStored, parseStored, type StoredFormat } from "../../history/stored-format.ts";
import { useApp } from "../app/context.ts";

export interface Stored<Value> {
  readonly value: Value;
  save(value: Value): void;
}

/** The one thing of its kind that this browser keeps, or `blank`. Nothing until it has been read. */
export function useStored<Value extends JsonObject>(
  format: StoredFormat<Value>,
  blank: Value,
): Stored<Value> | undefined {
  const app = useApp();
  const [value, setValue] = useState<Value>();
  useEffect(() => {
    void app.store
      .readToContinue(format.kind, (text) => parseStored(format, text))
      .then((kept) => setValue(kept ?? blank));
  }, [format]);
  if (!value) return undefined;
  return {
    value,
    save(next) {
      setValue(next);
      void app.store.write(format.kind, formatStored(format, next));
    },
  };
}
