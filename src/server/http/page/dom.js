/* global document */
// Everything reaches the page as a text node or an attribute. The page's policy forbids parsing text as HTML.

/** Characters that would hide, or reorder what is around them. */
const UNSEEN = /[\p{Cc}\p{Bidi_Control}\u200b\u2028\u2029\ufeff]/gu;

/** @type {(id: string) => HTMLElement} */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(text: string) => string} */
export const visible = (text) =>
  text.replace(UNSEEN, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** @type {(tag: string, className: string, ...children: (Node | string)[]) => HTMLElement} */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children.map((child) => (typeof child === "string" ? visible(child) : child)));
  return made;
}

/**
 * Replaces only what differs, so that a refresh leaves focus, a selection and a click in progress alone.
 * @type {(parent: Node, children: Node[]) => void}
 */
export function update(parent, children) {
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
  for (const [i, fresh] of children.entries()) {
    const old = parent.childNodes[i];
    if (!old) parent.appendChild(fresh);
    else if (!old.cloneNode().isEqualNode(fresh.cloneNode())) old.replaceWith(fresh);
    else update(old, [...fresh.childNodes]);
  }
}

/** @type {(id: string, text: string) => void} */
export const setText = (id, text) => update(byId(id), [document.createTextNode(visible(text))]);

/**
 * Each column is a heading and a class: `wide` for text that may be cut short, `number`, or none.
 * @type {(id: string, columns: Record<string, string>, rows: (Node | string)[][], whenEmpty: string) => void}
 */
export function setTable(id, columns, rows, whenEmpty) {
  const classes = Object.values(columns);
  const head = element("tr", "", ...Object.entries(columns).map(([label, kind]) => element("th", kind, label)));
  const body = rows.map((row) => {
    const cells = row.map((content, i) => element("td", classes[i] ?? "", content));
    for (const cell of cells) if (cell.className === "wide") cell.title = cell.textContent;
    return element("tr", "", ...cells);
  });
  const parts = [element("thead", "", head), element("tbody", "", ...body)];
  update(
    byId(id),
    rows.length > 0 ? parts : [element("tbody", "", element("tr", "", element("td", "empty", whenEmpty)))],
  );
}
