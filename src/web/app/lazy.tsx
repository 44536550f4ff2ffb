import type { ComponentType } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** A component whose code is fetched when it is first shown, which keeps the title screen small. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return (props) => {
    const [loaded, setLoaded] = useState<{ Component: ComponentType<Props> } | { failure: unknown }>();
    useLayoutEffect(() => {
      load().then(
        (Component) => setLoaded({ Component }),
        (failure) => setLoaded({ failure }),
      );
    }, []);
    if (loaded && "failure" in loaded) throw loaded.failure;
    return loaded ? <loaded.Component {...props} /> : null;
  };
}
