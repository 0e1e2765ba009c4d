import { useLayoutEffect, useRef } from "preact/hooks";
import temml from "temml";
import { Scroller } from "../kit/scroller.tsx";
import { useTranslate } from "../lab/context.ts";
import css from "./formula.css?inline";

const options = {
  displayMode: true,
  trust: ({ command }: { command: string }) => command === "\\class",
};

/** TeX, typeset as MathML. Temml is large, so only lazily loaded views may import this. */
export function Formula({ source }: { source: string }) {
  const t = useTranslate();
  const target = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!target.current) return;
    temml.render(source, target.current, options);
    for (const name of target.current.querySelectorAll("mi:not([mathvariant])")) {
      // Browsers would swap a letter for Unicode's mathematical italic, which text fonts lack.
      name.setAttribute("mathvariant", "normal");
      name.classList.toggle("variable", /^\p{L}$/u.test(name.textContent));
    }
  }, [source]);
  return (
    <Scroller label={t("teach.formula")}>
      <style>{css}</style>
      <div class="formula" ref={target} />
    </Scroller>
  );
}
