// A static site's service worker. It keeps one whole version of the site, and answers from that with no network.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const top = new URL(worker.registration.scope);
// Other sites may share the origin, so the caches are named by the path.
const [OWN, PYTHON] = [`${top.pathname} ${SITE.version}`, `${top.pathname} python`];

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(replaceTheOld()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(top.href))
    event.respondWith(answer(event.request));
});
worker.addEventListener("message", (event) => {
  /** @type {Record<string, () => Promise<boolean>>} */
  const requests = { "take over": takeOver, "has the rest": hasTheRest, "keep the rest": keepTheRest };
  event.waitUntil(requests[event.data]().then((result) => event.ports[0].postMessage(result)));
});

/** It fails unless all of this version has come, and the old one then stays. */
async function install() {
  const earlier = (await (await caches.open(PYTHON)).keys()).map(({ url }) => url);
  const wasWanted = (/** @type {string} */ name) => earlier.some((url) => url.includes(`/python/${name}-`));
  const archives = Object.entries(SITE.archives).filter(
    ([name]) => ["runtime", "game"].includes(name) || wasWanted(name),
  );
  const fetched = [
    ...SITE.files.map((path) => keep(OWN, path)),
    ...SITE.pages.map((path) => keep(OWN, path, true)),
    ...archives.map(([, path]) => keep(PYTHON, path)),
  ];
  await Promise.allSettled(fetched); // so that none is still under way at the next try
  await Promise.all(fetched);
  if (worker.registration.active) await keepTheRest();
}

/** @param {string} name @param {string} path @param {boolean} isPage it has the same address in every version */
async function keep(name, path, isPage = false) {
  const [cache, url] = [await caches.open(name), new URL(path, top)];
  if (await cache.match(url)) return;
  // A page is fetched whole: by its date alone, a host may call one that has just been replaced unchanged.
  const response = await fetch(url, { cache: isPage ? "reload" : "default" });
  const content = await response.arrayBuffer();
  const type = response.headers.get("Content-Type") ?? "";
  // While a site is being replaced, or behind a hotel's login, another page may come in a file's place.
  const isOurs = isPage ? new TextDecoder().decode(content).includes(SITE.version) : !type.startsWith("text/html");
  if (!(response.ok && isOurs)) throw new Error(`${url} is not of this version`);
  // A copy, since a browser will not show a page that was redirected on its way into the cache.
  await cache.put(url, new Response(content, { headers: { "Content-Type": type } }));
}

async function hasTheRest() {
  const kept = await Promise.all([SITE.archives.rest, ...SITE.later].map((path) => caches.match(new URL(path, top))));
  return kept.every(Boolean);
}

/** Returns whether all has come. */
async function keepTheRest() {
  const kept = [keep(PYTHON, SITE.archives.rest), ...SITE.later.map((path) => keep(OWN, path))];
  return (await Promise.allSettled(kept)).every(({ status }) => status === "fulfilled");
}

/** Only when the front page that asks is alone, so never in mid-game. Returns whether it will. */
async function takeOver() {
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const alone = pages.filter(({ url }) => url.startsWith(top.href)).length <= 1;
  if (alone) worker.skipWaiting();
  return alone;
}

async function replaceTheOld() {
  // A newer version may be on its way in, and its files must stay.
  if (!worker.registration.installing) {
    for (const name of await caches.keys())
      if (name.startsWith(`${top.pathname} v`) && name !== OWN) await caches.delete(name);
    const python = await caches.open(PYTHON);
    for (const request of await python.keys())
      if (!Object.values(SITE.archives).some((path) => request.url.endsWith(path))) await python.delete(request);
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const url = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const cache = await caches.open(OWN);
  if (await cache.match(`${url}/index.html`)) return Response.redirect(`${url}/`);
  // Some hosts leave out the ".html".
  return (await cache.match(url)) ?? (await cache.match(`${url}.html`)) ?? fetch(request);
}
