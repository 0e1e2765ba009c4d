import { greek, latin } from "virtual:page-font";

/** A private name, so that a host page's own Inter is neither used nor replaced. */
const family = "Hyperplane Inter";
const faces = [greek, latin].map((bytes) => new FontFace(family, bytes, { weight: "400 600" }));

/** A shadow root cannot declare fonts, so they go in the document's set, which holds each once. */
export function installPageFont(): void {
  for (const face of faces) document.fonts.add(face);
}
