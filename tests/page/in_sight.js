// Lists every control that is cut, covered, out of reach or too small, and any text that is cut.
// `insets` are the safe areas.
(insets) => {
  const LEAST = 40;
  const faults = [];
  const scope = document.querySelector("#trouble:not([hidden]), dialog[open]") ?? document.body;
  const shown = (selector) =>
    [...scope.querySelectorAll(selector)].filter((node) => node.getClientRects().length);
  const name = (node) => node.getAttribute("aria-label") ?? node.textContent;
  const isInside = (box) =>
    box.left >= insets.left - 0.5 &&
    box.top >= insets.top - 0.5 &&
    box.right <= innerWidth - insets.right + 0.5 &&
    box.bottom <= innerHeight - insets.bottom + 0.5;

  for (const node of shown("button, input, #status:not(:empty), #tip:not(:empty)")) {
    node.scrollIntoView({ block: "nearest" });
    const box = node.getBoundingClientRect();
    const isAControl = node.matches("button, input");
    const own = node.closest(".control") ?? node;
    const points = [0.2, 0.5, 0.8].map((at) => [box.left + at * box.width, box.top + at * box.height]);
    if (isAControl && Math.min(box.width, box.height) < LEAST - 0.1) faults.push(`small: ${name(node)}`);
    if (!isInside(box)) faults.push(`outside: ${name(node)}`);
    else if (points.some((point) => !own.contains(document.elementFromPoint(...point))))
      faults.push(`covered: ${name(node)}`);
  }
  const boxes = shown("#felt button, #status, #tip:not(:empty), #felt .score, #felt .name").map(
    (node) => [node, node.getBoundingClientRect()],
  );
  boxes.forEach(([node, box], index) => {
    for (const [other, its] of boxes.slice(index + 1)) {
      const across = Math.min(box.right, its.right) - Math.max(box.left, its.left);
      const down = Math.min(box.bottom, its.bottom) - Math.max(box.top, its.top);
      if (Math.min(across, down) > 1) faults.push(`overlap: ${name(node)} and ${name(other)}`);
    }
  });
  for (const node of shown(".button, .row, .name, .tally li, .scrolls, #felt")) {
    const isCut = node.clientWidth && node.scrollWidth > node.clientWidth + 2;
    if (isCut) faults.push(`cut: ${node.id || name(node).slice(0, 40)}`);
  }
  for (const felt of shown("#felt")) {
    const over = felt.scrollHeight - felt.clientHeight;
    if (over > 1) faults.push(`the table is ${over} px too high`);
  }
  for (const node of shown(".scrolls, #felt, .below")) node.scrollTop = 0;
  return faults;
};
