export function download(name: string, content: Blob | string, type = "text/plain"): void {
  const blob = typeof content === "string" ? new Blob([content], { type }) : content;
  const anchor = document.createElement("a");
  anchor.download = name;
  anchor.href = URL.createObjectURL(blob);
  anchor.click();
  // Safari starts to read the blob some time after the click.
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}
