// One chat: its messages, toasts, command menu and input line, and its tab on a phone.

import { $, avatar, element } from "./dom.js";
import { MessageView } from "./message.js";
import { words } from "./words.js";

const TOAST_MS = 4000;

export class ChatView {
  #views = new Map();
  #unread = new Set();
  #orphanedLabel = null;
  #toastTimer;

  /** `app` has me, bot and send(request). */
  constructor(name, app) {
    this.name = name;
    this.app = app;
    this.node = $(`#${name}`);
    this.tab = $(`#tab-${name}`);
    this.node.append($("#chat").content.cloneNode(true));
    this.input = $("input", this.node);
    this.menu = $(".menu", this.node);

    $(".start", this.node).onclick = () => app.send({ do: "start" });
    $(".menu-button", this.node).onclick = () => this.#toggleMenu(this.menu.hidden);
    this.input.oninput = () => this.#toggleMenu(/^\/\w*$/.test(this.input.value));
    $(".composer", this.node).onsubmit = (event) => {
      event.preventDefault();
      this.#submit(this.input.value);
    };
    this.node.onkeydown = ({ key }) => {
      if (key !== "Escape" || this.menu.hidden) return;
      this.#toggleMenu(false);
      this.input.focus();
    };
  }

  get isVisible() {
    return this.node.offsetParent !== null;
  }

  introduce(user, subtitle, tabLabel) {
    avatar(user, $("header .avatar", this.node));
    $("h2", this.node).textContent = this.node.ariaLabel = user.first_name;
    $(".subtitle", this.node).textContent = subtitle;
    $("bdi", this.tab).textContent = tabLabel;
  }

  reset(messages, started) {
    this.#views.clear();
    $(".messages", this.node).replaceChildren();
    $(".toast", this.node).textContent = "";
    for (const message of messages) this.#add(message);
    this.#setStarted(started);
    this.#toggleMenu(false);
    this.markRead();
  }

  apply(change, message) {
    if (change === "send") this.#add(message);
    if (change === "edit") this.#views.get(message.id)?.update(message);
    if (change === "delete") this.#remove(message);
    if (!this.isVisible) this.#markUnread(change, message);
  }

  markRead() {
    this.#unread.clear();
    $(".badge", this.tab).hidden = true;
  }

  answered(messageId, toast) {
    this.#views.get(messageId)?.stopSpinning();
    if (!toast) return;
    $(".toast", this.node).textContent = toast;
    clearTimeout(this.#toastTimer);
    this.#toastTimer = setTimeout(() => ($(".toast", this.node).textContent = ""), TOAST_MS);
  }

  showMenu(commands) {
    const typed = this.input.value.startsWith("/") ? this.input.value.slice(1) : "";
    const suffix = this.name === "group" ? `@${this.app.bot.username}` : "";
    const entries = commands
      .filter(({ command }) => command.startsWith(typed))
      .map(({ command, description }) =>
        element(
          "button",
          { onclick: () => this.#submit(`/${command}${suffix}`) },
          element("b", {}, `/${command}`),
          element("span", {}, description),
        ),
      );
    if (!commands.length) entries.push(element("p", {}, words.noCommands));
    this.menu.replaceChildren(...entries);
  }

  // What a message can ask of its chat.

  say(text) {
    this.app.send({ do: "say", chat: this.name, text });
  }

  tap(message, data) {
    this.app.send({ do: "tap", chat: this.name, message, data });
  }

  open(url) {
    this.app.send({ do: "open", url });
  }

  openApp(url) {
    this.app.send({ do: "app", url });
  }

  isBotLink(url) {
    const paths = `${this.app.bot.username}|share/url`;
    return new RegExp(`^(https?://)?t\\.me/(${paths})(\\?|$)`, "i").test(url);
  }

  #add(message) {
    const isMine = message.sender.id === this.app.me.id;
    const view = new MessageView(message, isMine, this);
    const waited = this.#views.get([...this.#views.keys()].at(-1))?.node === document.activeElement;
    this.#views.set(message.id, view);
    $(".messages", this.node).append(view.node);
    const focusIsLost = this.#orphanedLabel !== null && document.activeElement === document.body;
    if (waited || focusIsLost) view.focus(this.#orphanedLabel);
    this.#orphanedLabel = null;
    if (!isMine) return;
    this.#setStarted(true);
    $(".scroller", this.node).scrollTop = 0;
  }

  /** A bot often replaces a message by a new one, and the focus follows. */
  #remove({ id }) {
    const view = this.#views.get(id);
    const label = view?.hasFocus ? document.activeElement.textContent : null;
    view?.node.remove();
    this.#views.delete(id);
    if (label === null) return;
    this.#orphanedLabel = label;
    [...this.#views.values()].at(-1)?.focus(label);
  }

  #markUnread(change, { id }) {
    if (change === "send") this.#unread.add(id);
    if (change === "delete") this.#unread.delete(id);
    const count = this.#unread.size;
    Object.assign($(".badge", this.tab), {
      hidden: false,
      textContent: count || "",
      title: count ? words.unread(count) : words.changed,
    });
  }

  #setStarted(started) {
    const start = $(".start", this.node);
    const hadFocus = start === document.activeElement;
    start.hidden = started;
    $(".composer", this.node).hidden = !started;
    if (started && hadFocus) [...this.#views.values()].at(-1)?.focus();
  }

  #submit(text) {
    if (this.menu.contains(document.activeElement)) $(".menu-button", this.node).focus();
    this.say(text);
    this.input.value = "";
    this.#toggleMenu(false);
  }

  #toggleMenu(open) {
    this.menu.hidden = !open;
    $(".menu-button", this.node).ariaExpanded = String(open);
    if (open) this.app.send({ do: "menu", chat: this.name });
  }
}
