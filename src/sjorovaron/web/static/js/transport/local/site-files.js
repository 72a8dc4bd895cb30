// Fetches a static site's larger files: its islands, and the archives of Python's modules.

import { readIsland, writeIsland } from "./database.js";

/** @typedef {(share: number) => void} Progress From 0 to 1. */

class DownloadError extends Error {
  name = "DownloadError";
}

/** @template Result @param {URL} url @param {(response: Response) => Promise<Result>} read */
async function download(url, read) {
  try {
    const response = await fetch(url);
    if (response.ok) return await read(response);
  } catch {}
  throw new DownloadError(`${url} could not be fetched`);
}

export class SiteFiles {
  #site;
  #root;

  /** @param {StaticSite} site @param {string} root the address of this version's folder */
  constructor(site, root) {
    this.#site = site;
    this.#root = root;
  }

  /** Copies an island into the storage. Returns false if it is neither there nor on the site.
   * @param {string} digest */
  async keepIsland(digest) {
    const file = Object.values(this.#site.islands).find((island) => island?.digest === digest)?.file;
    const kept = await readIsland(digest);
    if (!file || kept?.from === this.#root) return Boolean(kept);
    try {
      const [island, picture] = await Promise.all([
        download(new URL(`islands/${file}.json`, this.#root), (response) => response.json()),
        download(new URL(`pictures/${file}.svg`, this.#root), (response) => response.text()),
      ]);
      await writeIsland({ ...island, picture, from: this.#root });
    } catch (error) {
      if (!kept) throw error; // an earlier version's painting will do
    }
    return true;
  }

  /** Still packed, and unread. They are kept where the service worker finds them, if the browser has such a place.
   * @param {string[]} names @param {Progress} progress is called only if there is something to fetch */
  async archives(names, progress) {
    const front = new URL("../", this.#root);
    const cache = await globalThis.caches?.open(`${front.pathname} python`).catch(() => undefined);
    const wanted = names.map((name) => this.#site.archives[name]);
    const kept = await Promise.all(wanted.map(({ path }) => cache?.match(new URL(path, front))));
    const total = wanted.reduce((sum, { size }, index) => sum + (kept[index] ? 0 : size), 0);
    let arrived = 0;
    if (total) progress(0);
    const counted = (/** @type {Response} */ { body }) => {
      const counter = new TransformStream({
        transform(chunk, next) {
          arrived += chunk.length;
          progress(arrived / total);
          next.enqueue(chunk);
        },
      });
      return new Response(body?.pipeThrough(counter)).arrayBuffer();
    };
    return Promise.all(
      wanted.map(async ({ path, size }, index) => {
        if (kept[index]) return kept[index];
        const packed = await download(new URL(path, front), counted);
        // A hotel's network may answer with a page of its own.
        if (packed.byteLength !== size) throw new DownloadError(`${path} is not whole`);
        await cache?.put(new URL(path, front), new Response(packed)).catch(() => {}); // it plays without
        return new Response(packed);
      }),
    );
  }
}
