import { featureCount } from "../../experiment/experiment.ts";
import { useLab } from "../lab/context.ts";
import { Derivation, Offer, OfferFivePoints } from "./derivation.tsx";

export function WeightSpace() {
  const lab = useLab();
  const t = lab.t.value;
  const experiment = lab.experiment.value;
  const isFlat = featureCount(experiment) === 2;
  const other = experiment.space === "data" ? "weights" : "data";
  return (
    <Derivation title={t("weights.title")}>
      <p>{t(isFlat ? "weights.about" : "weights.needsFlat")}</p>
      {isFlat ? (
        <Offer label={t(`weights.show.${other}`)} onAccept={() => lab.change({ space: other })} />
      ) : (
        <OfferFivePoints />
      )}
    </Derivation>
  );
}
