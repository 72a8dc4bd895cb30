// The side panel's tabs.

import { byId, find } from "../lib/dom.js";

const tabs = [...document.querySelectorAll("[role=tab]")].map((tab) => tab.id.replace("-tab", ""));

export const currentTab = () => document.body.dataset.tab;

/** @param {string} name */
export function showTab(name) {
  document.body.dataset.tab = name;
  for (const tab of tabs) {
    byId(`${tab}-tab`).setAttribute("aria-selected", String(tab === name));
    byId(`${tab}-tab`).tabIndex = tab === name ? 0 : -1;
    byId(`${tab}-panel`).hidden = tab !== name;
  }
  byId("panels").scrollTop = 0;
}

for (const tab of tabs) byId(`${tab}-tab`).addEventListener("click", () => showTab(tab));
find("[role=tablist]", HTMLElement).addEventListener("keydown", ({ key }) => {
  const step = { ArrowLeft: tabs.length - 1, ArrowRight: 1 }[key];
  if (!step) return;
  const next = tabs[(tabs.indexOf(currentTab() ?? "") + step) % tabs.length];
  showTab(next);
  byId(`${next}-tab`).focus();
});
showTab(tabs[0]);
