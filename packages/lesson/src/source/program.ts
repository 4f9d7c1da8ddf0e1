import { CATALOGUE } from '#program';
import { readProject, writeProject } from 'blockwright/program';
import { MAX_FILE_BYTES } from '../model.js';
import { addAll, type Material } from './material.js';

export const material: Material = {
  types: Object.keys(CATALOGUE),

  async starter({ starter }, reader, at) {
    const file = await reader.read(starter, MAX_FILE_BYTES, at);
    if (!file) return undefined;
    const { project, diagnostics } = readProject(file.content);
    addAll(reader.problems, diagnostics, file.path);
    return project && { starter: writeProject(project, { compact: true }) };
  },
};
