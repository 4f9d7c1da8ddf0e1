import { VARIABLES } from './menus.js';
import { apart, boolean, field, integer, named, number, reporter, stack, text } from './spec.js';

const VARIABLE = field(VARIABLES);
const LIST = field(named('list', 'my list'));
const ITEM = text('thing');
const INDEX = { ...integer(1), words: ['last', 'all', 'random', 'any'] };

// A reporter whose wording is a lone `_` is written as a name.

export const variables = [
  reporter('data_variable', '_', { VARIABLE }),
  apart(stack('data_setvariableto', 'set _ to _', { VARIABLE, VALUE: text(0) })),
  stack('data_changevariableby', 'change _ by _', { VARIABLE, VALUE: number(1) }),
  stack('data_showvariable', 'show variable _', { VARIABLE }),
  stack('data_hidevariable', 'hide variable _', { VARIABLE }),
];

export const list = [
  reporter('data_listcontents', '_', { LIST }),
  apart(stack('data_addtolist', 'add _ to _', { ITEM, LIST })),
  apart(stack('data_deleteoflist', 'delete _ of _', { INDEX, LIST })),
  stack('data_deletealloflist', 'delete all of _', { LIST }),
  stack('data_insertatlist', 'insert _ at _ of _', { ITEM, INDEX, LIST }),
  stack('data_replaceitemoflist', 'replace item _ of _ with _', { INDEX, LIST, ITEM }),
  apart(reporter('data_itemoflist', 'item _ of _', { INDEX, LIST })),
  reporter('data_itemnumoflist', 'item # of _ in _', { ITEM, LIST }),
  reporter('data_lengthoflist', 'length of _', { LIST }),
  boolean('data_listcontainsitem', '_ contains _?', { LIST, ITEM }),
  apart(stack('data_showlist', 'show list _', { LIST })),
  stack('data_hidelist', 'hide list _', { LIST }),
];
