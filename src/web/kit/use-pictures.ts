import { useEffect, useState } from "preact/hooks";
import type { Files } from "../../content/pack.ts";

export type Pictures = ReadonlyMap<string, HTMLImageElement>;

/** Those of a pack's pictures at `paths` that exist and have loaded. */
export function usePictures(files: Files, paths: readonly string[]): Pictures {
  const [pictures, setPictures] = useState<Pictures>(new Map());
  useEffect(() => {
    const images = [...new Set(paths)].flatMap((path) => {
      const bytes = files.get(path);
      if (!bytes) return [];
      // Browsers recognise every format by its bytes, except SVG.
      const type = /\.svg$/i.test(path) ? "image/svg+xml" : "";
      const image = new Image();
      image.onload = () => setPictures((loaded) => new Map(loaded).set(path, image));
      image.src = URL.createObjectURL(new Blob([bytes.slice()], { type }));
      return [image];
    });
    return () => {
      for (const image of images) {
        image.onload = null;
        URL.revokeObjectURL(image.src);
      }
      setPictures(new Map());
    };
  }, [files, paths.join("\n")]);
  return pictures;
}
