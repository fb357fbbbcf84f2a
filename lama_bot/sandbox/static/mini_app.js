// A Mini App in a frame over the chats, as Telegram's web apps show one.

export class MiniApp {
  #node;
  /** @type {HTMLIFrameElement | null} */
  #frame = null;

  /**
   * @param {HTMLElement} node Holds a close button.
   * @param {(url: string) => void} openLink
   */
  constructor(node, openLink) {
    this.#node = node;
    node.querySelector("button")?.addEventListener("click", () => this.close());
    addEventListener("message", ({ source, data }) => {
      if (source !== this.#frame?.contentWindow) return;
      const { eventType, eventData } = JSON.parse(data);
      if (eventType === "web_app_open_tg_link") openLink(`https://t.me${eventData.path_full}`);
      if (eventType === "web_app_close") this.close();
      if (eventType === "web_app_request_write_access") {
        const answer = { eventType: "write_access_requested", eventData: { status: "cancelled" } };
        this.#frame.contentWindow?.postMessage(JSON.stringify(answer), "*");
      }
    });
  }

  /** @param {string} url With its launch data. It is shown from this page's own address. */
  open(url) {
    this.close();
    const { pathname, search, hash } = new URL(url);
    const src = pathname + search + hash;
    this.#frame = Object.assign(document.createElement("iframe"), { src, title: "Lama" });
    this.#node.append(this.#frame);
    this.#node.hidden = false;
    this.#frame.focus();
  }

  close() {
    this.#frame?.remove();
    this.#frame = null;
    this.#node.hidden = true;
  }
}
