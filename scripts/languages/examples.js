// The texts inside the examples, which a studio translates as it opens one.
import { defineMessages, hashOf } from '#base';
import { projectOf, PYTHON_EXAMPLES } from '#codegen/examples';
import { EXAMPLES } from 'blockwright/program/examples';
import { EXAMPLES as SCRATCH_EXAMPLES } from 'blockwright/scratch/examples';
import { rewordProject, rewordScratch } from '../../dist/elements/src/studios/example-words.js';

function define(scope, reword, examples) {
  const table = {};
  for (const example of examples) reword(example, (text) => (table[hashOf(text)] = text));
  defineMessages(scope, table);
}

define('examples.inside', rewordProject, [
  ...Object.values(EXAMPLES).map(({ project }) => project),
  ...Object.values(PYTHON_EXAMPLES).map(projectOf),
]);
define(
  'scratch-examples.inside',
  rewordScratch,
  Object.values(SCRATCH_EXAMPLES).map(({ files }) => files),
);
