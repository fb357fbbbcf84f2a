// The screens that have no cards in play: a person's games, a lobby, and a notice.

/** @import { Games, Lobby, Notice } from "./types" */
import { LAMA, avatar, card } from "./cards.js";
import { decorative, element, find, redraw, times } from "./dom.js";
import { actions, buttons, showArea } from "./frame.js";

/** @param {Games} games */
export function showGames(games) {
  showArea("panel", "games");
  redraw(find("#panel"), games, () => [
    element(
      "div",
      "scrolls",
      emblem(games.heading),
      games.intro && element("p", "paper intro", games.intro),
      ...games.sections.flatMap(({ title, rows }) => [
        element("h2", "section", title),
        element("div", "paper rows", ...rows.map(gameRow)),
      ]),
    ),
    buttons(games.buttons),
  ]);
}

/** @param {Games["sections"][0]["rows"][0]} row */
function gameRow(row) {
  const lines = [element("bdi", "name", row.label), element("span", "detail", row.detail)];
  if (!row.show) return element("div", "row figure", ...lines);
  const node = element("button", row.main ? "row waits" : "row", ...lines);
  node.onclick = () => actions.press(row);
  return node;
}

/** @param {Lobby} lobby */
export function showLobby(lobby) {
  const panel = find("#panel");
  showArea("panel", "lobby");
  redraw(panel, ["lobby", lobby.id], () => [element("div", "scrolls"), element("div")]);
  const [people, controls] = panel.children;
  redraw(people, lobby, () => [
    element("h2", "heading", lobby.heading),
    element("ul", "guests", ...guests(lobby)),
    terms(lobby),
    element("p", "waiting", lobby.status),
  ]);
  redraw(controls, lobby.buttons, () => [buttons(lobby.buttons)]);
}

/** @param {Lobby} lobby */
function guests({ seats, emptySeats }) {
  const seated = seats.map((person, seat) =>
    element("li", person.me ? "me" : "", avatar(person, seat), element("bdi", "name", person.name)),
  );
  const empty = times(emptySeats, () =>
    decorative(element("li", "", element("span", "avatar empty"))),
  );
  return [...seated, ...empty];
}

/** @param {Lobby} lobby */
function terms(lobby) {
  const time = lobby.when ? [`🗓 ${localTime(lobby.when)}`] : [];
  return element("div", "terms", element("p", "", [...time, ...lobby.terms].join("\n")));
}

/** @param {number} unix */
function localTime(unix) {
  const language = document.documentElement.lang;
  return new Date(unix * 1000).toLocaleString(language, { dateStyle: "full", timeStyle: "short" });
}

/** @param {Pick<Notice, "text" | "buttons">} notice */
export function showNotice(notice) {
  showArea("panel", "notice");
  redraw(find("#panel"), notice, () => {
    const text = element("p", "paper intro", notice.text);
    text.setAttribute("role", "alert");
    return [element("div", "", emblem(""), text), buttons(notice.buttons)];
  });
}

/** @param {string} heading */
function emblem(heading) {
  const fan = decorative(element("div", "fan", ...[1, 3, 6, 5, LAMA].map(card)));
  return element("div", "emblem", fan, heading && element("h2", "", heading));
}
