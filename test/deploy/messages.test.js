import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Deployer } from 'blockwright/deploy';
import { standInHub, TOKEN } from '../support/hub.js';
import { messageChecker } from '../support/messages.js';

const { check } = messageChecker();
const files = { 'app.py': '' };

test('each state of a deployment is a message, under its stage', async (t) => {
  const hub = await standInHub(t);
  const deployer = new Deployer({ token: TOKEN, hubUrl: hub.url, pollMs: 1 });
  const states = [];
  deployer.subscribe(() => states.push(deployer.deployment));
  await deployer.deploy({ space: 'greeter', files });
  await deployer.follow();
  assert.equal(states.length, 4);
  for (const state of states) {
    assert.equal(state.key, `deploy.${state.stage}`);
    check(state, 'learner/greeter');
  }
});

test('a refusal is a message, under its code', async (t) => {
  const { url } = await standInHub(t);
  const cases = [
    ['no-token', { hubUrl: url }, 'greeter'],
    ['bad-token', { hubUrl: url, token: 'wrong' }, 'greeter'],
    ['bad-name', { hubUrl: url, token: TOKEN }, 'greeter!'],
    ['bad-address', { hubUrl: 'greeter', token: TOKEN }, 'greeter'],
  ];
  for (const [code, options, space] of cases) {
    const thrown = await new Deployer(options).deploy({ space, files }).catch((error) => error);
    assert.deepEqual([thrown.code, thrown.key], [code, `deploy.${code}`]);
    check(thrown, `greeter ${url}`);
  }
});
