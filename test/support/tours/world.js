async function blocksworld(tour) {
  const page = await tour.open('<bw-blocksworld storage-key="zz"></bw-blocksworld>');
  const type = async (keys) => {
    await page.locator('.column').first().focus();
    for (const key of keys) await page.keyboard.press(key);
  };
  await tour.sees('blocksworld.rule.base');
  await tour.stop('loaded');
  await tour.press('blocksworld.hint');
  await tour.sees('blocksworld.hintNext');
  await tour.stop('a hint');
  await type('z');
  await tour.stop('no such block');
  await type('atca');
  await tour.stop('a refusal');

  await tour.press('blocksworld.plan');
  for (const plan of ['', 'zz', 'pick_up(A)\npick_up(C)', 'pick_up(A)']) {
    await page.locator('.playback textarea').fill(plan);
    await tour.stop(`the plan “${plan.replace('\n', ' ')}”`);
  }
  await tour.press('blocksworld.bestPlan');
  await tour.stop('the best plan');

  for (const scenario of ['block-size-2', 'partial-1', 'impossible-1', 'impossible-4']) {
    await page.locator('[part=picker]').selectOption(scenario);
    await tour.stop(scenario);
    await tour.press('blocksworld.hint');
    await tour.sees(`blocksworld.${/^imp/.test(scenario) ? 'hintImpossible' : 'hintNext'}`);
    await tour.stop(`a hint in ${scenario}`);
  }
  for (const [name, text] of Object.entries({ 'zz.pddl': '(zz', 'zz.json': '{"zz": 1' })) {
    await tour.pick(name, text, () => tour.press('blocksworld.open'));
    await tour.visitFailure(name);
  }
  await tour.set('bw-blocksworld', { scenario: 'zzabsent' });
  await tour.visitFailure('no such scenario');
  await tour.visitSources('bw-blocksworld', 'pddl');
  await tour.set('bw-blocksworld', { value: '' });
  await tour.sees('blocksworld.stopped');
  await tour.stop('empty');
  await tour.click('.empty button');
  await tour.stop('a random world');
}

export const WORLD_TOURS = { 'bw-blocksworld': blocksworld };
