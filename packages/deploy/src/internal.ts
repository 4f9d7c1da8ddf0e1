/* What the studio shares with this package, as `#deploy`. Users cannot import it. */
export { REFUSALS, STAGES } from './messages.js';
export { spaceNameIn, suggestSpaceName } from './space.js';
