// Events to and from Telegram's app. This runs before any file has loaded, in any browser, so it is
// written in the oldest JavaScript.

(function () {
  /** @type {Record<string, (details: any) => void>} */
  var listeners = {};
  var isFramed = window.parent !== window;

  /** @type {Window["bridge"]["post"]} */
  function post(name, details) {
    var data = details === undefined ? "" : details;
    if (window.TelegramWebviewProxy) {
      window.TelegramWebviewProxy.postEvent(name, JSON.stringify(data));
    } else if (isFramed) {
      window.parent.postMessage(JSON.stringify({ eventType: name, eventData: data }), "*");
    }
  }

  /**
   * @param {string} name
   * @param {unknown} details
   */
  function receiveEvent(name, details) {
    if (Object.prototype.hasOwnProperty.call(listeners, name)) listeners[name](details || {});
  }

  // Telegram's web apps post a message. Its other apps call one of the two functions below.
  addEventListener("message", function (message) {
    if (!isFramed || message.source !== window.parent) return;
    try {
      var event = JSON.parse(message.data) || {};
    } catch (notForUs) {
      return;
    }
    receiveEvent(event.eventType, event.eventData);
  });
  window.Telegram = { WebView: { receiveEvent: receiveEvent } };
  window.TelegramGameProxy = { receiveEvent: receiveEvent };
  window.bridge = {
    isInAnApp: isFramed || Boolean(window.TelegramWebviewProxy),
    post: post,
    on: function (name, listener) {
      listeners[name] = listener;
    },
  };

  // The app covers the page until it is ready, and would so hide any line about a failure.
  if (isFramed) post("iframe_ready", {});
  post("web_app_ready");
  post("web_app_expand");
})();
