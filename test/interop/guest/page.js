// Runs in a host page: puts every element through one scenario, and posts the outcome to the top.
import { WIDGETS } from '../../support/widgets.js';

const faults = [];
addEventListener('error', ({ message }) => faults.push(message));
addEventListener('unhandledrejection', ({ reason }) =>
  faults.push(String(reason?.stack ?? reason)),
);
addEventListener('bw-error', ({ detail }) => faults.push(detail.message));
addEventListener('securitypolicyviolation', ({ violatedDirective, sourceFile, lineNumber }) =>
  faults.push(`${violatedDirective} at ${sourceFile}:${lineNumber}`),
);

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const frame = () => new Promise(requestAnimationFrame);

async function until(look, what) {
  for (const deadline = Date.now() + 90_000; Date.now() < deadline; await pause(20)) {
    if (look()) return look();
  }
  throw new Error(`Still waiting for ${what()}. ${faults}`);
}

const deep = (node, selector) =>
  [...(node.shadowRoot ?? node).querySelectorAll('*')].flatMap((each) => [
    ...(each.matches(selector) ? [each] : []),
    ...(each.shadowRoot ? deep(each, selector) : []),
  ]);

let count = 0;
const readied = new WeakSet();

function add({ hidden = false } = {}) {
  const group = Object.assign(document.createElement('section'), { hidden });
  group.innerHTML = Object.values(WIDGETS).join('').replaceAll('$', ++count);
  group.addEventListener('bw-ready', ({ target }) => readied.add(target));
  return document.body.appendChild(group);
}

async function ready(group) {
  const waiting = () => [...group.children].filter((each) => !readied.has(each));
  await until(
    () => waiting().length === 0,
    () => waiting().map(({ localName }) => localName),
  );
  return group;
}

/** Calls the canvas's tool through the panel, and says how each element is drawn. */
async function use(group) {
  const find = (tag, selector) =>
    until(
      () => deep(group.querySelector(tag), selector)[0],
      () => `${selector} in ${tag}`,
    );
  (await find('bw-test-panel', '.launch .primary')).click();
  const answer = (await find('bw-test-panel', '.outcome pre')).textContent;
  const block = (await find('bw-block-canvas', '.bw_tool')).getBBox();
  const buttonOf = (element) => deep(element, 'button').find((each) => each.offsetWidth > 0);
  // A unit that comes back to the page reads its progress again first.
  await until(
    () => [...group.children].every(buttonOf),
    () => 'a button in each element',
  );
  await frame();
  const strays = document.querySelectorAll(
    'body > :not(section, script), head > style[id], head > style[class]',
  );
  faults.push(...[...strays].map(({ outerHTML }) => `Left in the page: ${outerHTML.slice(0, 80)}`));
  const looks = [...group.children].map((element) => {
    const button = buttonOf(element);
    const { color, font, letterSpacing, textTransform } = getComputedStyle(
      deep(element, '.frame')[0],
    );
    return [
      element.localName,
      button.offsetWidth,
      button.offsetHeight,
      color,
      font,
      letterSpacing,
      textTransform,
    ];
  });
  return { answer, block: [block.width, block.height].map(Math.round), looks };
}

/** Starts counting the listeners on what outlives an element. */
function countListeners() {
  const live = new Set();
  for (const target of [window, document, document.body]) {
    const { addEventListener: on, removeEventListener: off } = target;
    target.addEventListener = (type, listener, options) => {
      const entry = { target, type, listener };
      if (!options?.once && !options?.signal?.aborted) live.add(entry);
      options?.signal?.addEventListener('abort', () => live.delete(entry));
      on.call(target, type, listener, options);
    };
    target.removeEventListener = (type, listener, options) => {
      for (const entry of live) {
        if (entry.target === target && entry.type === type && entry.listener === listener)
          live.delete(entry);
      }
      off.call(target, type, listener, options);
    };
  }
  return () => [...live].map(({ type }) => type).sort();
}

const SCENARIOS = {
  plain: async () => use(await ready(add())),
  async twice() {
    const [first, second] = await Promise.all([ready(add()), ready(add())]);
    await use(first);
    return use(second);
  },
  async hidden() {
    const group = await ready(add({ hidden: true }));
    group.hidden = false;
    return use(group);
  },
  async moved() {
    const group = await ready(add());
    document.body.prepend(group);
    group.remove();
    await pause(50);
    document.body.append(group);
    await frame();
    return use(group);
  },
  async churn() {
    const listeners = countListeners();
    const gone = [];
    const round = async (whole) => {
      const group = add();
      // Most go while they are still loading, which is the harder case.
      await (whole ? use(await ready(group)) : frame());
      gone.push(...[...group.children].map((each) => new WeakRef(each)));
      group.remove();
      await pause(0);
    };
    await round(true);
    const before = listeners();
    const rounds = Number(document.body.dataset.rounds);
    for (let turn = 1; turn < rounds; turn++) await round((turn + 1) % (rounds / 5) === 0);
    await pause(1000);
    if (listeners().length > before.length) faults.push(`Listeners were left: ${listeners()}`);
    const outcome = await use(await ready(add()));
    // Only Chromium lets a page ask for a collection. A library may hold on to its last user.
    const alive = () => gone.flatMap((each) => each.deref()?.localName ?? []);
    const tooMany = () =>
      Object.keys(WIDGETS).some((tag) => alive().filter((each) => each === tag).length > 2);
    for (let tries = 0; window.gc && tooMany(); tries++) {
      if (tries === 10) return void faults.push(`Still in memory: ${alive()}`);
      await pause(500);
      await window.gc({ type: 'major', execution: 'async' });
    }
    return outcome;
  },
};

const outcome = await SCENARIOS[document.body.dataset.scenario ?? 'plain']().catch(
  (thrown) => void faults.push(thrown.message),
);
const outside = performance
  .getEntriesByType('resource')
  .filter(({ name }) => /^http/.test(name) && new URL(name).hostname !== '127.0.0.1');
faults.push(...outside.map(({ name }) => `A request went to ${name}`));
top.postMessage({ guest: JSON.stringify({ outcome, faults }) }, '*');
