import { effect } from "@preact/signals";
import type { Lab } from "../ui/lab/lab.ts";
import { isFramed } from "../ui/lab/surroundings.ts";
import { openSavedText } from "../ui/share/experiment-file.ts";
import { followAddressBar } from "./address-bar.ts";
import { answerParent } from "./frame-messages.ts";

/** What `<hyperplane-lab page>` does beyond an element on someone else's page. */
export function takeOverPage(lab: Lab, signal: AbortSignal): void {
  lab.isPage.value = true;
  const saved = document.querySelector('script[type="text/hyperplane-lab"]')?.textContent;
  if (saved) openSavedText(lab, saved);
  followAddressBar(lab, signal);
  if (isFramed) answerParent(lab, signal);

  const stop = effect(() => {
    const { title } = lab.experiment.value;
    document.title = title ? `${title} – Hyperplane Lab` : "Hyperplane Lab";
    document.documentElement.lang = lab.languageTag.value;
    document.documentElement.style.background = lab.palette.value.page;
    document.documentElement.style.colorScheme = lab.theme.value;
  });
  signal.addEventListener("abort", stop);
}
