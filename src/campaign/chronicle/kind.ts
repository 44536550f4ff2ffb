import * as z from "zod";

export interface Kind<Facts> {
  readonly facts: z.ZodType<Facts>;
  readonly words: (facts: Facts) => string;
}

export function kind<Shape extends z.ZodRawShape>(
  shape: Shape,
  words: (facts: z.infer<z.ZodObject<Shape>>) => string,
) {
  return { facts: z.object(shape), words };
}
