import type { ComponentType } from "preact";
import { Dialog } from "../kit/dialog.tsx";
import { DownloadFailed, lazy } from "../kit/lazy.tsx";
import { useLab } from "../lab/context.ts";

function FailedDialog({ retry }: { retry(): void }) {
  return (
    <Dialog title="Hyperplane Lab">
      <DownloadFailed retry={retry} />
    </Dialog>
  );
}

const lazyDialog = (load: () => Promise<ComponentType<{ source?: File | string }>>) =>
  lazy(load, FailedDialog);

const dialogs = {
  share: lazyDialog(() => import("../share/share-dialog.tsx").then((m) => m.ShareDialog)),
  import: lazyDialog(() => import("../import/import-dialog.tsx").then((m) => m.ImportDialog)),
  export: lazyDialog(() => import("../export/export-dialog.tsx").then((m) => m.ExportDialog)),
  lessons: lazyDialog(() => import("../lessons/lessons-dialog.tsx").then((m) => m.LessonsDialog)),
  settings: lazyDialog(() => import("./settings-dialog.tsx").then((m) => m.SettingsDialog)),
};

export function Dialogs() {
  const open = useLab().dialog.value;
  if (!open) return null;
  const Open = dialogs[open.name];
  return <Open source={open.name === "import" ? open.source : undefined} />;
}
