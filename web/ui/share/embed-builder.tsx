import { h } from "preact";
import { useState } from "preact/hooks";
import { type Experiment, panelNames } from "../../experiment/experiment.ts";
import { writeLink } from "../../experiment/link.ts";
import { offerableKeys, parameter } from "../../experiment/parameters.ts";
import { addressOf, scriptAddress } from "../../site/address.ts";
import { useLab } from "../lab/context.ts";
import { Handout } from "./handout.tsx";
import { elementCode, iframeCode } from "./markup.ts";

interface PickerProps<Name extends string> {
  legend: string;
  names: readonly Name[];
  picked: readonly string[];
  labelOf(name: Name): string;
  onPick(names: Name[]): void;
}

function Picker<Name extends string>({
  legend,
  names,
  picked,
  labelOf,
  onPick,
}: PickerProps<Name>) {
  const toggle = (name: Name) =>
    onPick(names.filter((other) => picked.includes(other) !== (other === name)));
  return (
    <fieldset>
      <legend>
        <h3>{legend}</h3>
      </legend>
      <div class="share-picks">
        {names.map((name) => (
          <label key={name} class="check">
            <input type="checkbox" checked={picked.includes(name)} onChange={() => toggle(name)} />
            {labelOf(name)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** Embed code, with the choice of what students see and a live preview of it. */
export function EmbedBuilder() {
  const lab = useLab();
  const t = lab.t.value;
  const [asElement, setAsElement] = useState(false);
  const experiment = lab.experiment.value;
  const embedded: Experiment = { ...experiment, view: "embed" };
  const link = writeLink(embedded);
  const keys = offerableKeys.filter(
    (key) => experiment.controls.includes(key) || (parameter(key).applies?.(experiment) ?? true),
  );
  const code =
    asElement && scriptAddress
      ? elementCode(scriptAddress, link)
      : iframeCode(addressOf(embedded), experiment.title);
  return (
    <div class="share-columns embedding">
      <div class="stack">
        <Picker
          legend={t("share.controls")}
          names={keys}
          picked={experiment.controls}
          labelOf={(key) => t(`parameter.${key}`)}
          onPick={(controls) => lab.change({ controls })}
        />
        <Picker
          legend={t("share.panels")}
          names={panelNames}
          picked={experiment.panels}
          labelOf={(name) => t(`panel.${name}`)}
          onPick={(panels) => lab.change({ panels })}
        />
      </div>
      <div class="stack">
        <figure aria-label={t("share.preview")}>
          {h("hyperplane-lab", { link, class: "share-preview" })}
        </figure>
        <Handout label={t("share.embedCode")} text={code} rows={3} />
        {scriptAddress && (
          <label class="check small">
            <input type="checkbox" checked={asElement} onChange={() => setAsElement(!asElement)} />
            {t("share.asElement")}
          </label>
        )}
      </div>
    </div>
  );
}
