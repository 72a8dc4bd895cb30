// The rules page. If it was opened from a game, it keeps the way back, through the tutorial too.

import { pageAddress } from "../lib/page.js";
import { showWayBack, withWayBack } from "../lib/way-back.js";

const back = showWayBack(pageAddress);
if (back) {
  const lesson = pageAddress(back.kind === "tutorial" ? back.path : withWayBack("tutorial", back.path));
  for (const link of document.querySelectorAll(".to-tutorial")) link.setAttribute("href", lesson.href);
}
