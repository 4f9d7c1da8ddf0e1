/* The report's script, which is copied into it and so can import nothing. Text is only set as text. */
import type { Line, Replay } from './replay.js';

const STEP_MS = 700;
/** In the picture's own units. A column is 100 wide. */
const BLOCK = { width: 84, height: 44 };
const HUES = [25, 245, 95, 310, 160, 60, 215, 350, 128, 280];

const find = <Found extends Element = HTMLElement>(selector: string) =>
  document.querySelector<Found>(selector)!;
const dialog = find<HTMLDialogElement>('dialog');
const picture = find<SVGSVGElement>('#world');
const scrubber = find<HTMLInputElement>('#step');
const [player, transcript] = [find('#play'), find('#transcript')];
let timer: ReturnType<typeof setInterval> | undefined;
let show: (step: number) => void;

function add(parent: Element, tag: string, attributes: Record<string, unknown> = {}, text = '') {
  const child = document.createElementNS(parent.namespaceURI, tag) as HTMLElement;
  for (const [name, value] of Object.entries(attributes)) child.setAttribute(name, String(value));
  child.textContent = text;
  return parent.appendChild(child);
}

/** The world once the arm has been to these columns. */
function stateAfter(replay: Replay, columns: (number | undefined)[]) {
  const stacks = replay.stacks.map((stack) => [...stack]);
  let [held, arm, tallest] = [replay.holding, 0, Math.max(1, ...stacks.map((it) => it.length))];
  for (const column of columns) {
    if (column === undefined) continue;
    const stack = (stacks[(arm = column)] ??= []);
    if (held === null) held = stack.pop()!;
    else [tallest, held] = [Math.max(tallest, stack.push(held)), null];
  }
  return { stacks, held, arm, tallest };
}

/** Draws the ground and the blocks, and gives the way to put them as they are at a step. */
function drawWorld(replay: Replay, columns: (number | undefined)[]) {
  const { stacks: all, tallest } = stateAfter(replay, columns);
  const ground = (tallest + 2) * BLOCK.height;
  const widest = Math.max(...replay.widths.map(([, width]) => width));
  picture.replaceChildren();
  picture.setAttribute('viewBox', `0 0 ${all.length * 100} ${ground + 32}`);
  picture.style.maxWidth = `${all.length * 120}px`;
  all.forEach((_, at) => {
    add(picture, 'rect', { class: 'ground', x: at * 100 + 4, y: ground, width: 92, height: 5 });
    add(picture, 'text', { class: 'place', x: at * 100 + 50, y: ground + 20 }, String(at + 1));
  });
  const hand = add(picture, 'path', { class: 'arm', d: 'M0 0v16M-20 16h40' });
  const blocks = new Map(
    replay.widths.map(([name, size], index) => {
      const block = add(picture, 'g');
      const [width, height] = [Math.max(16, (BLOCK.width * size) / widest), BLOCK.height - 2];
      block.style.setProperty('--hue', String(HUES[index % HUES.length]));
      add(block, 'title', {}, name);
      add(block, 'rect', { x: -width / 2, width, height, rx: 6 });
      add(block, 'text', { y: height / 2 }, name.length > 7 ? `${name.slice(0, 6)}…` : name);
      return [name, block];
    }),
  );
  const put = (part: HTMLElement, column: number, y: number, isHidden = false) => {
    part.style.transform = `translate(${column * 100 + 50}px, ${y}px)`;
    part.classList.toggle('unseen', isHidden);
  };
  return (step: number) => {
    const { stacks, held, arm } = stateAfter(replay, columns.slice(0, step));
    put(hand, arm, 0);
    if (held !== null) put(blocks.get(held)!, arm, 19);
    stacks.forEach((stack, column) =>
      stack.forEach((name, level) => {
        const isHidden = replay.hidesNames && level < stack.length - 2;
        put(blocks.get(name)!, column, ground - (level + 1) * BLOCK.height, isHidden);
      }),
    );
  };
}

/** Gives the items that are steps. */
function writeTranscript(lines: Line[]): HTMLElement[] {
  const steps: HTMLElement[] = [];
  transcript.replaceChildren();
  for (const { kind, text, result, isError } of lines) {
    const item = add(transcript, 'li', { class: kind });
    if (kind === 'step') {
      const step = steps.push(item);
      const button = add(item, 'button', { class: isError ? 'refused' : '' });
      add(button, 'code', {}, text);
      if (result) add(button, 'span', {}, result);
      button.onclick = () => seek(step);
    } else if (kind === 'text') add(item, 'p', {}, text);
    else {
      const details = add(item, 'details');
      add(details, 'summary', {}, transcript.dataset[kind]);
      add(details, 'p', {}, text);
    }
  }
  return steps;
}

function setPlaying(isPlaying: boolean): void {
  clearInterval(timer);
  timer = undefined;
  player.textContent = player.dataset[isPlaying ? 'pause' : 'play']!;
  if (!isPlaying) return;
  if (scrubber.value === scrubber.max) show(0);
  timer = setInterval(() => {
    show(scrubber.valueAsNumber + 1);
    if (scrubber.value === scrubber.max) setPlaying(false);
  }, STEP_MS);
}

function seek(step: number): void {
  setPlaying(false);
  show(step);
}

function open(replay: Replay): void {
  for (const key of ['title', 'note', 'goal'] as const) find(`#${key}`).textContent = replay[key];
  find('#unseen').hidden = !replay.hidesNames;
  const columns = replay.lines.filter(({ kind }) => kind === 'step').map(({ column }) => column);
  const [arrange, steps] = [drawWorld(replay, columns), writeTranscript(replay.lines)];
  scrubber.max = String(steps.length);
  find('.controls').hidden = steps.length === 0;
  show = (wanted) => {
    scrubber.valueAsNumber = wanted;
    const step = scrubber.valueAsNumber;
    arrange(step);
    find('output').textContent = `${step} / ${steps.length}`;
    steps.forEach((item, at) => (item.ariaCurrent = at + 1 === step ? 'step' : null));
    (steps[step - 1] ?? transcript.firstElementChild)?.scrollIntoView({ block: 'nearest' });
  };
  dialog.showModal();
  seek(0);
}

find('#attempts').onclick = ({ target }) => {
  const id = (target as Element).closest<HTMLElement>('[data-replay]')?.dataset.replay;
  if (id) open(JSON.parse(find(`#replay-${id}`).textContent!));
};
player.onclick = () => setPlaying(timer === undefined);
scrubber.oninput = () => seek(scrubber.valueAsNumber);
find('#back').onclick = () => seek(scrubber.valueAsNumber - 1);
find('#forward').onclick = () => seek(scrubber.valueAsNumber + 1);
find('#close').onclick = () => dialog.close();
dialog.onclose = () => setPlaying(false);
