"""What axe, the checker of accessibility, has against a page."""

from pathlib import Path

AXE = Path(__file__).parent.parent.parent / "node_modules" / "axe-core" / "axe.min.js"
# Its default rules, which are WCAG 2.1 and its best practices, and WCAG 2.2's one. To list what passes takes long.
RUN = """async () => {
  const { violations } = await axe.run({ rules: { "target-size": { enabled: true } }, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => [id, target[0]]));
}"""
IS_INERT = "target => !!document.querySelector(':modal') && !document.querySelector(target).closest(':modal')"


def violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8") + ";null")
    return page.evaluate(RUN)


def complaints_of_axe(page):
    """Without the inert buttons that a dialog half covers: with its round corners, axe does not see it as modal."""
    return [(rule, at) for rule, at in violations(page) if rule != "target-size" or not page.evaluate(IS_INERT, at)]
