// The page as a whole: who you are, which chat is in front, and the line to the sandbox.

import { ChatView } from "./chat.js";
import { $, avatar, element } from "./dom.js";
import { MiniApp } from "./mini_app.js";
import { tickClocks } from "./time.js";
import { LANGUAGES, speak, words } from "./words.js";

const BANNER_MS = 6000;

let socket;
const app = {
  me: null,
  bot: null,
  people: [],
  scripted: 0,
  title: "",
  send: (request) => socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(request)),
};
const chats = { group: new ChatView("group", app), private: new ChatView("private", app) };
const miniApp = new MiniApp($("#mini-app"), (url) => app.send({ do: "open", url }));
const peopleWithNews = new Set();
const banner = $("#banner");
let bannerTimer;

// The address holds the person and the chat in front, so a reload loses neither.
const recall = (name) => new URLSearchParams(location.search).get(name);

function remember(name, value) {
  const address = new URL(location);
  address.searchParams.set(name, value);
  history.replaceState(null, "", address);
}

const events = {
  people({ me, people, scripted, bot, about, app: page }) {
    if (me.id !== app.me?.id) miniApp.close();
    const onclick = () => chats.private.openApp(page);
    Object.assign($("#private .app-button"), { hidden: !page, onclick });
    Object.assign(app, { me, people, scripted, bot });
    $("#add-crowd").hidden = scripted > 0;
    remember("as", me.id);
    peopleWithNews.delete(me.id);
    speak(me.language_code);
    document.title = `${me.first_name} · ${bot.first_name}`;
    $("#language").value = me.language_code;
    $("#new-tab").href = `/?as=${me.id}`;
    $("#private .about").textContent = about || words.empty;
    avatar(bot, $(".avatar", banner));
    showPeople();
    if (app.title) showHeadings();
  },
  chats({ title, started, messages }) {
    app.title = title;
    showHeadings();
    chats.group.reset(messages.group, true);
    chats.private.reset(messages.private, started);
    banner.hidden = true;
    document.body.dataset.person = app.me.id;
  },
  message({ chat, change, message }) {
    chats[chat].apply(change, message);
    if (chat === "private" && !chats.private.isVisible) notify(change, message);
  },
  answer({ chat, message, text, alert }) {
    chats[chat].answered(message, alert ? "" : text);
    if (!alert || !text) return;
    $("#alert-text").textContent = text;
    if (!$("#alert").open) $("#alert").showModal();
  },
  unread({ person }) {
    peopleWithNews.add(person);
    $(`#people [data-id="${person}"]`)?.classList.add("has-news");
  },
  app: ({ url }) => miniApp.open(url),
  show({ chat }) {
    if (matchMedia("(max-width: 719px)").matches) miniApp.close();
    bringForward(chat);
    $(".start:not([hidden]), .message:last-child", chats[chat].node)?.focus();
  },
  menu: ({ chat, commands }) => chats[chat].showMenu(commands),
  become({ person }) {
    bringForward("group");
    connect(person);
  },
};

function connect(person) {
  if (socket) {
    const old = Object.assign(socket, { onmessage: null, onclose: null });
    // Closing a socket that is still opening counts as an error.
    if (old.readyState === WebSocket.CONNECTING) old.onopen = () => old.close();
    else old.close();
  }
  const query = new URLSearchParams({ as: person ?? "", language: navigator.language });
  socket = new WebSocket(`ws://${location.host}/live?${query}`);
  socket.onmessage = ({ data }) => {
    const details = JSON.parse(data);
    events[details.event](details);
  };
  socket.onclose = () => ($("#offline").hidden = false);
}

function showPeople() {
  const hadFocus = $("#people").contains(document.activeElement);
  const chips = app.people.map((person) => {
    const chip = element(
      "button",
      { className: "person", onclick: () => connect(person.id) },
      avatar(person),
      element("bdi", {}, person.first_name),
    );
    chip.dataset.id = person.id;
    chip.ariaPressed = String(person.id === app.me.id);
    chip.classList.toggle("has-news", peopleWithNews.has(person.id));
    return chip;
  });
  $("#people").replaceChildren(...chips);
  const mine = $("#people [aria-pressed=true]");
  mine.scrollIntoView({ block: "nearest", inline: "center" });
  if (hadFocus) mine.focus();
}

function showHeadings() {
  const group = { id: 0, first_name: app.title };
  chats.group.introduce(group, words.members(app.people.length + app.scripted + 1), app.title);
  chats.private.introduce(app.bot, words.private, `${app.bot.first_name} · ${words.private}`);
}

function bringForward(name) {
  document.body.dataset.front = name;
  remember("chat", name);
  for (const chat of Object.values(chats)) chat.tab.ariaPressed = String(chat.name === name);
  chats[name].markRead();
  if (name === "private") banner.hidden = true;
}

/** On a phone the private chat may be out of sight, so a new message there gets a banner. */
function notify(change, message) {
  if (change === "send" && !message.silent) {
    banner.dataset.id = message.id;
    banner.hidden = false;
    clearTimeout(bannerTimer);
    bannerTimer = setTimeout(() => (banner.hidden = true), BANNER_MS);
  }
  if (banner.dataset.id !== String(message.id)) return;
  $(".preview", banner).textContent = message.text;
  if (change === "delete") banner.hidden = true;
}

function wireControls() {
  for (const select of document.querySelectorAll("select")) {
    select.append(...Object.entries(LANGUAGES).map(([code, name]) => new Option(name, code)));
  }
  for (const chat of Object.values(chats)) chat.tab.onclick = () => bringForward(chat.name);
  banner.onclick = () => events.show({ chat: "private" });
  $("#language").onchange = ({ target }) => app.send({ do: "speak", language: target.value });

  $("#add-crowd").onclick = () => app.send({ do: "crowd" });

  const form = $("#newcomer form");
  $("#add-person").onclick = () => {
    form.elements.language.value = $("#language").value;
    $("#newcomer").showModal();
  };
  form.onreset = () => $("#newcomer").close();
  form.onsubmit = (event) => {
    event.preventDefault();
    app.send({ do: "add", ...Object.fromEntries(new FormData(form)) });
    form.reset();
  };
}

wireControls();
tickClocks();
speak(navigator.language);
bringForward(recall("chat") === "private" ? "private" : "group");
connect(recall("as"));
