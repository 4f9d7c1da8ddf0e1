import { own } from '#base';
import type { BlockJson, Scalar, TargetJson } from '../archive/project-json.js';
import type { Procedure } from '../text/model.js';
import { inputCodes } from '../text/procedures.js';

export interface Signature extends Procedure {
  inputs: string[];
  ids: string[];
  /** What an input holds when a use of the block leaves it out. */
  defaults: Scalar[];
}

/** Reads one of the lists that a mutation holds as JSON in a string. */
export function listIn(json: string | undefined): Scalar[] {
  try {
    const list: unknown = JSON.parse(json ?? '[]');
    return Array.isArray(list) ? list.map((item) => (typeof item === 'object' ? '' : item)) : [];
  } catch {
    return [];
  }
}

export function prototypeOf({ blocks }: TargetJson, definition: BlockJson): BlockJson | undefined {
  const id = definition.inputs.custom_block?.[1];
  const prototype = typeof id === 'string' ? own(blocks, id) : undefined;
  return Array.isArray(prototype) ? undefined : prototype;
}

/** A definition's signature, unless it is one that `define` cannot write. */
export function signatureOf(prototype: BlockJson | undefined): Signature | undefined {
  const {
    proccode: code,
    argumentids,
    argumentnames,
    argumentdefaults,
    warp,
  } = prototype?.mutation ?? {};
  if (code === undefined || prototype!.opcode !== 'procedures_prototype') return undefined;
  const [ids, inputs] = [listIn(argumentids).map(String), listIn(argumentnames).map(String)];
  const count = inputCodes(code).length;
  if (ids.length !== count || inputs.length !== count) return undefined;
  return {
    code,
    inputs,
    ids,
    defaults: listIn(argumentdefaults),
    warp: warp === true || warp === 'true',
  };
}
