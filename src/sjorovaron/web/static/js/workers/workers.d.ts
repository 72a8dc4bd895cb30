/** What static_site/contents.py writes before offline.js. The paths are from the site's top. */
declare const SITE: {
  version: string;
  pages: string[];
  files: string[];
  /** What no first move needs. */
  later: string[];
  archives: Record<string, string>;
};
