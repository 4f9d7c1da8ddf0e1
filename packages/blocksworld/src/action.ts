export type Action =
  | { action: 'pick_up' | 'put_down'; block: string }
  | { action: 'stack' | 'unstack'; block1: string; block2: string };

export type ActionName = Action['action'];

export const arityOf = (name: ActionName) => (name === 'stack' || name === 'unstack' ? 2 : 1);

/** The block that moves, then the one beneath it, if any. */
export function operandsOf(action: Action): [string] | [string, string] {
  return 'block' in action ? [action.block] : [action.block1, action.block2];
}

export function actionOf(action: ActionName, [block, block2]: readonly string[]): Action {
  return action === 'stack' || action === 'unstack'
    ? { action, block1: block!, block2: block2! }
    : { action, block: block! };
}

export const isLift = ({ action }: Action) => action === 'pick_up' || action === 'unstack';

/** The action that takes `block` off `below`, or off the ground. */
export function lift(block: string, below?: string): Action {
  return below === undefined ? actionOf('pick_up', [block]) : actionOf('unstack', [block, below]);
}

/** The action that sets `block` on `below`, or on the ground. */
export function place(block: string, below?: string): Action {
  return below === undefined ? actionOf('put_down', [block]) : actionOf('stack', [block, below]);
}

/** Such as `stack(A, B)`. `parsePlan` reads it back, whatever the names. */
export function formatAction(action: Action): string {
  const quoted = (name: string) => (/^[\p{L}\p{N}_-]+$/u.test(name) ? name : JSON.stringify(name));
  return `${action.action}(${operandsOf(action).map(quoted).join(', ')})`;
}
