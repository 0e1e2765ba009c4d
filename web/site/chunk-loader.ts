type Factory = (require: (path: string) => unknown, exports: object, module: object) => void;

declare global {
  var hyperplaneLabChunks: Record<string, Factory>;
  /** The whole running program as the text of one script, less the chunks that `omit` matches. */
  var hyperplaneLabSource: (omit: RegExp) => Promise<string>;
}

/**
 * Runs the site's chunks as classic scripts. `needs` lists, for each chunk, all that it imports.
 * The build pastes this function in as text, so it can refer to nothing outside itself.
 */
export function startChunks(entry: string, needs: Record<string, string[]>): void {
  if (customElements.get("hyperplane-lab")) return;
  const ownTag = document.currentScript ?? document.querySelector(`script[src*="${entry}"]`);
  const base = (ownTag as HTMLScriptElement | null)?.src;
  const modules = new Map<string, { exports: object }>();
  const missing = (names: string[] = []) => names.filter((name) => !hyperplaneLabChunks[name]);

  const download = (name: string) =>
    new Promise((resolve, reject) => {
      const tag = document.createElement("script");
      tag.src = new URL(name, base).href;
      tag.onload = resolve;
      tag.onerror = () => reject(new Error(`Could not download ${name}`));
      document.head.append(tag);
      // A started script runs even out of the document, and the host's page stays as it was.
      tag.remove();
    });

  // A dynamic import awaits what this returns, and a static one finds its chunk already here.
  const require = (path: string): unknown => {
    const name = path.replace("./", "");
    const absent = missing(needs[name]);
    if (absent.length > 0) return Promise.all(absent.map(download)).then(() => require(path));
    let module = modules.get(name);
    if (!module) {
      module = { exports: {} };
      modules.set(name, module);
      hyperplaneLabChunks[name]?.(require, module.exports, module);
    }
    return module.exports;
  };

  self.hyperplaneLabSource = async (omit) => {
    const names = Object.keys(needs).filter((name) => !omit.test(name));
    await Promise.all(missing(names).map(download));
    const chunks = names.map((name) => `${JSON.stringify(name)}:${hyperplaneLabChunks[name]}`);
    const start = `(${startChunks})(${JSON.stringify(entry)},${JSON.stringify(needs)})`;
    return `self.hyperplaneLabChunks={${chunks.join(",")}};${start}`;
  };

  require(entry);
}
