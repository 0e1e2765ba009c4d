import { useState } from "preact/hooks";
import { limits } from "../../experiment/limits.ts";
import { fitsInLink } from "../../experiment/link.ts";
import type { Message } from "../../messages/problem.ts";
import { addressOf } from "../../site/address.ts";
import { Dialog } from "../kit/dialog.tsx";
import { download } from "../kit/download.ts";
import { downloadIcon, Icon } from "../kit/icon.tsx";
import { useLab } from "../lab/context.ts";
import { EmbedBuilder } from "./embed-builder.tsx";
import { fileNameFor, markSaved, saveExperimentFile } from "./experiment-file.ts";
import { Handout } from "./handout.tsx";
import { standalonePage } from "./markup.ts";
import { QrCode, qrCapacity } from "./qr-code.tsx";
import css from "./share.css?inline";

function AuthorsWords() {
  const lab = useLab();
  const t = lab.t.value;
  const { title, note } = lab.experiment.value;
  const edits = (key: "title" | "note") => ({
    onInput: (event: { currentTarget: { value: string } }) =>
      lab.change({ [key]: event.currentTarget.value }, key),
    onBlur: () => lab.endGesture(),
  });
  return (
    <>
      <label class="field">
        {t("share.title")}
        <input type="text" maxLength={limits.title} value={title} {...edits("title")} />
      </label>
      <label class="field">
        {t("share.note")}
        <textarea rows={2} maxLength={limits.note} value={note} {...edits("note")} />
      </label>
    </>
  );
}

function Downloads() {
  const lab = useLab();
  const t = lab.t.value;
  const [failed, setFailed] = useState(false);
  const savePage = async () => {
    const experiment = lab.experiment.peek();
    const program = await hyperplaneLabSource(/imgui/).catch(() => null);
    setFailed(program === null);
    if (program === null) return;
    download(fileNameFor(experiment, ".html"), standalonePage(experiment, program), "text/html");
    markSaved(experiment);
  };
  return (
    <>
      {failed && <span role="alert">{t("app.downloadFailed")}</span>}
      <button
        type="button"
        class="button"
        onClick={() => saveExperimentFile(lab.experiment.peek())}
      >
        <Icon path={downloadIcon} />
        {t("share.saveFile")}
      </button>
      <button type="button" class="button" onClick={savePage}>
        <Icon path={downloadIcon} />
        {t("share.savePage")}
      </button>
    </>
  );
}

const lengthWarning = ({ length }: string): Message | null =>
  length > limits.comfortableLink ? { key: "share.long", values: { length } } : null;

function LinkSharing({ address }: { address: string | null }) {
  const t = useLab().t.value;
  const [enlarged, setEnlarged] = useState(false);
  return (
    <div class={enlarged ? "share-columns enlarged" : "share-columns"}>
      <div class="stack">
        <AuthorsWords />
        {address ? (
          <Handout label={t("share.link")} text={address} warning={lengthWarning(address)} />
        ) : (
          <p class="callout small warning">{t("share.tooLarge")}</p>
        )}
      </div>
      {address && address.length <= qrCapacity && (
        <div class="share-qr">
          <QrCode text={address} label={t("share.qr")} />
          <button
            type="button"
            class="button"
            aria-pressed={enlarged}
            onClick={() => setEnlarged(!enlarged)}
          >
            {t("share.enlarge")}
          </button>
        </div>
      )}
    </div>
  );
}

export function ShareDialog() {
  const lab = useLab();
  const t = lab.t.value;
  const [embedding, setEmbedding] = useState(false);
  const experiment = lab.experiment.value;
  const address = fitsInLink(experiment) ? addressOf(experiment) : null;
  return (
    <Dialog title={t("app.share")} wide footer={<Downloads />}>
      <style>{css}</style>
      <div class="stack">
        {address && (
          <div class="row">
            <button
              type="button"
              class="button"
              aria-pressed={!embedding}
              onClick={() => setEmbedding(false)}
            >
              {t("share.linkTab")}
            </button>
            <button
              type="button"
              class="button"
              aria-pressed={embedding}
              onClick={() => setEmbedding(true)}
            >
              {t("share.embedTab")}
            </button>
          </div>
        )}
        {embedding && address ? <EmbedBuilder /> : <LinkSharing address={address} />}
      </div>
    </Dialog>
  );
}
