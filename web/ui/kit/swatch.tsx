import type { PlaneName } from "../../engine/solution.ts";
import { dashes } from "../theme.ts";

const lineWidth = 2.5;

/** A plane's colour and dash pattern, as the scene and the plots draw them. */
export function Swatch({ name }: { name: PlaneName }) {
  const pattern = dashes[name].map((length) => length * lineWidth).join(" ");
  return (
    <svg class="swatch" viewBox="0 0 25 10" aria-hidden="true">
      <path
        d="M0 5h25"
        stroke={`var(--${name})`}
        stroke-width={lineWidth * 1.3}
        stroke-dasharray={pattern}
      />
    </svg>
  );
}

export const isPlaneName = (name: string): name is PlaneName => Object.hasOwn(dashes, name);
