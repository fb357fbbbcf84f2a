// The page's own menu: what the room adds to it, and what is always there.

/** @import { AnyScreen, Button } from "./types" */
import { element, find } from "./dom.js";
import { actions, button, rules, words } from "./frame.js";
import { closeDialog, isDialogOpen, openDialog } from "./modal.js";
import * as sounds from "./sounds.js";

export const own = { showsReactions: true, settings: "", home: "games" };
/** @type {Button[]} */
let offered = [];

find("#open-menu").onclick = open;
find("#sound").onclick = toggleSound;
drawSoundSwitches();

/** @param {AnyScreen} screen An open menu follows what the room offers. */
export function follow(screen) {
  const before = JSON.stringify(offered);
  const home = "isHome" in screen ? [] : [{ label: words["my-games"], show: own.home }];
  offered = [...(screen.menu ?? []), ...home];
  if (isDialogOpen("own") && JSON.stringify(offered) !== before) open();
}

export function soundSwitch() {
  const node = button({ label: soundLabel() }, toggleSound);
  node.classList.add("sound-switch");
  return node;
}

function open() {
  /**
   * @param {string} label
   * @param {() => void} action
   */
  const entry = (label, action) =>
    button({ label }, () => {
      closeDialog();
      action();
    });
  const reactions = words[own.showsReactions ? "hide-reactions" : "show-reactions"];
  const isHome = document.body.dataset.screen === "home";
  const entries = [
    ...offered.map((offer) => entry(offer.label, () => actions.press(offer))),
    entry(words.rules, openRules),
    !isHome && entry(words.settings, () => actions.press({ label: "", tap: own.settings })),
    !find("#react").hidden && entry(reactions, () => (own.showsReactions = !own.showsReactions)),
  ];
  openDialog(words.menu, [element("div", "entries", ...entries)], { kind: "own", closes: true });
}

function openRules() {
  const parts = rules.flatMap(([title, text]) => [
    element("h3", "", title),
    element("p", "", text),
  ]);
  const credit = element("p", "note", words.credit);
  openDialog(words.rules, [element("div", "rules", ...parts), credit], { closes: true });
}

function toggleSound() {
  sounds.toggle();
  drawSoundSwitches();
}

function drawSoundSwitches() {
  find("#sound").setAttribute("aria-pressed", String(sounds.isOn));
  for (const node of document.querySelectorAll(".sound-switch")) node.textContent = soundLabel();
}

function soundLabel() {
  return words[sounds.isOn ? "sound-on" : "sound-off"];
}
