import "./stars.css";
import star from "virtual:icon/round-star";

export function Star({ earned, size }: { earned: boolean; size: number }) {
  return (
    <svg
      class={earned ? "puzzle-star earned" : "puzzle-star"}
      width={size}
      height={size}
      viewBox="-30 -30 572 572"
      aria-hidden="true"
    >
      <path d={star} />
    </svg>
  );
}

export function Stars({ count, size }: { count: number; size: number }) {
  return (
    <span class="puzzle-stars" role="img" aria-label={`${count} of 3 stars`}>
      {[1, 2, 3].map((place) => (
        <Star key={place} earned={place <= count} size={size} />
      ))}
    </span>
  );
}
