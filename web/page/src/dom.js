// Building elements. Strings only ever become text nodes, so a name can never turn into markup.

/** @typedef {Node | string | number | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: never) => unknown)>} Attributes */

const ICONS = {
  undo: 'M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3',
  redo: 'm15 14 5-5-5-5M20 9H10a6 6 0 0 0 0 12h3',
  hint: 'M9 18h6M10 21.5h4M9 15c0-2-3-3-3-6.5a6 6 0 0 1 12 0c0 3.5-3 4.5-3 6.5',
  resign: 'M5 21V4c5-3 9 3 14 0v10c-5 3-9-3-14 0',
  rematch: 'M20 4v5h-5M4 20v-5h5M20 9A8.5 8.5 0 0 0 4.5 8M4 15a8.5 8.5 0 0 0 15.5 1',
  plus: 'M12 5v14M5 12h14',
  invite: 'M9 11a4 4 0 1 0 0-8 4 4 0 0 0 0 8M2 21c0-8 14-8 14 0M19 8v6M16 11h6',
  chart: 'M3 3v18h18M7 15l4-5 4 3 5-7',
  edit: 'm4 20 1-5L16 4l4 4L9 19zM14 6l4 4',
  play: 'M7 4v16l13-8z',
  first: 'M6 5v14M18 5l-8 7 8 7',
  previous: 'm15 5-8 7 8 7',
  next: 'm9 5 8 7-8 7',
  last: 'M18 5v14M6 5l8 7-8 7',
  theme: 'M20 14A8.5 8.5 0 1 1 10 4a7 7 0 0 0 10 10',
  close: 'M6 6l12 12M18 6 6 18',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  draw: 'M5 9h14M5 15h14',
  phone: 'M7 2.5h10v19H7zM11 18h2',
  sound: 'M3 9v6h4l5 4V5L7 9zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12',
  silence: 'M3 9v6h4l5 4V5L7 9zM16 9.5l5 5M21 9.5l-5 5',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
  download: 'M12 3v12M8 11l4 4 4-4M5 20h14',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
};
/** @typedef {keyof typeof ICONS} Icon */

/** Replaces what `parent` holds, leaving out the children that are absent.
 * @param {Element} parent @param {Child[]} children */
export function fill(parent, ...children) {
  const present = children.filter((child) => child || child === 0);
  parent.replaceChildren(...present.map((child) => (child instanceof Node ? child : String(child))));
}

/** Like `fill`, but the keyboard focus passes to the new element that has the same `data-key`. Failing that it
 * goes to a list of moves to step through, since on the board the arrow keys choose cells, and else to the board.
 * @param {Element} parent @param {Child[]} children */
export function refill(parent, ...children) {
  const key = parent.contains(document.activeElement) && document.activeElement?.getAttribute('data-key');
  fill(parent, ...children);
  if (!key) return;
  const successor =
    parent.querySelector(`[data-key="${CSS.escape(key)}"]`) ??
    document.querySelector('.moves.steppable') ??
    document.querySelector('.cell[tabindex="0"]');
  if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
}

/** Like `refill`, but a child that looks as it did stays in place, so that a click on it is not lost halfway.
 * It keeps its old listeners, which must therefore not hold on to state.
 * @param {Element} parent @param {(Node | null | undefined | false | '')[]} children */
export function update(parent, ...children) {
  const old = [...parent.childNodes];
  const wanted = children.filter((child) => child instanceof Node);
  const focused = old.some((node, index) => node.contains(document.activeElement) && !node.isEqualNode(wanted[index]));
  if (focused || wanted.length !== old.length) return refill(parent, ...wanted);
  old.forEach((node, index) => node.isEqualNode(wanted[index]) || node.replaceWith(wanted[index]));
}

/** @template {Element} E @param {E} element @param {Attributes} attributes @param {Child[]} children @returns {E} */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (name.startsWith('aria-') && typeof value === 'boolean') element.setAttribute(name, String(value));
    else if (value !== false && value != null) element.setAttribute(name, value === true ? '' : String(value));
  }
  fill(element, ...children);
  return element;
}

/** @template {keyof HTMLElementTagNameMap} T @param {T} tag @param {Attributes} attributes @param {Child[]} children */
export function h(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/** @template {keyof SVGElementTagNameMap} T @param {T} tag @param {Attributes} attributes @param {Child[]} children */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/** @param {Icon} name */
function icon(name) {
  return svg('svg', { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': true }, svg('path', { d: ICONS[name] }));
}

/** A button. One that is not `enabled` stays focusable, so that the keyboard does not lose its place. It takes no
 * further press until what `act` returns has settled, unless it `repeats`.
 * @param {string} label @param {() => unknown} act
 * @param {{icon?: Icon, style?: string, enabled?: boolean, bare?: boolean, repeats?: boolean}} options
 *   `bare` shows only the icon. */
export function button(label, act, { icon: name, style = '', enabled = true, bare = false, repeats = false } = {}) {
  let busy = false;
  const press = async () => {
    if (!enabled || busy) return;
    busy = !repeats;
    try {
      await act();
    } finally {
      busy = false;
    }
  };
  const attributes = {
    type: 'button',
    class: `button ${style}`,
    'data-key': label,
    'data-repeats': repeats,
    'aria-disabled': !enabled,
    'aria-label': bare ? label : null,
    title: bare ? label : null,
    onclick: press,
  };
  return h('button', attributes, name && icon(name), !bare && h('span', {}, label));
}

/** Where a pointer is in a picture's own units, however the picture is scaled or centred in its box.
 * @param {SVGSVGElement} picture @param {MouseEvent} event @returns {[number, number]} */
export function pointIn(picture, { clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(picture.getScreenCTM()?.inverse());
  return [x, y];
}

/** @param {string} label @param {HTMLElement} control */
export function field(label, control) {
  return h('label', { class: 'field' }, h('span', {}, label), control);
}

/** @param {[string, string][]} choices Values with their labels. @param {string} chosen @param {Attributes} attributes */
export function select(choices, chosen, attributes = {}) {
  return h(
    'select',
    attributes,
    ...choices.map(([value, label]) => h('option', { value, selected: value === chosen }, label)),
  );
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}
