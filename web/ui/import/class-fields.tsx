import { excerpt } from "../../experiment/validate.ts";
import type { Choice } from "../../io/choose/select.ts";
import type { Preview } from "../../io/preview.ts";
import { dash, formatCount } from "../kit/format.ts";
import { useTranslate } from "../lab/context.ts";
import { SelectField } from "./select-field.tsx";

export interface ChoiceProps {
  preview: Preview;
  wishes: Partial<Choice>;
  choose(change: Partial<Choice>): void;
}

/** The label column, and the two classes to compare. */
export function ClassFields({ preview, wishes, choose }: ChoiceProps) {
  const t = useTranslate();
  const { positive, negative } = preview;
  const label = wishes.label ?? preview.label;
  const columns = preview.columns.map(({ name }, index) => [index, excerpt(name)] as const);
  const classes = preview.classes.map(
    ({ name, rows }, index) => [index, `${excerpt(name)} (${formatCount(rows)})`] as const,
  );
  // Picking the class that the other side has swaps the two.
  const pickPositive = (picked: number) =>
    choose({ positive: picked, negative: picked === negative ? positive : negative });
  const pickNegative = (picked: number | null) =>
    choose({ negative: picked, positive: picked === positive ? (negative ?? +!picked) : positive });
  return (
    <div class="import-fields">
      <SelectField<number | null>
        label={t("import.label")}
        value={label}
        options={label === null ? [[null, dash], ...columns] : columns}
        onChange={(picked) =>
          choose({ label: picked ?? undefined, positive: undefined, negative: null })
        }
      />
      {classes.length > 0 && (
        <>
          <SelectField
            label={t("import.positive")}
            value={positive}
            options={classes}
            onChange={pickPositive}
          />
          <SelectField<number | null>
            label={t("import.negative")}
            value={negative}
            options={classes.length > 2 ? [[null, t("import.rest")], ...classes] : classes}
            onChange={pickNegative}
          />
        </>
      )}
    </div>
  );
}
