import type { Message } from '#base';
import type { MonitorJson } from '../archive/project-json.js';
import type { Project } from '../compile/project.js';
import type { Place, Problems } from '../problems.js';
import type { Grammar } from '../text/grammar.js';
import { flowRules } from './flow.js';
import { nameRules } from './names.js';
import { Survey, type Rule } from './survey.js';
import { valueRules } from './values.js';

const RULES = [...flowRules, ...nameRules, ...valueRules];

/** Adds warnings of likely mistakes. None of them stops a build. */
export function lint(
  project: Project,
  monitors: MonitorJson[],
  problems: Problems,
  grammar: Grammar,
): void {
  for (const step of lintSteps(project, monitors, problems, grammar)) step();
}

/** The same work in small steps, between which a page can do other things. */
export function lintSteps(
  project: Project,
  monitors: MonitorJson[],
  problems: Problems,
  grammar: Grammar,
) {
  const survey = new Survey(project, monitors, problems, grammar);
  const stepsOf = ({ code, needsWholeProject, check, checkTarget }: Rule) => {
    const warn = (at: Place, message: Message) => problems.warn(at, code, message);
    if (checkTarget) return project.targets.map((each) => () => checkTarget(survey, each, warn));
    return () => (needsWholeProject && problems.errors > 0 ? undefined : check!(survey, warn));
  };
  return [...project.targets.map((target) => () => survey.add(target)), ...RULES.flatMap(stepsOf)];
}
