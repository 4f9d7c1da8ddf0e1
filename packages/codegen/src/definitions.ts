import {
  allows,
  escapeText,
  fieldOf,
  isTypeDefinition,
  nameOf,
  outputsOf,
  parametersOf,
  settingsOf,
  URI_VARIABLE,
} from '#program';
import type { Block, Output, Parameter } from 'blockwright/program';
import { annotation, defaultCode, keyword, withDefault } from './annotations.js';
import { settingArguments } from './client.js';
import { brackets, INDENT, literal, type Code } from './layout.js';
import { isIdentifier } from './names.js';
import { writeClass } from './records.js';
import { call } from './syntax.js';
import type { Writer } from './writer.js';

/** Clients learn a parameter's description, and a name that Python cannot spell, from `Field`. */
function parameterCode(parameter: Parameter, name: string, py: Writer): Code {
  const advertised = py.definition.type === 'tool' || py.definition.type === 'prompt';
  const notes = [
    ...(name === parameter.name ? [] : [keyword('validation_alias', parameter.name)]),
    ...(parameter.description ? [keyword('description', parameter.description)] : []),
  ];
  const type = annotation(withDefault(parameter), py, advertised ? notes : []);
  return [
    name,
    ': ',
    type,
    parameter.default === undefined ? '' : [' = ', defaultCode(parameter, py)],
  ];
}

/** Writes the class that several outputs need, and gives the return annotation. */
function resultType(py: Writer): Code {
  const { definition } = py;
  const outputs = outputsOf(definition);
  if (outputs.length < 2) return outputs[0] ? annotation(outputs[0], py) : 'None';
  const words = py.scope.name.replace(/(?:^|_+)(.?)/gu, (_, letter: string) =>
    letter.toUpperCase(),
  );
  const name = (py.resultClass = py.module.names.claim(`${words}Result`));
  if (outputs.every((output) => isIdentifier(output.name))) {
    py.line(definition, `class ${name}(${py.use('TypedDict')}):`);
    for (const output of outputs)
      py.line(definition, `${INDENT}${output.name}: `, annotation(output, py));
  } else {
    const members = outputs.map((output) => [literal(output.name), ': ', annotation(output, py)]);
    py.line(
      definition,
      `${name} = `,
      call(py.use('TypedDict'), literal(name), brackets('{}', members)).code,
    );
  }
  py.raw(definition, ['', '']);
  return name;
}

function decoratorArguments({ definition, scope }: Writer): Code[] {
  const named = scope.name === nameOf(definition) ? [] : [keyword('name', nameOf(definition))];
  if (definition.type === 'resource') {
    const uri = fieldOf(definition, 'uri').replace(
      URI_VARIABLE,
      (_, name: string) => `{${scope.variables.get(name)}}`,
    );
    const mimeType = fieldOf(definition, 'mimeType');
    return [
      literal(uri),
      ...named,
      ...(mimeType === 'text/plain' ? [] : [keyword('mime_type', mimeType)]),
    ];
  }
  if (definition.type === 'prompt') return named;
  const outputs = outputsOf(definition);
  const shapeless = outputs.length < 2 && (!outputs[0] || allows(outputs[0], 'any'));
  return shapeless ? [...named, 'structured_output=False'] : named;
}

/** Text between triple quotes. */
export function docstring(text: string): string[] {
  const escape = (line: string) => escapeText(line).replace(/"(?=")|(?<=")"/g, '\\"');
  const lines = text.split(/\r\n?|\n/).map(escape);
  if (lines.length === 1) return [`"""${lines[0]!.replace(/(?<!\\)((?:\\\\)*)"$/, '$1\\"')}"""`];
  return [`"""${lines[0]}`, ...lines.slice(1), '"""'];
}

/** The description, then what the signature does not already say. */
export function documentation(definition: Block, parameterNames: readonly string[]): string {
  const section = (title: string, entries: readonly Output[], names: readonly string[]) => {
    const lines = entries.map(
      ({ description }, index) => INDENT + names[index] + (description ? `: ${description}` : ''),
    );
    return [title, ...lines].join('\n');
  };
  const [parameters, outputs] = [parametersOf(definition), outputsOf(definition)];
  const describesInputs =
    definition.type === 'function' && parameters.some(({ description }) => description);
  const describesOutputs =
    outputs.some(({ description }) => description) ||
    (outputs.length === 1 && outputs[0]!.name !== 'result');
  const parts = [
    fieldOf(definition, 'description').trim(),
    describesInputs && section('Args:', parameters, parameterNames),
    describesOutputs &&
      section(
        'Returns:',
        outputs,
        outputs.map(({ name }) => name),
      ),
  ];
  return parts.filter(Boolean).join('\n\n').trimEnd();
}

/** Writes a tool, resource, prompt or function, or the lines that run when the server starts. */
export function writeDefinition(py: Writer): void {
  const { definition, scope } = py;
  py.block(definition, () => {
    if (definition.type === 'start') return py.statements(definition, 'body');
    if (isTypeDefinition(definition)) {
      const about = fieldOf(definition, 'description').trim();
      return writeClass(py, about ? docstring(about) : []);
    }
    const returns = resultType(py);
    const parameters = parametersOf(definition).flatMap((parameter, index) => [
      ...(index === scope.firstByName ? ['*'] : []),
      parameterCode(parameter, scope.parameterNames[index]!, py),
    ]);
    const { waiting } = py.module;
    // The SDK would list a resource that has any input as a template.
    const asksForContext = definition.type === 'resource' && parameters.length === 0;
    const context = waiting.talks(definition) && py.use('ctx');
    if (context && !asksForContext) parameters.unshift([context, ': ', py.use('Context')]);
    const def = `${waiting.waits(definition) ? 'async ' : ''}def ${scope.name}`;
    if (definition.type !== 'function') {
      const first = py.lines.length;
      py.line(
        definition,
        call(`@mcp.${definition.type}`, ...decoratorArguments(py), ...settingArguments(py)).code,
      );
      for (const { id } of settingsOf(definition).values())
        py.spans.push([id, py.lines[first]!, py.lines.at(-1)!]);
    }
    py.line(definition, call(def, ...parameters).code, ' -> ', returns, ':');
    py.body(definition, 'body', () => {
      const text = documentation(definition, scope.parameterNames);
      if (text) py.raw(definition, docstring(text));
      if (scope.globals.length > 0) py.line(definition, `global ${scope.globals.join(', ')}`);
      if (context && asksForContext) py.line(definition, `${context} = mcp.get_context()`);
      // The SDK hands over the parts of an address still percent-encoded.
      const encoded = definition.type === 'resource' ? scope.parameterNames : [];
      for (const name of encoded) py.line(definition, `${name} = ${py.use('unquote')}(${name})`);
    });
  });
}
