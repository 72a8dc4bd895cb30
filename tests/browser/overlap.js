// Lists what covers what on a game's screen. It knows no pairs: it takes all that is painted, and compares it all.

export default async function overlaps() {
  const frame = () => new Promise(requestAnimationFrame);
  for (let n = 0; n < 3; n++) await frame(); // a resize, the camera, the labels
  const SLACK = 3.5; // pixels: borders and shadows touch
  const WHOLE = "button, a, label, input, select, svg, [role=img], .portrait, #board";
  // These lie on something by design: the parrot's badge, and what points into the replay's scrubber and graph.
  const BADGES = "#read-aloud, #highlight-marks, #pins svg";
  const faults = new Set();

  const all = (selector) => [...document.querySelectorAll(selector)];
  const name = (node) => {
    const known = node.closest("[id], [class]");
    return `${known.id ? `#${known.id}` : `.${known.classList[0]}`} ${node.matches("#board") ? "" : node.textContent.trim().replace(/\s+/g, " ").slice(0, 20)}`.trim();
  };
  const common = (a, b) => {
    const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
    return new DOMRect(
      left,
      top,
      Math.max(0, Math.min(a.right, b.right) - left),
      Math.max(0, Math.min(a.bottom, b.bottom) - top),
    );
  };
  const solid = (box, slack = SLACK) => box.width > slack && box.height > slack;
  const shown = (node) => node.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const shrunk = ({ x, y, width, height }, across, down = across) =>
    new DOMRect(x + (width * (1 - across)) / 2, y + (height * (1 - down)) / 2, width * across, height * down);

  /** What the window and the boxes round `node` leave of `box`. */
  function seen(node, box) {
    for (let outer = node; outer; outer = outer.parentElement) {
      const { overflow, position } = getComputedStyle(outer);
      if (overflow !== "visible" && !(outer instanceof SVGElement)) box = common(box, outer.getBoundingClientRect());
      if (position === "fixed") break;
    }
    return common(box, new DOMRect(0, 0, innerWidth, innerHeight));
  }

  // Round the board: every control, picture, painted box and line of text.
  const things = [];
  (function collect(node) {
    const style = getComputedStyle(node);
    if (node.matches(BADGES) || (style.display !== "contents" && !shown(node))) return;
    const painted = style.backgroundImage !== "none" || style.backgroundColor !== "rgba(0, 0, 0, 0)";
    if (painted || node.matches(WHOLE)) things.push({ node, box: seen(node, node.getBoundingClientRect()) });
    if (node.matches(WHOLE)) return;
    for (const child of node.childNodes) {
      if (child instanceof Element) collect(child);
      if (!(child instanceof Text)) continue;
      const range = new Range();
      range.selectNode(child);
      for (const line of range.getClientRects()) things.push({ node, box: seen(node, shrunk(line, 1, 0.6)) });
    }
  })(document.querySelector("#screen"));
  for (const [n, a] of things.entries())
    for (const b of things.slice(n + 1))
      if (!a.node.contains(b.node) && !b.node.contains(a.node) && solid(common(a.box, b.box)))
        faults.add(`${name(a.node)} and ${name(b.node)} overlap`);

  // Nobody should have to scroll for a pirate or a call, and nothing may stick out of its button.
  for (const node of all("#screen :is(.pirate-card, #calls button, #clock, #open-help, .bar .link)").filter(shown)) {
    const box = node.getBoundingClientRect();
    const left = seen(node, box);
    if (box.width - left.width > SLACK || box.height - left.height > SLACK) faults.add(`${name(node)} is cut off`);
    if (node.scrollWidth > node.clientWidth + SLACK) faults.add(`${name(node)} overflows`);
  }

  // On the board: no label on another, nor on what is in play.
  const boxes = (selector, share = 1) =>
    all(selector)
      .filter(shown)
      .map((node) => ({ node, box: seen(node, shrunk(node.getBoundingClientRect(), share)) }))
      .filter(({ box }) => solid(box));
  const routes = all(".path.rim").flatMap((node) =>
    Array.from({ length: node.getTotalLength() / 10 }, (_, n) => {
      const { x, y } = node.getPointAtLength(n * 10).matrixTransform(node.getScreenCTM());
      return { node, box: new DOMRect(x - 3, y - 3, 6, 6) };
    }),
  );
  const names = boxes(".ribbon path");
  const floating = [...boxes(".bubble"), ...boxes(".pointer", 0.8)];
  const inPlay = [...boxes(".arrow, .move-sign", 0.8), ...boxes(".figures > g, .finds > g, .mark.boat .shape", 0.6)];
  const compare = (labels, others, applies = () => true) => {
    for (const a of labels)
      for (const b of others)
        if (a.node !== b.node && solid(common(a.box, b.box)) && applies(a.node, b.node))
          faults.add(`on the board, ${name(a.node)} and ${name(b.node)} overlap`);
  };
  compare(names, [...names, ...inPlay]);
  compare(
    names,
    boxes(".mark .shape"),
    (ribbon, mark) => ribbon.compareDocumentPosition(mark) & Node.DOCUMENT_POSITION_FOLLOWING,
  );
  compare(floating, [...floating, ...inPlay, ...routes]);
  compare(boxes(".pointer", 0.8), boxes(".mark :is(.dot, .aim)"));
  for (const { node } of boxes(".ribbon text"))
    if (Number.parseFloat(getComputedStyle(node).fontSize) * node.getScreenCTM().a < 11.5)
      faults.add(`${name(node)} is too small to read`);
  return [...faults];
}
