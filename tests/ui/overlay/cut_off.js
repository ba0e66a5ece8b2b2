// Gives each text on a page that is not wholly in sight, or that lies over another.
(() => {
  const SLACK = 1.5;
  const texts = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const range = document.createRange();
    range.selectNodeContents(node);
    if (!node.data.trim()) continue;
    for (const line of range.getClientRects()) {
      // A line's box is taller than its letters.
      const margin = line.height / 5;
      const box = new DOMRect(line.x, line.y + margin, line.width, line.height - 2 * margin);
      texts.push({ node, box });
    }
  }

  function isWithin(inner, outer) {
    return inner.left >= outer.left - SLACK && inner.right <= outer.right + SLACK
      && inner.top >= outer.top - SLACK && inner.bottom <= outer.bottom + SLACK;
  }

  function isInSight({ node, box }) {
    for (let holder = node.parentElement; holder !== document.body; holder = holder.parentElement) {
      const clips = getComputedStyle(holder).overflow !== "visible" || holder.matches(".card, .cue");
      if (clips && !isWithin(box, holder.getBoundingClientRect())) return false;
    }
    return isWithin(box, new DOMRect(0, 0, innerWidth, innerHeight));
  }

  function overlaps({ box: one }, { box: other }) {
    return Math.min(one.right, other.right) - Math.max(one.left, other.left) > SLACK
      && Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > SLACK;
  }

  const isCovered = (text) => texts.some((other) => other !== text && overlaps(text, other));
  return texts.filter((text) => !isInSight(text) || isCovered(text)).map((text) => text.node.data);
})();
