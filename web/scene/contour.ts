import type { Bounds } from "./clip.ts";
import { type Field, score } from "./field.ts";
import { mix, type Vector } from "./vector.ts";

const cells = 64;

type Node = readonly [column: number, row: number];

/**
 * The curves on which a field is zero in a flat box, by marching squares. The pieces are joined
 * end to end, so that dashes run along them.
 */
export function contours(field: Field, { centre, half }: Bounds): Vector[][] {
  const place = ([column, row]: Node): Vector => [
    centre[0] + half[0] * ((2 * column) / cells - 1),
    centre[1] + half[1] * ((2 * row) / cells - 1),
    0,
  ];
  const id = ([column, row]: Node) => row * (cells + 1) + column;
  const scores = Float64Array.from({ length: (cells + 1) ** 2 }, (_, index) =>
    score(field, place([index % (cells + 1), Math.floor(index / (cells + 1))])),
  );
  const crossings = new Map<number, Vector>();
  const following = new Map<number, number>();

  const march = (corners: Node[]) => {
    const entries: number[] = [];
    const exits: number[] = [];
    corners.forEach((from, index) => {
      const to = corners[(index + 1) % 4] ?? from;
      const [start, end] = [scores[id(from)] ?? 0, scores[id(to)] ?? 0];
      if (start > 0 === end > 0) return;
      const edge = 2 * Math.min(id(from), id(to)) + +(from[0] === to[0]);
      crossings.set(edge, mix(place(from), place(to), start / (start - end)));
      (start > 0 ? entries : exits).push(edge);
    });
    for (const [index, edge] of entries.entries()) following.set(edge, exits[index] ?? edge);
  };
  for (let row = 0; row < cells; row++) {
    for (let column = 0; column < cells; column++) {
      const [right, top] = [column + 1, row + 1];
      march([
        [column, row],
        [right, row],
        [right, top],
        [column, top],
      ]);
    }
  }

  // Open curves are followed from their first piece; what is left after them is closed.
  const continued = new Set(following.values());
  const firsts = [...following.keys()].filter((edge) => !continued.has(edge));
  return [...firsts, ...following.keys()].flatMap((first) => {
    const edges = [first];
    for (const edge of edges) {
      const next = following.get(edge);
      if (following.delete(edge) && next !== undefined) edges.push(next);
    }
    return edges.length > 1 ? [edges.map((edge) => crossings.get(edge) ?? centre)] : [];
  });
}
