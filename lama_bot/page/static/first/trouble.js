// When the page cannot go on, it says so in a line, with a button back to the chat. Like
// `bridge.js`, this runs first and in any browser.

(function () {
  var MOST_RELOADS = 3;
  var RELOAD_MS = 700;
  var LOADING_MS = 20000;
  var settings = JSON.parse(find("#settings").textContent || "");
  var isReloading = false;

  /** @param {string} selector */
  function find(selector) {
    return /** @type {HTMLElement} */ (document.querySelector(selector));
  }

  /** The best guess, until the bot has said which language this person has chosen. */
  function language() {
    var inLaunchData = /language_code(?:%(?:25)*[0-9A-F]{2}|[+])+([a-z]{2})/.exec(location.hash);
    var guess = document.documentElement.dir ? document.documentElement.lang : "";
    var code = (guess || (inLaunchData ? inLaunchData[1] : navigator.language)).slice(0, 2);
    for (var tag in settings.words) if (tag.slice(0, 2) === code) return tag;
    return "en";
  }

  /** @param {string} name */
  function word(name) {
    return settings.words[language()][name];
  }

  /** @param {string} text */
  function show(text) {
    if (document.readyState === "loading") {
      document.addEventListener("DOMContentLoaded", show.bind(null, text));
      return;
    }
    var line = find("#trouble p");
    var button = find("#trouble button");
    line.textContent = text;
    line.dir = "auto";
    button.textContent = word("back-to-chat");
    button.onclick = window.bridge.post.bind(null, "web_app_close", {});
    find("#trouble").hidden = !text;
    document.body.className = text ? "in-trouble" : "";
  }

  /**
   * The page disconnects, so that the chat calls this person as usual.
   * @param {string} text
   */
  function end(text) {
    if (window.trouble.hasEnded) return;
    window.trouble.hasEnded = true;
    window.trouble.onEnd();
    show(text);
  }

  /** Load the page again, at an address that no cache has. */
  function reload() {
    var found = /[?&]again=(\d+)-(\d+)/.exec(location.search);
    var isRecent = found && Date.now() - Number(found[2]) < LOADING_MS;
    var times = found && isRecent ? Number(found[1]) : 0;
    if (isReloading) return;
    if (times >= MOST_RELOADS) return end(word("failed"));
    isReloading = true;
    end("");
    var query = location.search.replace(/[?&]again=[\d-]+/, "").replace(/^&/, "?");
    var again = (query ? "&" : "?") + "again=" + (times + 1) + "-" + Date.now();
    setTimeout(function () {
      location.replace(location.pathname + query + again + location.hash);
    }, times * RELOAD_MS);
  }

  /** @param {Event} event */
  function onError(event) {
    var source = event.target instanceof Element ? event.target.tagName : "";
    var isAFile = source === "SCRIPT" || /stylesheet/.test(Object(event.target).rel);
    if (isAFile) reload();
    else if (!source) end(word("failed"));
  }

  window.trouble = {
    settings: settings,
    hasStarted: false,
    hasEnded: false,
    onEnd: function () {},
    language: language,
    word: word,
    show: show,
    end: end,
    reload: reload,
  };
  addEventListener("error", onError, true);
  addEventListener("unhandledrejection", onError);
  setTimeout(function () {
    if (!window.trouble.hasStarted && !window.trouble.hasEnded) show(word("no-connection"));
  }, LOADING_MS);
  // A browser that has these has everything else that the page uses: iOS 14.5, and Chrome 88.
  var isRecentEnough = window.WebSocket && window.CSS && CSS.supports("selector(:is(a))");
  if (!(isRecentEnough && CSS.supports("inset", "0") && "replaceChildren" in Element.prototype)) {
    end(word("too-old"));
  }
})();
