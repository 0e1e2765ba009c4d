import type { ComponentChildren } from "preact";
import type { ScoredFit } from "../../engine/results.ts";
import type { Solution } from "../../engine/solution.ts";
import { pickData } from "../../experiment/presets.ts";
import { useLab } from "../lab/context.ts";

export interface DerivationProps {
  fit: ScoredFit;
  solution: Solution;
}

/** One part of the Method panel, worked with the experiment's own numbers. */
export function Derivation({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <div class="stack derivation">
      <h3>{title}</h3>
      {children}
    </div>
  );
}

export function Figures({ items }: { items: [name: string, value: string][] }) {
  return (
    <dl class="figures">
      {items.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Offer({ label, onAccept }: { label: string; onAccept(): void }) {
  return (
    <div class="row">
      <button type="button" class="button" onClick={onAccept}>
        {label}
      </button>
    </div>
  );
}

export function OfferFivePoints() {
  const lab = useLab();
  const load = () => lab.changeData(pickData("five-points"));
  return <Offer label={lab.t.value("method.loadFivePoints")} onAccept={load} />;
}
