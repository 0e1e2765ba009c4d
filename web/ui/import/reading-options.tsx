import { type Dialect, decimalMarks, delimiters, type ReadOptions } from "../../io/read/table.ts";
import { useTranslate } from "../lab/context.ts";
import { SelectField } from "./select-field.tsx";

const encodings = [
  "UTF-8",
  "GBK",
  "GB18030",
  "Big5",
  "UTF-16LE",
  "UTF-16BE",
  "Windows-1252",
  "Windows-1250",
  "Windows-1251",
  "Shift_JIS",
  "EUC-KR",
  "Macintosh",
];

interface ReadingOptionsProps {
  options: ReadOptions;
  /** How the source was last read, if it could be. */
  dialect: Dialect | undefined;
  sheets: string[];
  isFile: boolean;
  onChange(change: Partial<ReadOptions>): void;
}

/** The choices that make sense for the source's format. */
export function ReadingOptions({
  options,
  dialect,
  sheets,
  isFile,
  onChange,
}: ReadingOptionsProps) {
  const t = useTranslate();
  const format = dialect?.format ?? (sheets.length > 0 ? "xlsx" : "text");

  function field<K extends keyof ReadOptions>(
    key: K & ("sheet" | "delimiter" | "header" | "decimal"),
    values: readonly NonNullable<ReadOptions[K]>[],
    name: (value: NonNullable<ReadOptions[K]>) => string,
    found?: ReadOptions[K],
  ) {
    const isGuess = options[key] === undefined && found !== undefined && found !== null;
    const automatic = isGuess ? t("import.guessed", { value: name(found) }) : t("import.auto");
    return (
      <SelectField<ReadOptions[K] | undefined>
        label={t(`import.${key}`)}
        value={options[key]}
        options={[[undefined, automatic], ...values.map((value) => [value, name(value)] as const)]}
        onChange={(value) => onChange({ [key]: value })}
      />
    );
  }

  const found: Partial<ReadOptions> & { format?: string } = dialect ?? {};
  const yesOrNo = (yes: boolean) => t(yes ? "import.yes" : "import.no");
  return (
    <div class="import-fields">
      {isFile && format !== "xlsx" && (
        <SelectField
          label={t("import.encoding")}
          value={options.encoding ?? "UTF-8"}
          options={encodings.map((name) => [name, name])}
          onChange={(encoding) => onChange({ encoding })}
        />
      )}
      {format === "xlsx" && field("sheet", sheets, String, found.sheet)}
      {format === "text" &&
        field("delimiter", delimiters, (name) => t(`import.delimiter.${name}`), found.delimiter)}
      {(format === "text" || format === "xlsx") &&
        field("header", [true, false], yesOrNo, found.header)}
      {format !== "arff" && field("decimal", decimalMarks, (mark) => t(`import.decimal.${mark}`))}
    </div>
  );
}
