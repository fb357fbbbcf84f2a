// The screens that have no cards in play: the home and other lists, a lobby, and a notice.

/** @import { Button, Games, Lobby, Notice } from "./types" */
import { LAMA, avatar, card } from "./cards.js";
import { decorative, element, find, redraw, times } from "./dom.js";
import { button, buttons, pressOn, scrolling, showArea } from "./frame.js";

/** @param {Games} games */
export function showGames(games) {
  const panel = find("#panel");
  showArea("panel", games.isHome ? "home" : "games");
  redraw(panel, ["games", games.target], () => [scrolling(), element("div", "below")]);
  const [lists, below] = panel.children;
  redraw(lists, games, () => {
    const sections = games.sections.map(({ title, rows }) =>
      element(
        "section",
        "",
        title && element("h3", "", title),
        element("div", "paper rows", ...rows.map(listRow)),
      ),
    );
    // What waits for this person comes first.
    const tiles = games.tiles && element("div", "tiles", ...games.tiles.map(tile));
    if (tiles) sections.splice(games.hasGames ? 1 : 0, 0, tiles);
    return [
      games.isHome && !games.hasGames && emblem(games.heading),
      !games.isHome && element("h2", "heading", games.heading),
      games.intro && element("p", "intro", games.intro),
      games.tabs && element("div", "tabs", ...games.tabs.map((tab) => button(tab))),
      ...sections,
      ...(games.notes ?? []).map((note) => element("p", "aside", note)),
    ].filter((node) => node instanceof Node);
  });
  redraw(below, games.buttons, () => [buttons(games.buttons)]);
}

/** @param {Button} row */
export function listRow(row) {
  const lines = [
    element("span", "name", row.label),
    row.figure && element("bdi", "figure", row.figure),
    row.detail && element("span", "detail", row.detail),
  ];
  const leadsOn = row.show ?? row.tap;
  const node = element(leadsOn ? "button" : "div", row.main ? "row main" : "row", ...lines);
  if (leadsOn) node.onclick = () => pressOn(node, row);
  return node;
}

/** @param {Button} offer */
function tile(offer) {
  const node = button(offer);
  node.prepend(decorative(element("span", "picture", offer.icon)));
  return node;
}

/** @param {Lobby} lobby */
export function showLobby(lobby) {
  const panel = find("#panel");
  showArea("panel", "lobby");
  redraw(panel, ["lobby", lobby.id], () => [scrolling(), element("div", "below")]);
  const [people, controls] = panel.children;
  redraw(people, lobby, () => [
    element("h2", "heading", lobby.heading),
    element("ul", lobby.seats.length > 6 ? "guests many" : "guests", ...guests(lobby)),
    terms(lobby),
    element("p", "waiting", lobby.status),
  ]);
  redraw(controls, lobby.buttons, () => [buttons(lobby.buttons)]);
}

/** @param {Lobby} lobby */
function guests({ seats, emptySeats }) {
  const seated = seats.map((person, seat) =>
    element("li", person.me ? "me" : "", avatar(seats, seat), element("bdi", "name", person.name)),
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

/** @param {Notice} notice */
export function showNotice(notice) {
  showArea("panel", "notice");
  redraw(find("#panel"), notice, () => {
    const text = element("p", "paper notice", notice.text);
    text.setAttribute("role", "alert");
    return [scrolling(emblem(""), text), element("div", "below", buttons(notice.buttons))];
  });
}

/** @param {string} heading */
function emblem(heading) {
  const fan = decorative(element("div", "fan", ...[1, 3, 6, 5, LAMA].map(card)));
  return element("div", "emblem", fan, heading && element("h2", "", heading));
}
