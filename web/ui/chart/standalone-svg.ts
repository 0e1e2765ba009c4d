import type { Palette } from "../theme.ts";

const padding = 12;
const titleHeight = 22;

/** A chart as a file that looks the same anywhere: with its title, background and font. */
export function standaloneSvg(chart: SVGSVGElement, title: string, palette: Palette): string {
  const make = (name: string, attributes: Record<string, string | number>, text = "") => {
    const element = document.createElementNS(chart.namespaceURI, name);
    for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
    element.textContent = text;
    return element;
  };
  const box = {
    x: -padding,
    y: -padding - titleHeight,
    width: chart.viewBox.baseVal.width + 2 * padding,
    height: chart.viewBox.baseVal.height + 2 * padding + titleHeight,
  };
  const file = make("svg", {
    viewBox: Object.values(box).join(" "),
    width: 2 * box.width,
    height: 2 * box.height,
    "font-family": "Inter, Helvetica, Arial, sans-serif",
  });
  file.append(
    make("title", {}, title),
    make("rect", { ...box, fill: palette.surface }),
    make("text", { y: -10, fill: palette.ink, "font-size": 13, "font-weight": 600 }, title),
    ...chart.cloneNode(true).childNodes,
  );
  return new XMLSerializer().serializeToString(file);
}
