import type { MonitorJson } from '../archive/project-json.js';
import type { Project } from '../compile/project.js';
import type { Problems } from '../problems.js';
import { flowRules } from './flow.js';
import { nameRules } from './names.js';
import { Survey } from './survey.js';
import { valueRules } from './values.js';

const RULES = [...flowRules, ...nameRules, ...valueRules];

/** Adds warnings of likely mistakes. None of them stops a build. */
export function lint(project: Project, monitors: MonitorJson[], problems: Problems): void {
  const survey = new Survey(project, monitors, problems);
  for (const { code, needsWholeProject, check } of RULES) {
    if (needsWholeProject && problems.errors > 0) continue;
    check(survey, (at, message) => problems.warn(at, code, message));
  }
}
