import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { toField } from "../../../scene/box.ts";
import { foot } from "../../../scene/field.ts";
import { type Pixel, project, unproject } from "../../../scene/lens.ts";
import { add, cross, dot, length, normalize, origin, type Vector } from "../../../scene/vector.ts";
import { Icon } from "../../kit/icon.tsx";
import { arrowKeys } from "../gestures.ts";
import type { StageState } from "../stage-state.ts";
import { keptInside } from "./directions.ts";
import { normalToward, overAllFeatures, planeThrough } from "./your-plane.ts";

const moveIcon =
  "M12 4v16M4 12h16M9.5 6.5L12 4l2.5 2.5M9.5 17.5L12 20l2.5-2.5M6.5 9.5L4 12l2.5 2.5M17.5 9.5L20 12l-2.5 2.5";
const tiltIcon = "M18.5 12a6.5 6.5 0 1 1-2.2-4.9M17 3.5v4h-4";
const keyPixels = 5;
const keyRadians = Math.PI / 60;

interface HandleProps {
  at: Pixel;
  path: string;
  label: string;
  /** Gives what to do as the handle is dragged to a pixel. */
  onGrab(): (to: Pixel) => void;
  onArrow(arrow: Pixel): void;
  onEnd(): void;
}

function Handle({ at: [x, y], path, label, onGrab, onArrow, onEnd }: HandleProps) {
  const follow = useRef<((event: PointerEvent) => void) | null>(null);
  return (
    <button
      type="button"
      class="stage-handle"
      aria-label={label}
      title={label}
      style={{ left: `${x}px`, top: `${y}px` }}
      onPointerDown={({ currentTarget: handle, pointerId, clientX, clientY }) => {
        handle.setPointerCapture(pointerId);
        const move = onGrab();
        // A slide deck may scale the element.
        const zoom = handle.getBoundingClientRect().width / handle.offsetWidth;
        follow.current = (to) =>
          move([x + (to.clientX - clientX) / zoom, y + (to.clientY - clientY) / zoom]);
      }}
      onPointerMove={(event) => follow.current?.(event)}
      onLostPointerCapture={() => {
        follow.current = null;
        onEnd();
      }}
      onKeyDown={(event) => {
        const arrow = arrowKeys[event.key];
        if (!arrow) return;
        event.preventDefault();
        event.stopPropagation();
        onArrow(arrow);
      }}
      onBlur={onEnd}
    >
      <Icon path={path} />
    </button>
  );
}

/** Moves and tilts the student's plane: one handle on it, and one at the tip of its normal. */
export function PlaneHandles({ state }: { state: StageState }) {
  const { lab } = state;
  const t = lab.t.value;
  const pivot = useSignal(origin);
  const [shown, [shot], { plane }] = [state.shown.value, state.shots.value, lab.experiment.value];
  if (!plane || !shot || shown?.space !== "data" || shown.solution.planes.yours === "inexact")
    return null;
  const { solution } = shown;
  const {
    lens,
    picture: { box },
  } = shot;
  const w = solution.view.axes.flatMap((axis) =>
    axis.kind === "feature" ? (plane[axis.feature] ?? []) : [],
  );
  const field = toField(box, { w, b: plane.at(-1) ?? 0 });
  if (w.length < box.dimensions || length(field.w) === 0) return null;

  const normal = normalize(field.w);
  const anchor = keptInside(lens, foot(field, pivot.value));
  const reach = Math.min(Math.max(0.2 * lens.area.height, 50), 110);
  const from = project(lens, anchor);
  const tip = project(lens, add(anchor, normal, reach / lens.scale));

  const place = (through: Vector, facing: Vector) => {
    const next = overAllFeatures(solution, planeThrough(box, through, facing));
    if (!next?.slice(0, -1).some(Boolean)) return;
    pivot.value = through;
    lab.change({ plane: next }, "move plane");
  };
  const turn = ([right, down]: Pixel) => {
    const axis = lens.flat ? lens.toward : right ? lens.up : lens.right;
    const angle = keyRadians * (lens.flat ? -right - down : right + down);
    const turned = add(normal, cross(axis, normal), angle);
    place(anchor, box.dimensions === 1 ? [right || normal[0], 0, 0] : turned);
  };
  // The key that points more along the normal moves the plane that way.
  const shift = ([right, down]: Pixel) => {
    const along = right * dot(normal, lens.right) - down * dot(normal, lens.up);
    const distance = (Math.sign(along || right - down) * keyPixels) / lens.scale;
    place(keptInside(lens, add(anchor, normal, distance)), normal);
  };
  const onEnd = () => lab.endGesture();

  return (
    <>
      <svg class="stage-guides" aria-hidden="true">
        <path class="normal" d={`M${from}L${tip}`} />
      </svg>
      <Handle
        at={from}
        path={moveIcon}
        label={t("scene.movePlane")}
        onGrab={() => (to) => place(keptInside(lens, unproject(lens, to, anchor)), normal)}
        onArrow={shift}
        onEnd={onEnd}
      />
      <Handle
        at={tip}
        path={tiltIcon}
        label={t("scene.tiltPlane")}
        onGrab={() =>
          ([x, y]) => {
            const facesViewer = dot(normal, lens.toward) > -0.01;
            place(
              anchor,
              normalToward(lens, (x - from[0]) / reach, (from[1] - y) / reach, facesViewer),
            );
          }}
        onArrow={turn}
        onEnd={onEnd}
      />
    </>
  );
}
