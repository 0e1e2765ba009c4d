import type { Metrics } from "../../engine/results.ts";
import type { Solution } from "../../engine/solution.ts";
import type { Translate } from "../../messages/translate.ts";
import { dash, formatCount, formatEquation } from "../../ui/kit/format.ts";
import { formatMetric, metricNames } from "../../ui/table/metrics.ts";
import { metricsOf, rowsOf } from "../../ui/table/rows.ts";
import { byteOrderMark, csvLine } from "./csv.ts";

/** The finished planes, even while the timeline shows one part-way. */
const finishedRows = (solution: Solution) => rowsOf({ ...solution, focus: null });

/** Every figure, at full precision. */
export function comparisonCsv(solution: Solution, t: Translate): string {
  const { features, testRows } = solution.result;
  const figures = (metrics: Metrics | null) => metricNames.map((name) => metrics?.[name] ?? null);
  const metrics = metricNames.map((name) => t(`metric.${name}`));
  const header = [
    t("table.method"),
    t("table.status"),
    t("metric.iterations"),
    `${t("table.time")} (ms)`,
    t("metric.objective"),
    ...metrics,
    ...(testRows > 0 ? metrics.map((name) => `${name} (${t("table.test")})`) : []),
    ...features.map((name) => `w (${name})`),
    "b",
  ];
  const rows = finishedRows(solution).map((row) => [
    t(`name.${row.name}`),
    row.fit ? t(`status.${row.fit.status}`) : null,
    row.fit?.iterations ?? null,
    row.milliseconds ?? null,
    row.fit?.objective ?? null,
    ...figures(metricsOf(row, "train")),
    ...(testRows > 0 ? figures(metricsOf(row, "test")) : []),
    ...row.w,
    row.b,
  ]);
  return byteOrderMark + [header, ...rows].map(csvLine).join("");
}

interface Markup {
  text(text: string): string;
  /** A number or an equation, as the page writes it. */
  figure(text: string): string;
}

export const printedMetrics = [
  "errors",
  "accuracy",
  "precision",
  "recall",
  "f1",
  "geometricMargin",
] as const;
export const mostTerms = 6;

/** The table as a reader wants it: a few rounded figures, and a caption. */
function printedTable(solution: Solution, t: Translate, { text, figure }: Markup) {
  const { result, view, experiment } = solution;
  const hasTest = result.testRows > 0;
  const header = [
    t("table.method"),
    t("table.equation"),
    t("table.status"),
    t("metric.iterations"),
    ...printedMetrics.map((name) => t(`metric.${name}`)),
    ...(hasTest ? [`${t("metric.accuracy")} (${t("table.test")})`] : []),
  ];
  const rows = finishedRows(solution).map((row) => [
    text(t(`name.${row.name}`)),
    figure(formatEquation(row, mostTerms)),
    text(row.fit ? t(`status.${row.fit.status}`) : dash),
    text(row.fit ? formatCount(row.fit.iterations) : dash),
    ...printedMetrics.map((name) => figure(formatMetric(metricsOf(row, "train"), name))),
    ...(hasTest ? [figure(formatMetric(metricsOf(row, "test"), "accuracy"))] : []),
  ]);
  const description = t("export.caption", {
    rows: result.rows,
    positive: view.positive || t("app.positive"),
    negative: view.negative || t("app.negative"),
    features: result.features
      .map((name, index) => (index < mostTerms ? name : "…"))
      .slice(0, mostTerms + 1)
      .join(", "),
  });
  const caption = [experiment.title, description].filter(Boolean).join(": ");
  return {
    header: header.map(text),
    alignments: header.map((_, column) => (column < 3 ? "l" : "r")),
    rows,
    caption: text(caption.replace(/[\s\p{Cc}]+/gu, " ").trim()),
  };
}

const markdown: Markup = {
  // Also what would start a list, and what would turn an address into a link.
  text: (text) => text.replace(/[\\`*_{}[\]<>#|~&$!@]|^[-+]|(?<=^\d+|www)[.)]|:(?=\S)/g, "\\$&"),
  figure: (text) => text,
};

export function comparisonMarkdown(solution: Solution, t: Translate): string {
  const { header, alignments, rows, caption } = printedTable(solution, t, markdown);
  const rule = alignments.map((side) => (side === "l" ? ":--" : "--:"));
  const lines = [header, rule, ...rows].map((cells) => `| ${cells.join(" | ")} |\n`);
  return `${caption}\n\n${lines.join("")}`;
}

const latexSpellings: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "^": "\\textasciicircum{}",
  "~": "\\textasciitilde{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  "…": "\\ldots{}",
  [dash]: "--",
};

const latex: Markup = {
  text: (text) =>
    text.replace(/[\\^~<>|…–{}$&#_%]/g, (mark) => latexSpellings[mark] ?? `\\${mark}`),
  figure(text) {
    if (text === dash) return "--";
    const formula = text
      .replaceAll("−", "-")
      .replace(/[₀-₉]+/g, (index) => `_{${index.normalize("NFKC")}}`)
      .replace(/e(-?\d+)/g, "\\cdot 10^{$1}")
      .replace("…", "\\dots")
      .replace("%", "\\%")
      .replaceAll(",", "{,}");
    return `$${formula}$`;
  },
};

/** Plain LaTeX, which needs no package. The equations go below, or it would not fit on a page. */
export function comparisonLatex(solution: Solution, t: Translate): string {
  const { header, alignments, rows, caption } = printedTable(solution, t, latex);
  const tabular = (pick: (cells: string[]) => string[]) => {
    const line = (cells: string[]) => `    ${pick(cells).join(" & ")} \\\\`;
    const lines = ["    \\hline", line(header), "    \\hline", ...rows.map(line), "    \\hline"];
    return [`  \\begin{tabular}{${pick(alignments).join("")}}`, ...lines, "  \\end{tabular}"];
  };
  return [
    "\\begin{table}",
    "  \\centering\\footnotesize\\setlength{\\tabcolsep}{3pt}",
    `  \\caption{${caption}}`,
    ...tabular((cells) => cells.toSpliced(1, 1)),
    "  \\par\\medskip",
    ...tabular((cells) => cells.slice(0, 2)),
    "\\end{table}\n",
  ].join("\n");
}
