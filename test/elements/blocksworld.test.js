import { expect } from 'chai';
import {
  all,
  enter,
  expectAccessible,
  find,
  fired,
  mount,
  press,
  setMessages,
  textOf,
  until,
} from './support.js';

const PLAN = 'unstack(C, A) put_down(C) pick_up(B) stack(B, C) pick_up(A) stack(A, B)';

async function world(attributes = 'scenario="basic-2"') {
  const [element] = await mount(`<bw-blocksworld ${attributes}></bw-blocksworld>`);
  await fired(element, 'bw-ready');
  return element;
}

const urlOf = (text) => URL.createObjectURL(new Blob([text]));
const stacksOf = (element) =>
  element.episode.world.state.stacks.map((stack) => stack.join('')).join('|');
const changes = (element) => element.events.filter(({ type }) => type === 'bw-change').length;
const says = (element, text) => find(element, '.status', text);
const choose = (element, column) =>
  all(element, '.column')[column].dispatchEvent(new MouseEvent('click', { bubbles: true }));

describe('bw-blocksworld', () => {
  it('is solved by choosing stacks, and counts actions against the best', async () => {
    const element = await world();
    await says(element, '0 actions · best 6');
    expect(changes(element)).to.equal(0);
    for (const column of [1, 1, 0, 2, 1, 2, 0, 2]) choose(element, column);
    await says(element, 'Goal reached, with 2 actions more than the best.');
    expect(await element.score()).to.include({ solved: true, actions: 8, optimum: 6 });
    expect(changes(element)).to.equal(1);
    await press(element, 'Undo');
    await says(element, '7 actions');
    await press(element, 'Start again');
    expect(stacksOf(element)).to.equal('AC|B|');
  });

  it('explains a refusal, and gives hints', async () => {
    const element = await world('scenario="block-size-1"');
    choose(element, 1);
    choose(element, 0);
    await says(element, 'Cannot stack C on A: the block beneath would be narrower.');
    await press(element, 'Hint');
    await says(element, 'Hint: put down C.');
    expect(all(element, '.hinted').map(({ dataset }) => dataset.column)).to.deep.equal(['1']);
    element.scenario = 'impossible-3';
    await says(element, 'no plan exists');
    await press(element, 'Hint');
    await says(element, 'The goal needs 3 stacks');
  });

  it('changes scenario from the picker, which can be undone', async () => {
    const element = await world();
    choose(element, 0);
    enter(await find(element, 'select'), 'detours-1');
    expect(stacksOf(element)).to.equal('AX|BY|');
    element.undo();
    await element.updateComplete;
    expect([element.episode.world.holding, all(element, 'select')[0].value]).to.deep.equal([
      'C',
      'basic-2',
    ]);
    const restore = element.checkpoint();
    choose(element, 2);
    restore();
    expect(element.episode.world.holding).to.equal('C');
  });

  it('plays and scrubs a plan without touching the episode', async () => {
    const element = await world();
    await press(element, 'Plan');
    enter(await find(element, 'textarea'), 'unstack(C, A)\npick_up(B)');
    await says(element, 'Step 2: Cannot pick_up(B)');
    await expectAccessible(element);
    enter(await find(element, 'textarea'), PLAN);
    await find(element, '.scrubber', '0 / 6');
    enter(await find(element, '[type=range]'), '5');
    await find(element, '#description', 'The robot holds A.');
    await press(element, 'Play');
    await says(element, 'The plan reaches the goal in 6 actions.');
    expect(element.episode.events).to.deep.equal([]);
    await press(element, 'Best plan');
    await until(() => element.episode.events.length);
    expect(element.episode.score().hints).to.equal(1);
  });

  it('describes itself, and has no hidden name anywhere in the world’s picture or text', async () => {
    const element = await world('scenario="partial-1"');
    const part = await find(element, '.world');
    expect(textOf(part)).to.contain(
      'Position 1, from the bottom: a hidden block, E, T. Position 2 is empty.',
    );
    expect(part.innerHTML).not.to.match(/\bN\b/);
    expect(all(element, '[role=img]')[0].ariaLabel).to.equal(
      'On the ground, from the bottom: N, T, E.',
    );
    await expectAccessible(element);
    element.theme = 'dark';
    await element.updateComplete;
    await expectAccessible(element);
  });

  it('is a form value that can be saved and restored', async () => {
    const [form] = await mount(
      '<form><bw-blocksworld name="w" scenario="basic-2" locked no-hints></bw-blocksworld></form>',
    );
    const element = form.firstChild;
    await fired(element, 'bw-ready');
    expect(all(element, 'select, [aria-label=Hint]')).to.deep.equal([]);
    choose(element, 0);
    await fired(element, 'bw-change');
    const saved = JSON.parse(new FormData(form).get('w'));
    expect(saved)
      .to.deep.equal(element.state)
      .and.include({ format: 'blockwright-blocksworld', version: 1 });

    const copy = Object.assign(document.createElement('bw-blocksworld'), {
      scenario: 'basic-1',
      state: saved,
    });
    form.append(copy);
    await find(copy, '#description', 'The robot holds C.');
    form.reset();
    await until(() => JSON.parse(new FormData(form).get('w')).events.length === 0);
    element.state = { ...saved, version: 2 };
    await find(element, '[role=alert]', 'newer Blockwright');
    expect([stacksOf(element), changes(element)]).to.deep.equal(['AC|B|', 1]);
  });

  it('loads PDDL, shows names as text, and says where a file is wrong', async () => {
    const pddl =
      '(define (problem p) (:objects <b> y)\n(:init (on <b> y) (ontable y)) (:goal (on y <b>)))';
    const element = await world(`src="${urlOf(pddl)}"`);
    await says(element, 'best 4');
    await find(element, 'text', '<b>');
    element.src = urlOf(pddl.replace('(ontable y)', '(ontable z)'));
    expect((await fired(element, 'bw-error')).detail.diagnostics[0]).to.include({
      code: 'unknown-block',
      line: 2,
    });
    await find(element, '[role=alert]', 'Line 2: There is no block “z”');
    expect(stacksOf(element)).to.equal('y<b>');
  });

  it('takes its texts from the message table', async () => {
    setMessages(
      { 'blocksworld.goal': 'Ziel', 'blocksworld.scenario.basic-1': 'Erster Turm' },
      { lang: 'de' },
    );
    const element = await world('lang="de"');
    await find(element, '.caption', 'Ziel');
    await find(element, 'option', 'Erster Turm');
  });

  it('stops its work when it is removed', async () => {
    const element = await world();
    element.play(PLAN);
    await find(element, 'button', 'Pause');
    const parent = element.parentNode;
    element.remove();
    await Promise.resolve();
    parent.append(element);
    await find(element, 'button', 'Play');
    await says(element, 'best 6');
  });
});
