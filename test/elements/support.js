// Element tests run the built bundle, as a site does.
import { expect } from 'chai';

export { setMessages } from '../../dist/cdn/blockwright.js';

const mounted = [];
afterEach(() => mounted.splice(0).forEach((container) => container.remove()));

/** The next event of a type. */
export const next = (target, type) =>
  new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));

/** Waits until `look` gives something truthy, and returns that. */
export async function until(look) {
  const deadline = performance.now() + 25_000;
  while (performance.now() < deadline) {
    const found = await look();
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  throw new Error(`This never became true: ${look}`);
}

/**
 * Puts HTML in the page until the test ends, and gives its top elements once all are upgraded.
 * Each has `events`, the list of the `bw-*` events that it has fired.
 */
export async function mount(markup) {
  const container = document.createElement('div');
  container.innerHTML = markup;
  for (const element of container.querySelectorAll('*')) {
    element.events = [];
    for (const type of ['bw-ready', 'bw-change', 'bw-error', 'bw-select']) {
      element.addEventListener(type, (event) => element.events.push(event));
    }
  }
  mounted.push(document.body.appendChild(container));
  await until(() => !container.querySelector(':not(:defined)'));
  await Promise.all([...container.querySelectorAll('*')].map((each) => each.updateComplete));
  return [...container.children];
}

/** The first event of a type that a mounted element itself has fired, or will. */
export const fired = (element, type) =>
  until(() => element.events.find((event) => event.type === type));

/** All that match inside an element, through every shadow root. */
export function all(element, selector) {
  const inside = [...(element.shadowRoot ?? element).querySelectorAll('*')];
  return inside.flatMap((each) => [
    ...(each.matches(selector) ? [each] : []),
    ...(each.shadowRoot ? all(each, selector) : []),
  ]);
}

export const textOf = (node) => node?.textContent.replace(/\s+/g, ' ').trim() ?? '';

/** Waits for a match of the selector, which if `text` is given must hold it or be labelled so. */
export const find = (element, selector, text = '') =>
  until(() =>
    all(element, selector).find((each) => textOf(each).includes(text) || each.ariaLabel === text),
  ).catch(() => {
    throw new Error(`No ${selector} with “${text}” in: ${textOf(element.shadowRoot ?? element)}`);
  });

export const press = async (element, label) => (await find(element, 'button', label)).click();

/** Types into a field, or picks from a menu, as a user would. */
export function enter(control, value) {
  control.value = value;
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
}

export async function expectAccessible(element) {
  await import('../../node_modules/axe-core/axe.min.js');
  const { violations } = await window.axe.run(element, { preload: false });
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`);
  expect(found.join('\n')).to.equal('');
}
