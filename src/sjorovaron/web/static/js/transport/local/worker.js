// The Web Worker in which Python hosts a page's game, so that the page never waits for a bot. See local/host.py.

import * as database from "./database.js";
import { SiteFiles } from "./site-files.js";

const NEWLINE = 10;
const LIBRARY = "/library";
/** Pyodide wants its standard library as a zip file. Ours comes with the other modules, so this one is empty. */
const EMPTY_ZIP = new Uint8Array([0x50, 0x4b, 5, 6, ...Array(18).fill(0)]);

/** @type {Promise<{ answer(request: string): Promise<string> }>} */
let host;

addEventListener("message", async ({ data }) => {
  if (data.start) {
    host = new Promise((started) => {
      start(data.start).then(started, (error) => postMessage({ cannotStart: described(error) }));
    });
    return void host.then(() => postMessage({ progress: null }));
  }
  try {
    postMessage({ number: data.number, ...JSON.parse(await (await host).answer(data.request)) });
  } catch (error) {
    postMessage({ number: data.number, failure: described(error) });
  }
});

/** @param {unknown} error */
const described = (error) => ({ name: Object(error).name, message: String(error) });

/** @param {{ site: StaticSite, root: string, language: string }} page */
async function start({ site, root, language }) {
  const files = new SiteFiles(site, root);
  /** @param {string[]} names */
  async function fetchArchives(...names) {
    const archives = await files.archives(names, (progress) => postMessage({ progress }));
    return Promise.all(archives.map((archive) => archive.arrayBuffer()));
  }

  const [{ loadPyodide }, { default: createPyodideModule }, [runtime, game]] = await Promise.all([
    import(new URL("pyodide.js", root).href),
    import(new URL("pyodide.asm.js", root).href),
    fetchArchives("runtime", "game"),
  ]);
  postMessage({ progress: 1 });
  const unzipped = new Response(runtime).body?.pipeThrough(new DecompressionStream("gzip"));
  const { "pyodide.asm.wasm": wasm, ...modules } = filesIn(new Uint8Array(await new Response(unzipped).arrayBuffer()));
  // Pyodide can only fetch its runtime, and wants a header on it that not every host sends.
  const realFetch = fetch;
  globalThis.fetch = async (url, options) =>
    String(url).endsWith(".wasm")
      ? new Response(wasm, { headers: { "Content-Type": "application/wasm" } })
      : realFetch(url, options);
  const [pyodide] = await Promise.all([
    loadPyodide({
      indexURL: root,
      env: { PYTHONPATH: LIBRARY },
      createPyodideModule,
      stdLibURL: URL.createObjectURL(new Blob([EMPTY_ZIP])),
      lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
      fsInit: async (/** @type {any} */ disk) => writeFiles(disk, modules),
    }),
    WebAssembly.compile(wasm), // where this fails, Pyodide would wait for ever
  ]);

  /** @param {ArrayBuffer} archive */
  function unpack(archive) {
    const packed = pyodide.toPy(new Uint8Array(archive));
    const unpacked = pyodide.pyimport("lzma").decompress(packed);
    writeFiles(pyodide.FS, filesIn(unpacked.toJs()));
    for (const each of [packed, unpacked]) each.destroy();
    pyodide.pyimport("importlib").invalidate_caches();
  }
  unpack(game);

  const installed = new Set();
  const browser = {
    /** @param {string} store @param {string} key */
    async read(store, key) {
      if (store === "islands") return JSON.stringify((await database.readIsland(key))?.island ?? null);
      return JSON.stringify((await (store === "games" ? database.readGame : database.gameOfReplay)(key)) ?? null);
    },
    write: (/** @type {string} */ game, /** @type {number} */ follows) => database.writeGame(JSON.parse(game), follows),
    delete: database.deleteGame,
    keep: (/** @type {string} */ digest) => files.keepIsland(digest),
    /** @param {string} archive */
    async install(archive) {
      const names = [...new Set(["rest", archive])].filter((name) => !installed.has(name));
      if (!names.length) return;
      const archives = await fetchArchives(...names).finally(() => postMessage({ progress: null }));
      for (const [index, name] of names.entries()) {
        if (!installed.has(name)) unpack(archives[index]);
        installed.add(name);
      }
    },
  };
  const lent = {
    ...Object.fromEntries(Object.entries(browser).map(([name, method]) => [name, withPlainErrors(method)])),
    tell: (/** @type {string} */ message) => postMessage({ told: JSON.parse(message) }),
  };
  const python = pyodide.pyimport("sjorovaron.local.host").LocalHost(lent, language);
  database.onChange((id) => postMessage({ changed: id }));
  return { answer: (/** @type {string} */ request) => python.answer(request) };
}

/** Pyodide does not know every kind of the browser's errors for one, and Python would then wait for ever.
 * @param {(...given: any[]) => Promise<unknown>} method */
const withPlainErrors =
  (method) =>
  (/** @type {unknown[]} */ ...given) =>
    method(...given).catch((error) => Promise.reject(Object.assign(new Error(), described(error))));

/** By name: see static_site/python_archives.py.
 * @param {Uint8Array<ArrayBuffer>} archive */
function filesIn(archive) {
  let end = archive.indexOf(NEWLINE) + 1;
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(archive.subarray(0, end)));
  const files = index.map(([name, size]) => {
    end += size;
    return /** @type {const} */ ([name, archive.subarray(end - size, end)]);
  });
  return Object.fromEntries(files);
}

/** @param {any} disk Emscripten's file system @param {Record<string, Uint8Array>} files */
function writeFiles(disk, files) {
  for (const [name, content] of Object.entries(files)) {
    disk.mkdirTree(`${LIBRARY}/${name}`.replace(/\/[^/]*$/, ""));
    disk.writeFile(`${LIBRARY}/${name}`, content, { canOwn: true });
  }
}
