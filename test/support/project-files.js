import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readProject, writeProject } from 'blockwright/program';
import { root } from '../../scripts/run.js';
import { temporaryFolder } from './cli.js';

export const SHOWCASE = join(root, 'stories/showcase.json');
export const showcase = readProject(readFileSync(SHOWCASE)).project;

/** Saves a project, or any text, in a folder that is removed when the test `t` ends. */
export function saved(t, content, name = 'project.json') {
  const file = join(temporaryFolder(t), name);
  writeFileSync(file, typeof content === 'string' ? content : writeProject(content));
  return file;
}
