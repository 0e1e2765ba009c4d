import { useEffect, useRef } from "preact/hooks";
import { defaults } from "../../experiment/parameters.ts";
import type { Message } from "../../messages/problem.ts";
import { closeIcon, IconButton } from "../kit/icon.tsx";
import kitCss from "../kit/kit.css?inline";
import { LabContext, useLab } from "../lab/context.ts";
import type { Lab } from "../lab/lab.ts";
import { Dialogs } from "./dialogs.tsx";
import { Embed } from "./embed.tsx";
import { Logo } from "./logo.tsx";
import { Playground } from "./playground.tsx";
import css from "./root.css?inline";
import { listenForFiles, listenForUndoKeys } from "./shortcuts.ts";

function Refusal({ message }: { message: Message }) {
  const lab = useLab();
  const t = lab.t.value;
  const chooseFile = () => {
    lab.dialog.value = { name: "import" };
  };
  return (
    <div class="refusal" role={lab.isPage.value ? "main" : undefined}>
      <p class="brand row">
        <Logo />
        Hyperplane Lab
      </p>
      <h1>{t("app.refused")}</h1>
      <p class="callout danger" role="alert">
        {t(message.key, message.values)}
      </p>
      <div class="row">
        <button type="button" class="button primary" onClick={() => lab.open({ ...defaults })}>
          {t("app.openDefault")}
        </button>
        {!lab.compact.value && (
          <button type="button" class="button" aria-haspopup="dialog" onClick={chooseFile}>
            {t("app.openFile")}
          </button>
        )}
      </div>
    </div>
  );
}

function Notice() {
  const lab = useLab();
  const notice = lab.notice.value;
  const t = lab.t.value;
  const dismiss = () => {
    lab.notice.value = null;
  };
  return (
    notice && (
      <div class="notice callout danger" role="alert">
        {t(notice.key, notice.values)}
        <IconButton path={closeIcon} label={t("app.close")} onClick={dismiss} />
      </div>
    )
  );
}

export function Root({ lab }: { lab: Lab }) {
  const root = useRef<HTMLDivElement>(null);
  const isPage = lab.isPage.value;
  const compact = lab.compact.value;
  const refusal = lab.refusal.value;

  useEffect(() => {
    const scope = isPage ? document.documentElement : root.current;
    const listeners = new AbortController();
    if (scope) listenForUndoKeys(lab, scope, listeners.signal);
    if (scope && !compact) listenForFiles(lab, scope, listeners.signal);
    return () => listeners.abort();
  }, [lab, isPage, compact]);

  const colours = Object.entries(lab.palette.value).map(([name, colour]) => `--${name}:${colour};`);
  const classes = [
    "lab",
    isPage && "page",
    compact && "compact",
    lab.projector.value && "projector",
  ];
  return (
    <LabContext.Provider value={lab}>
      <style>{kitCss + css}</style>
      <div
        ref={root}
        class={classes.filter(Boolean).join(" ")}
        lang={lab.languageTag.value}
        style={`${colours.join("")}color-scheme:${lab.theme.value}`}
      >
        {refusal ? <Refusal message={refusal} /> : compact ? <Embed /> : <Playground />}
        {!compact && <Dialogs />}
        <Notice />
      </div>
    </LabContext.Provider>
  );
}
