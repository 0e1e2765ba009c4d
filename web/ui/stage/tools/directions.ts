import type { Lens } from "../../../scene/lens.ts";
import { basis, clamp, scale, type Vector, vector } from "../../../scene/vector.ts";

/** The axis, with its sign, that best matches a key as the box is seen. Null for other keys. */
export function keyDirection(key: string, { flat, right, toward }: Lens): Vector | null {
  const across = Math.abs(right[0]) >= Math.abs(right[1]) ? 0 : 1;
  const deep = across === 0 ? 1 : 0;
  const rightward = scale(basis(across), Math.sign(right[across]));
  const upward = basis(flat ? 1 : 2);
  const away = scale(basis(deep), toward[deep] > 0 ? -1 : 1);
  const ways: Record<string, Vector> = {
    ArrowRight: rightward,
    ArrowLeft: scale(rightward, -1),
    ArrowUp: upward,
    ArrowDown: scale(upward, -1),
    ...(flat ? {} : { PageUp: away, PageDown: scale(away, -1) }),
  };
  return ways[key] ?? null;
}

/** The nearest place in the visible box. */
export const keptInside = ({ centre, half }: Lens, p: Vector) =>
  vector((axis) => clamp(p[axis], centre[axis] - half[axis], centre[axis] + half[axis]));
