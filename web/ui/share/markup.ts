import type { Experiment } from "../../experiment/experiment.ts";
import { writeLink } from "../../experiment/link.ts";

const escapeHtml = (text: string) =>
  text.replace(/[&<>"]/g, (mark) => (mark === "&" ? "&amp;" : `&#${mark.charCodeAt(0)};`));

export function iframeCode(address: string, title: string): string {
  const attributes = `src="${escapeHtml(address)}" title="${escapeHtml(title || "Hyperplane Lab")}"`;
  return `<iframe ${attributes} width="100%" height="480" loading="lazy" style="border: 0"></iframe>`;
}

export function elementCode(script: string, link: string): string {
  return `<script src="${escapeHtml(script)}" defer></script>\n<hyperplane-lab link="${escapeHtml(link)}"></hyperplane-lab>`;
}

/** A page that holds the whole program and the experiment, and so needs no server. */
export function standalonePage(experiment: Experiment, program: string): string {
  // Inside a script element these two would end it or swallow its end.
  const script = program.replace(/<(?=\/script|!--)/gi, "\\x3C");
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(experiment.title || "Hyperplane Lab")}</title>
<link rel="icon" href="data:,">
<body style="margin: 0">
<script type="text/hyperplane-lab">${writeLink(experiment)}</script>
<hyperplane-lab page></hyperplane-lab>
<script>${script}</script>
</html>
`;
}
