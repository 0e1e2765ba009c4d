import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Translate } from "../../messages/translate.ts";
import type { Lab } from "./lab.ts";

export const LabContext = createContext<Lab | null>(null);

export function useLab(): Lab {
  const lab = useContext(LabContext);
  if (!lab) throw new Error("A view was rendered outside <hyperplane-lab>.");
  return lab;
}

export function useTranslate(): Translate {
  return useLab().t.value;
}
