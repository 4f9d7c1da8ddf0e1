/* Makes a workspace show a project, touching only what differs, so that focus and view stay. */
import { sameJson } from '#base';
import { bodyNames, functionsOf, isDefinition } from '#program';
import * as Blockly from 'blockly/core';
import type { Block, Note, Project } from 'blockwright/program';
import { mirrored } from '../../shared/blockly/mirror.js';
import type { ShapedBlock } from './blocks.js';
import { TextField } from './fields.js';
import {
  bodyName,
  shapeOf,
  socketsOf,
  typeOf,
  valuesOf,
  type Filled,
  type Surroundings,
} from './shape.js';

type State = Blockly.serialization.blocks.State;

/** A project with more blocks than this is drawn only near the view. */
export const MANY_BLOCKS = 300;

const DISABLED = Blockly.constants.MANUALLY_DISABLED;

/** A plain literal of a socket's own kind is drawn as typed into the socket. */
const isTypedIn = ({ child, literal }: Filled) =>
  child !== undefined &&
  child.type === literal?.type &&
  child.comment === undefined &&
  !child.disabled &&
  !child.collapsed;

/** A block in Blockly's own serial form, for the toolbox and for typed-in literals. */
export function stateOf(block: Block, around: Surroundings): State {
  const inputs: NonNullable<State['inputs']> = {};
  for (const socket of socketsOf(block)) {
    const { name, child, literal } = socket;
    const shadow = isTypedIn(socket) ? child : literal;
    inputs[name] = {
      ...(shadow && { shadow: stateOf(shadow, around) }),
      ...(child && child !== shadow && { block: stateOf(child, around) }),
    };
  }
  for (const [name, [first]] of Object.entries(block.bodies ?? {})) {
    if (first) inputs[bodyName(name)] = { block: stateOf(first, around) };
  }
  return {
    type: typeOf(block),
    id: block.id || undefined,
    extraState: shapeOf(block, around),
    fields: valuesOf(block, around),
    inputs,
  };
}

function setValues(target: Blockly.Block, block: Block, around: Surroundings): void {
  for (const [name, value] of Object.entries(valuesOf(block, around))) {
    const field = target.getField(name);
    const isOpen = field instanceof TextField && field.isOpen;
    if (field && !isOpen && field.getValue() !== value) field.setValue(value);
  }
}

/** Puts a block, or nothing, in a connection. What was there is left loose. */
function plug(connection: Blockly.Connection, child: Blockly.BlockSvg | undefined): void {
  const present = connection.targetBlock();
  if (present === (child ?? null)) return;
  if (present && !present.isShadow()) connection.disconnect();
  child?.unplug();
  if (child) connection.connect((child.outputConnection ?? child.previousConnection)!);
}

class Drawing {
  constructor(private readonly workspace: Blockly.WorkspaceSvg) {}

  /** Frees an id. The blocks that its owner held stay, since the project may still have them. */
  #evict(id: string): void {
    const owner = this.workspace.getBlockById(id);
    if (!owner) return;
    if (owner.isShadow()) return owner.outputConnection!.targetConnection!.setShadowState(null);
    for (const child of [...owner.getChildren(false)]) if (!child.isShadow()) child.unplug();
    owner.dispose();
  }

  /** The Blockly block for this one, without what it holds. */
  #obtain(block: Block, around: Surroundings): ShapedBlock {
    const shape = shapeOf(block, around);
    let target = this.workspace.getBlockById(block.id) as ShapedBlock | null;
    const fits = target?.shape?.unknown?.isValue === shape.unknown?.isValue;
    if (!target || target.isShadow() || target.type !== typeOf(block) || !fits) {
      this.#evict(block.id);
      target = this.workspace.newBlock(typeOf(block), block.id) as ShapedBlock;
      target.loadExtraState(shape);
      target.initSvg();
      void target.queueRender();
    } else if (!sameJson(target.shape, shape)) {
      target.setCollapsed(false);
      target.loadExtraState(shape);
    }
    setValues(target, block, around);
    if ((target.getCommentText() ?? undefined) !== block.comment) {
      target.setCommentText(block.comment ?? null);
    }
    if (target.hasDisabledReason(DISABLED) !== !!block.disabled) {
      target.setDisabledReason(!!block.disabled, DISABLED);
    }
    return target;
  }

  #fill(target: ShapedBlock, block: Block, around: Surroundings): void {
    for (const socket of socketsOf(block)) {
      const connection = target.getInput(socket.name)?.connection;
      if (connection) this.#socket(connection, socket, around);
    }
    for (const name of bodyNames(block)) {
      const connection = target.getInput(bodyName(name))?.connection;
      if (connection) this.run(block.bodies?.[name] ?? [], around, connection);
    }
    target.setCollapsed(!!block.collapsed);
  }

  #socket(connection: Blockly.Connection, socket: Filled, around: Surroundings): void {
    const { child, literal } = socket;
    const present = connection.targetBlock();
    const isThere = child !== undefined && present?.id === child.id;
    if (!child) {
      plug(connection, undefined);
      if (connection.targetBlock()) connection.setShadowState(null);
    } else if (isTypedIn(socket) && (!isThere || present.isShadow())) {
      if (isThere && present.type === typeOf(child)) return setValues(present, child, around);
      plug(connection, undefined);
      this.#evict(child.id);
      connection.setShadowState(stateOf(child, around));
    } else {
      const target = this.#obtain(child, around);
      plug(connection, target);
      if (literal && !connection.getShadowState()) {
        connection.setShadowState(stateOf(literal, around));
      }
      this.#fill(target, child, around);
    }
  }

  /** Draws blocks one under another, in a connection or loose, and gives the first. */
  run(blocks: readonly Block[], around: Surroundings, into?: Blockly.Connection) {
    let connection: Blockly.Connection | null | undefined = into;
    const targets = blocks.map((block, index) => {
      const target = this.#obtain(block, { ...around, followed: index < blocks.length - 1 });
      if (connection) plug(connection, target);
      else target.unplug();
      this.#fill(target, block, around);
      connection = target.nextConnection;
      return target;
    });
    if (connection) plug(connection, undefined);
    return targets[0];
  }
}

function drawNotes(workspace: Blockly.WorkspaceSvg, notes: readonly Note[]): void {
  const comments = workspace.getTopComments(false);
  for (const spare of comments.slice(notes.length)) spare.dispose();
  notes.forEach(({ text, x, y, width, height }, index) => {
    const comment = comments[index] ?? workspace.newComment();
    if (comment.getText() !== text) comment.setText(text);
    comment.setSize(new Blockly.utils.Size(width, height));
    comment.moveTo(mirrored(workspace, { x, y }));
  });
}

/** `stacks` may have stand-ins for some of the project's blocks. */
export function drawProject(
  workspace: Blockly.WorkspaceSvg,
  project: Project,
  stacks = project.stacks,
): void {
  const drawing = new Drawing(workspace);
  const functions = functionsOf(project);
  const heads = new Set<Blockly.Block | undefined>();
  for (const { x, y, blocks } of stacks) {
    const head = drawing.run(blocks, { functions, definition: blocks.find(isDefinition) });
    const place = mirrored(workspace, { x, y });
    if (head && Blockly.utils.Coordinate.distance(head.getRelativeToSurfaceXY(), place) >= 1) {
      head.moveTo(place);
    }
    heads.add(head);
  }
  for (const block of workspace.getTopBlocks(false)) if (!heads.has(block)) block.dispose();
  drawNotes(workspace, project.notes);
}
