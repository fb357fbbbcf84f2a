// One message: its bubble, its formatted text and its inline keyboard.

import { $, avatar, element, tint } from "./dom.js";
import { relativeTime } from "./time.js";

const TAGS = {
  blockquote: "blockquote",
  bold: "b",
  code: "code",
  expandable_blockquote: "blockquote",
  italic: "i",
  pre: "pre",
  strikethrough: "s",
  underline: "u",
};

export class MessageView {
  #actions;
  #keyboard = "[]";

  /** `actions` has say(text), tap(message, data), open(url) and isBotLink(url). */
  constructor(message, isMine, actions) {
    this.#actions = actions;
    const { sender, photo } = message;
    const clock = new Date(message.date * 1000).toLocaleTimeString(document.documentElement.lang, {
      timeStyle: "short",
    });
    const bubble = element(
      "div",
      { className: "bubble" },
      tint(element("bdi", { className: "sender" }, sender.first_name), sender),
      photo ? element("img", { className: "photo", src: photo, alt: "" }) : "",
      element("div", { className: "text", dir: "auto" }),
      element("time", {}, clock),
    );
    this.node = element(
      "article",
      { className: `message ${isMine ? "mine" : "theirs"}`, tabIndex: -1 },
      avatar(sender),
      element("div", { className: "body" }, bubble, element("div", { className: "keyboard" })),
    );
    this.node.dataset.id = message.id;
    this.update(message);
  }

  get hasFocus() {
    return this.node.contains(document.activeElement);
  }

  update(message) {
    const focused = this.hasFocus ? document.activeElement : null;
    // Telegram's apps hide the payload of a link.
    const text = message.text.replace(/^\/start \S+$/, "/start");
    const entities = [...message.entities];
    $(".text", this.node).replaceChildren(...this.#format(text, entities, 0, text.length));
    // Buttons that have not changed stay, or a click would be lost between press and release.
    if (this.#keyboard !== JSON.stringify(message.keyboard)) {
      this.#keyboard = JSON.stringify(message.keyboard);
      const rows = message.keyboard.map((row) =>
        element("div", { className: "row" }, ...row.map((key) => this.#key(message, key))),
      );
      $(".keyboard", this.node).replaceChildren(...rows);
    }
    if (focused && !focused.isConnected) this.focus(focused.textContent);
  }

  /** Never focuses a different button: the next Enter would press it unasked. */
  focus(label) {
    const same = [...this.node.querySelectorAll(".key")].find((key) => key.textContent === label);
    (same ?? this.node).focus({ preventScroll: true });
  }

  stopSpinning() {
    for (const key of this.node.querySelectorAll("[aria-busy]")) key.ariaBusy = null;
  }

  /** Entities come outermost first, and count UTF-16 units as JavaScript does. */
  #format(text, entities, start, end) {
    const nodes = [];
    while (entities.length && entities[0].offset < end) {
      const entity = entities.shift();
      const from = Math.max(start, entity.offset);
      const to = Math.max(from, Math.min(end, entity.offset + entity.length));
      const inside = this.#format(text, entities, from, to);
      const node = this.#wrapper(entity, text.slice(from, to));
      if (!node.hasChildNodes()) node.append(...inside);
      nodes.push(text.slice(start, from), node);
      start = to;
    }
    return [...nodes, text.slice(start, end)];
  }

  #wrapper({ type, url, unix_time: unix, date_time_format: format }, text) {
    if (type === "date_time" && format === "r") return relativeTime(unix);
    if (type === "url") return this.#link(text, "link");
    if (type === "text_link") return this.#link(url, "link");
    if (type === "spoiler") return element("span", { className: "spoiler", tabIndex: 0 });
    if (type !== "bot_command") return element(TAGS[type] ?? "span");
    return element("button", { className: "link command", onclick: () => this.#actions.say(text) });
  }

  #link(url, className) {
    if (this.#actions.isBotLink(url)) {
      return element("button", { className, onclick: () => this.#actions.open(url) });
    }
    if (!/^https?:\/\//.test(url)) return element("span", { className });
    return element("a", { className, href: url, target: "_blank", rel: "noreferrer" });
  }

  #key(message, { text, url, style, callback_data: data, web_app: page }) {
    const key = url ? this.#link(url, "key leads-away") : element("button", { className: "key" });
    key.append(text);
    if (style) key.classList.add(style);
    if (/^(\p{Extended_Pictographic}|\d\ufe0f\u20e3)$/u.test(text)) key.classList.add("emoji");
    key.disabled = !url && !data && !page;
    if (page) key.onclick = () => this.#actions.openApp(page.url);
    if (data) {
      key.onclick = () => {
        key.ariaBusy = "true";
        this.#actions.tap(message.id, data);
      };
    }
    return key;
  }
}
