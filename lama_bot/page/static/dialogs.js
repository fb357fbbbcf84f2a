// The menus and questions that the bot sends. The page knows nothing of what they are about.

/** @import { Answer, AnyScreen, Button, Dialog, Question } from "./types" */
import { element } from "./dom.js";
import { actions, button, pressOn, toast } from "./frame.js";
import { soundSwitch } from "./menu.js";
import { closeDialog, isDialogOpen, openDialog } from "./modal.js";

const ANSWER_AFTER_MS = 400; // So that a tap that was meant for something else answers nothing.

let questionShown = "";
/** @type {string | null} The last reply that was shown. Null until the first screen has come. */
let replyShown = null;
/** @type {string | undefined} The id of the last tap in the open menu. */
let menuTap;
/** @type {{room: string, menu: Dialog} | null} A menu that waits for its room's screen. */
let waiting = null;

/**
 * Show a new question once, and take away one that has been answered elsewhere.
 * @param {AnyScreen} screen
 */
export function follow({ id, question, reply }) {
  if (waiting && waiting.room === id) showMenu(waiting.menu);
  if (reply && replyShown !== null && reply.id !== replyShown) toast(reply.text);
  replyShown = reply?.id ?? replyShown ?? "";
  if (!question && isDialogOpen("question")) closeDialog();
  if (question && question.id !== questionShown) showQuestion(question);
  questionShown = question?.id ?? "";
}

/**
 * A tap in a menu leads to another menu, or else closes it. After a refusal it stays.
 * @param {Answer} answer
 * @param {AnyScreen | null} screen
 */
export function onAnswer({ id, menu, room, refused }, screen) {
  if (id === menuTap && !isDialogOpen("menu")) return; // Its reader has closed it meanwhile.
  if (menu && room && room !== screen?.id) waiting = { room, menu };
  else if (menu) showMenu(menu);
  else if (id === menuTap && !refused && isDialogOpen("menu")) closeDialog();
}

/** @param {Dialog} menu */
function showMenu(menu) {
  waiting = null;
  const content = draw(menu, (offer, node) => (menuTap = pressOn(node, offer)));
  if (menu.hasSoundSwitch)
    content[content.length - 1].append(element("fieldset", "", soundSwitch()));
  openDialog(menu.title, content, { kind: "menu", closes: !menu.closesItself });
}

/** @param {Question} question */
function showQuestion(question) {
  const content = draw(question, (offer) => {
    closeDialog();
    actions.press(offer);
  });
  const onDismiss = () => actions.press({ label: "", tap: question.no });
  openDialog(question.title, content, { kind: "question", onDismiss });
  const answers = content.flatMap((node) => [...node.querySelectorAll("button")]);
  for (const answer of answers) answer.disabled = true;
  setTimeout(() => {
    for (const answer of answers) answer.disabled = false;
  }, ANSWER_AFTER_MS);
}

/**
 * @param {Dialog} dialog
 * @param {(offer: Button, node: HTMLElement) => void} onPress
 */
function draw({ lines, rows }, onPress) {
  const drawn = rows.map(({ caption, meaning, buttons }) => {
    const nodes = buttons.map((offer) => {
      const chosen = caption || offer.chosen ? offer.chosen : undefined;
      const node = button({ ...offer, chosen }, () => onPress(offer, node));
      return node;
    });
    const legend = element("legend", "", caption, meaning && element("small", "", ` · ${meaning}`));
    const isOnItsButton = buttons[0].label === caption;
    return element("fieldset", "", caption && !isOnItsButton && legend, ...nodes);
  });
  return [...lines.map((line) => element("p", "", line)), element("div", "options", ...drawn)];
}
