// A page has a path from the front page, such as "games/ID?tv#5". A static site has a file for each kind instead.

const PATH = /^(\w*?)(?:s\/(\w+))?(?:\?([^#]*))?(#.*)?$/;

/** "games/ID?tv#5" is "game.html?id=ID&tv#5".
 * @param {string} path */
export function fileOfPath(path) {
  const [, page, id, query, hash = ""] = PATH.exec(path) ?? [];
  const search = [id && `id=${id}`, query].filter(Boolean).join("&");
  return `${page ? `${page}.html` : "./"}${search && `?${search}`}${hash}`;
}

/** The other way. Some hosts leave out the ".html".
 * @param {{ pathname: string, search: string, hash: string }} url */
export function pathOfFile({ pathname, search, hash }) {
  const page = pathname.replace(/^.*\/|(index)?\.html$/g, "");
  const query = new URLSearchParams(search);
  const id = query.get("id");
  query.delete("id");
  return `${id ? `${page}s/${id}` : page}${String(query) && `?${query}`}${hash}`;
}
