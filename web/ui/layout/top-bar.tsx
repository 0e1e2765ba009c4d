import { DataPicker } from "../controls/data-picker.tsx";
import { downloadIcon, Icon, IconButton } from "../kit/icon.tsx";
import { useLab } from "../lab/context.ts";
import { Logo } from "./logo.tsx";

const icons = {
  undo: "M9 14 4 9l5-5M4 9h10.5a5.5 5.5 0 0 1 0 11H11",
  redo: "m15 14 5-5-5-5m5 5H9.5a5.5 5.5 0 0 0 0 11H13",
  lessons:
    "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5zm0 0v13",
  import: "M12 15V4M7.5 8.5 12 4l4.5 4.5M5 19.5h14",
  export: downloadIcon,
  settings: "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17zm0 0v17m0-12h7.5M12 12h8.5M12 15.5h7.5",
  share: "m10 14 4-4M11 7l1.5-1.5a4.24 4.24 0 0 1 6 6L17 13m-4 4-1.5 1.5a4.24 4.24 0 0 1-6-6L7 11",
};

function DialogButton({ name }: { name: "lessons" | "import" | "export" | "settings" | "share" }) {
  const lab = useLab();
  const open = () => {
    lab.dialog.value = { name };
  };
  return (
    <button
      type="button"
      class={`button opens-${name} ${name === "share" ? "primary" : "quiet"}`}
      aria-haspopup="dialog"
      onClick={open}
    >
      <Icon path={icons[name]} />
      <span>{lab.t.value(`app.${name}`)}</span>
    </button>
  );
}

export function TopBar() {
  const { history, t } = useLab();
  return (
    <header class="top-bar">
      <h1>
        <Logo />
        Hyperplane Lab
      </h1>
      <div class="top-data">
        <DataPicker />
        <DialogButton name="lessons" />
      </div>
      <div class="top-history">
        <IconButton
          path={icons.undo}
          label={t.value("app.undo")}
          disabled={!history.canUndo.value}
          onClick={() => history.undo()}
        />
        <IconButton
          path={icons.redo}
          label={t.value("app.redo")}
          disabled={!history.canRedo.value}
          onClick={() => history.redo()}
        />
      </div>
      <div class="top-actions">
        <DialogButton name="import" />
        <DialogButton name="export" />
        <DialogButton name="settings" />
      </div>
      <DialogButton name="share" />
    </header>
  );
}
