import { useEffect, useRef } from "preact/hooks";

/** The ref of a list that scrolls to its `aria-current` row whenever `chosen` changes. Nothing around it scrolls. */
export function useChosenInView(chosen: unknown) {
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    const row = list.current?.querySelector('[aria-current="true"]')?.getBoundingClientRect();
    if (!list.current || !row) return;
    const { top, bottom, height } = list.current.getBoundingClientRect();
    if (row.top < top || row.bottom > bottom) list.current.scrollTop += row.top - top - height / 2;
  }, [chosen]);
  return list;
}
