// Starts the page, and hands each message from the bot to the screen that shows it.

/** @import { AnyScreen, Button, Message } from "./types" */
import { Connection } from "./connection.js";
import * as dialogs from "./dialogs.js";
import { element, find } from "./dom.js";
import { actions, button, closeButton, closeDialog, learnWords } from "./frame.js";
import { dismissDialog, isDialogOpen, openDialog, toast, words } from "./frame.js";
import { showGames, showLobby, showNotice } from "./lists.js";
import * as replay from "./replay.js";
import * as table from "./table.js";
import * as telegram from "./telegram.js";

const RELOAD_MS = 2000;
const TELL_OF_TOUCH_MS = 60000;

/** @type {{script: string, offline: Record<string, string>}} */
const settings = JSON.parse(find("#settings").textContent ?? "");
const connection = new Connection(hello, receive, showOffline);

/** @type {AnyScreen | null} */
let screen = null;
/** What to ask for on connecting. */
let target = new URLSearchParams(location.search).get("show") ?? "";
/** @type {string[]} Where Back leads, the nearest last. */
const trail = [];
let lastRoom = "";
let showsReactions = true;
let isActive = true; // Telegram can keep the page running while it is minimised.
let hasEnded = false;
let toldOfTouchAt = -Infinity;

function hello() {
  const user = new URLSearchParams(telegram.launchData()).get("user") ?? "";
  const language = user.match(/"language_code":\s*"([\w-]+)"/)?.[1] ?? navigator.language;
  return { launch: telegram.launchData(), show: target, language };
}

/** @param {Message} message */
function receive(message) {
  switch (message.type) {
    case "words":
      learnWords(message);
      return offerReactions(message.reactions);
    case "answer":
      if (message.refused) telegram.vibrate("error");
      if (message.text) toast(message.text);
      dialogs.onAnswer(message, screen);
      return table.onAnswer(message);
    case "reaction":
      return showsReactions && table.onReaction(message);
    case "closed":
      return end(message.text);
    case "reload":
      end("");
      return setTimeout(() => location.reload(), RELOAD_MS);
    case "pong":
      return undefined;
    default:
      return show(message);
  }
}

/** @param {AnyScreen} next */
function show(next) {
  const before = screen;
  const isRoom = next.type === "table" || next.type === "lobby";
  if (before?.type === "games" && isRoom && !trail.length) trail.push(before.target);
  const isElsewhere = before?.type !== next.type || before.id !== next.id;
  if (isElsewhere && !isDialogOpen("question")) closeDialog();
  if (next.type !== "table") table.leave();
  if (next.type !== "replay") replay.leave();
  if (isRoom) lastRoom = next.id;
  screen = next;
  target = next.target;
  find("#title").textContent = next.title || words.title;
  find("#react").hidden = !isRoom;
  find("#back").hidden = !trail.length;
  telegram.showBackButton(trail.length > 0);

  if (next.type === "table") table.show(next, before?.type === "lobby");
  else if (next.type === "lobby") showLobby(next);
  else if (next.type === "games") showGames(next);
  else if (next.type === "replay") replay.show(next);
  else showNotice(next);
  dialogs.follow(next);
  // Any message tells the bot that this turn has been shown, which starts its clock.
  if (next.type === "table" && next.fold?.tap) {
    connection.send({});
    toldOfTouchAt = -Infinity;
  }
}

/** Only a touch or a key shows the bot that somebody is there. Otherwise it calls in the chat. */
function tellOfTouch() {
  if (performance.now() - toldOfTouchAt < TELL_OF_TOUCH_MS) return;
  toldOfTouchAt = performance.now();
  connection.send({ touched: true });
}

/** @param {Button} offer */
function press(offer) {
  toast(offer.why ?? "");
  telegram.vibrate("light");
  if (offer.url) telegram.openLink(offer.url);
  if (offer.show) goTo(offer.show);
  const { tap } = offer;
  if (tap && offer.seats && telegram.askToWrite(() => connection.tap(tap))) return undefined;
  return tap && connection.tap(tap);
}

/** @param {string} next */
function goTo(next) {
  if (next.startsWith("games")) trail.length = 0;
  else if (screen && trail.at(-1) !== screen.target) trail.push(screen.target);
  target = next;
  connection.send({ show: next });
}

function goBack() {
  if (dismissDialog() || !trail.length) return;
  target = trail.pop() ?? "";
  connection.send({ show: target });
}

/** @param {string} text */
function end(text) {
  hasEnded = true;
  connection.close();
  table.leave();
  closeDialog();
  find("header").hidden = true;
  if (text) showNotice({ text, buttons: [] });
}

/** @param {boolean} isLost */
function showOffline(isLost) {
  const banner = find("#offline");
  const own = Object.keys(settings.offline).find((tag) =>
    hello().language.startsWith(tag.slice(0, 2)),
  );
  if (isLost) banner.textContent = words.offline ?? settings.offline[own ?? "en"];
  banner.hidden = !isLost;
}

/** @param {string[]} emojis */
function offerReactions(emojis) {
  const choices = emojis.map((emoji, number) => {
    const node = element("button", "", emoji);
    node.onclick = () => {
      connection.send({ react: number });
      toggleReactions(false);
    };
    return node;
  });
  find("#reactions").replaceChildren(...choices);
}

/** @param {boolean} isOpen */
function toggleReactions(isOpen) {
  find("#reactions").hidden = !isOpen;
  find("#react").setAttribute("aria-expanded", String(isOpen));
}

function openMenu() {
  /**
   * @param {string} label
   * @param {() => void} action
   */
  const entry = (label, action) =>
    button({ label }, () => {
      closeDialog();
      action();
    });
  const reactions = words[showsReactions ? "hide-reactions" : "show-reactions"];
  const entries = [
    ...(screen?.menu ?? []).map((offer) => entry(offer.label, () => press(offer))),
    entry(words["my-games"], () => goTo(`games_${lastRoom}`)),
    entry(words.rules, openRules),
    entry(reactions, () => (showsReactions = !showsReactions)),
    closeButton(),
  ];
  openDialog(words.menu, [element("div", "buttons column", ...entries)]);
}

function openRules() {
  const text = [element("p", "", words["rules-in-brief"]), element("p", "note", words.credit)];
  openDialog(words.rules, [...text, element("div", "buttons", closeButton())]);
}

function followVisibility() {
  if (isActive && !document.hidden && !hasEnded) connection.open();
  else connection.close();
}

/** @param {boolean} active */
function setActive(active) {
  isActive = active;
  followVisibility();
}

actions.press = press;
find("#back").onclick = goBack;
find("#open-menu").onclick = openMenu;
find("#react").onclick = () => toggleReactions(Boolean(find("#reactions").hidden));
find("#toast").onclick = () => toast("");
find("main").addEventListener("pointerdown", () => toggleReactions(false));
addEventListener("pointerdown", tellOfTouch, { capture: true });
addEventListener("keydown", tellOfTouch, { capture: true });

const script = telegram.load(settings.script, { back: goBack, active: setActive });
if (!telegram.launchData()) await script;
document.addEventListener("visibilitychange", followVisibility);
followVisibility();
