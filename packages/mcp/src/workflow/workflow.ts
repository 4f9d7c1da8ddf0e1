import type { JsonObject } from '#base';
import type { $ZodType, input, output } from 'zod/v4/core';
import { checkWorkflow } from './check.js';
import type { Step, Workflow, WorkflowSettings } from './model.js';

type Made<Item, Result> = [Item] extends [never] ? Result : Result[];

/** The state once a step has had its turn. */
type After<State, Id extends string, Item, Result, When> = [Id] extends [never]
  ? State
  : State &
      ([When] extends [never]
        ? Record<Id, Made<Item, Result>>
        : Partial<Record<Id, Made<Item, Result>>>);

/** The output of the last step that runs. */
type Last<Steps> = Steps extends [
  ...infer Earlier,
  [infer Id, infer Item, infer Result, infer When],
]
  ? [Id] extends [never]
    ? Last<Earlier>
    : Made<Item, Result> | ([When] extends [never] ? never : Last<Earlier>)
  : undefined;

/**
 * Defines a workflow, and throws if the definition is faulty. Each step sees the types of the input
 * and of the steps before it. TypeScript can infer along a list only with parameters for each
 * place, so the outputs of steps after the twelfth are `unknown`.
 *
 * @example
 * export default workflow({
 *   name: 'greeter',
 *   input: z.object({ name: z.string() }),
 *   trigger: { mcp: { tool: { name: 'greet' } } },
 *   steps: [{ id: 'greet', run: ({ input }) => ({ greeting: `Hello, ${input.name}` }) }],
 * });
 */
// prettier-ignore
export function workflow<
  Input extends $ZodType = $ZodType<JsonObject, JsonObject>,
  Output extends $ZodType = never,
  Id1 extends string = never, Item1 = never, Result1 = never, When1 = never,
  State1 = After<object, Id1, Item1, Result1, When1>,
  Id2 extends string = never, Item2 = never, Result2 = never, When2 = never,
  State2 = After<State1, Id2, Item2, Result2, When2>,
  Id3 extends string = never, Item3 = never, Result3 = never, When3 = never,
  State3 = After<State2, Id3, Item3, Result3, When3>,
  Id4 extends string = never, Item4 = never, Result4 = never, When4 = never,
  State4 = After<State3, Id4, Item4, Result4, When4>,
  Id5 extends string = never, Item5 = never, Result5 = never, When5 = never,
  State5 = After<State4, Id5, Item5, Result5, When5>,
  Id6 extends string = never, Item6 = never, Result6 = never, When6 = never,
  State6 = After<State5, Id6, Item6, Result6, When6>,
  Id7 extends string = never, Item7 = never, Result7 = never, When7 = never,
  State7 = After<State6, Id7, Item7, Result7, When7>,
  Id8 extends string = never, Item8 = never, Result8 = never, When8 = never,
  State8 = After<State7, Id8, Item8, Result8, When8>,
  Id9 extends string = never, Item9 = never, Result9 = never, When9 = never,
  State9 = After<State8, Id9, Item9, Result9, When9>,
  Id10 extends string = never, Item10 = never, Result10 = never, When10 = never,
  State10 = After<State9, Id10, Item10, Result10, When10>,
  Id11 extends string = never, Item11 = never, Result11 = never, When11 = never,
  State11 = After<State10, Id11, Item11, Result11, When11>,
  Id12 extends string = never, Item12 = never, Result12 = never, When12 = never,
  State12 = After<State11, Id12, Item12, Result12, When12>,
>(definition: WorkflowSettings & {
  input?: Input;
  output?: Output;
  steps: readonly [
    Step<output<Input>, object, Id1, Item1, Result1, When1>,
    Step<output<Input>, NoInfer<State1>, Id2, Item2, Result2, When2>?,
    Step<output<Input>, NoInfer<State2>, Id3, Item3, Result3, When3>?,
    Step<output<Input>, NoInfer<State3>, Id4, Item4, Result4, When4>?,
    Step<output<Input>, NoInfer<State4>, Id5, Item5, Result5, When5>?,
    Step<output<Input>, NoInfer<State5>, Id6, Item6, Result6, When6>?,
    Step<output<Input>, NoInfer<State6>, Id7, Item7, Result7, When7>?,
    Step<output<Input>, NoInfer<State7>, Id8, Item8, Result8, When8>?,
    Step<output<Input>, NoInfer<State8>, Id9, Item9, Result9, When9>?,
    Step<output<Input>, NoInfer<State9>, Id10, Item10, Result10, When10>?,
    Step<output<Input>, NoInfer<State10>, Id11, Item11, Result11, When11>?,
    Step<output<Input>, NoInfer<State11>, Id12, Item12, Result12, When12>?,
    ...Step<output<Input>, NoInfer<State12> & JsonObject>[],
  ];
}): Workflow<input<Input>, [Output] extends [never] ? Last<[
  [Id1, Item1, Result1, When1], [Id2, Item2, Result2, When2], [Id3, Item3, Result3, When3],
  [Id4, Item4, Result4, When4], [Id5, Item5, Result5, When5], [Id6, Item6, Result6, When6],
  [Id7, Item7, Result7, When7], [Id8, Item8, Result8, When8], [Id9, Item9, Result9, When9],
  [Id10, Item10, Result10, When10], [Id11, Item11, Result11, When11], [Id12, Item12, Result12, When12]
]> : output<Output>>;
/** For a list of steps that is put together as the program runs. */
export function workflow(definition: Workflow): Workflow;
export function workflow(definition: unknown): Workflow {
  return checkWorkflow(definition);
}
