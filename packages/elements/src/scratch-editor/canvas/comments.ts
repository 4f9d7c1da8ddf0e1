// Ties the comments that belong to no block to those of a sheet.
import { sameJson } from '#base';
import type { CommentChange, Sheet, SheetComment } from '#sb3/editing';
import * as Blockly from 'blockly/core';
import { mirror, mirrored } from '../../shared/blockly/mirror.js';
import { rounded } from './scripts.js';

type Comment = Blockly.comments.RenderedWorkspaceComment;

function read(comment: Comment) {
  const { width, height } = comment.getSize();
  const size = { width: Math.round(width), height: Math.round(height) };
  const box = {
    ...rounded(mirrored(comment.workspace, comment.getRelativeToSurfaceXY())),
    ...size,
    folded: comment.isCollapsed(),
  };
  return { text: comment.getText(), box };
}

/** The field of the comment that is being typed in, a block's or not. */
export const typedComment = (container: Element) =>
  container.querySelector('.blocklyTextarea:focus');

/** Blockly would not scroll as far as a block's comment that lies beyond all the blocks. */
export function countNotesAsContent(workspace: Blockly.WorkspaceSvg): void {
  const ofBlocks = workspace.getBlocksBoundingBox.bind(workspace);
  workspace.getBlocksBoundingBox = () => {
    const [box, notes] = [ofBlocks(), workspace.getBubbleCanvas()];
    if (!notes.firstChild) return box;
    const { x, y, width, height } = notes.getBBox();
    const [top, bottom] = [Math.min(box.top, y), Math.max(box.bottom, y + height)];
    const [left, right] = [Math.min(box.left, x), Math.max(box.right, x + width)];
    return width > 0 ? new Blockly.utils.Rect(top, bottom, left, right) : box;
  };
}

/** A new comment gets its place from the layout, which may be out of sight. */
export function revealTypedComment(workspace: Blockly.WorkspaceSvg, container: Element): void {
  const field = typedComment(container)?.getBoundingClientRect();
  if (!field) return;
  const { left, right, bottom } = container.getBoundingClientRect();
  const beside = workspace.RTL ? field.left - left : right - field.right;
  const [dx, dy] = [beside, bottom - field.bottom].map((room) => Math.min(room - 24, 0));
  if (dx || dy)
    workspace.scroll(workspace.scrollX + mirror(workspace, dx!), workspace.scrollY + dy!);
}

export class Comments {
  /** With how each read once drawn, since Blockly has a least size and its own line ends. */
  #drawn = new Map<Comment, { was: SheetComment; reading: ReturnType<typeof read> }>();

  constructor(private readonly workspace: Blockly.WorkspaceSvg) {}

  /** If the sheet `isOwn` doing, those without a place stay put. */
  draw({ comments }: Sheet, isOwn: boolean): void {
    const spare = new Set(this.workspace.getTopComments(false));
    const take = (test: (comment: Comment) => boolean) => {
      const found = [...spare].find(test);
      if (found) spare.delete(found);
      return found;
    };
    const kept = comments
      .map(({ text, box }) => take((each) => sameJson(read(each), { text, box })))
      .map((found, index) => found ?? take((each) => each.getText() === comments[index]!.text));
    for (const comment of spare) comment.dispose();
    this.#drawn = new Map();
    comments.forEach((was, index) => {
      const comment = kept[index] ?? (this.workspace.newComment() as Comment);
      const { x, y, width, height, folded } = was.box;
      if (!kept[index]) comment.setText(was.text);
      const stays = isOwn && kept[index] && was.note === undefined;
      if (!stays && !sameJson(read(comment).box, was.box)) {
        comment.setSize(new Blockly.utils.Size(width, height));
        comment.setCollapsed(folded);
        comment.moveTo(mirrored(this.workspace, { x, y }));
      }
      this.#drawn.set(comment, { was, reading: read(comment) });
    });
  }

  /** Goes over to a sheet that is drawn just as the last was. */
  follow(last: Sheet, next: Sheet): void {
    for (const drawn of this.#drawn.values())
      drawn.was = next.comments[last.comments.indexOf(drawn.was)]!;
  }

  /** What the user has done since the last drawing. */
  changes(): CommentChange[] {
    const present = this.workspace.getTopComments(false);
    const changes = present.flatMap((comment): CommentChange[] => {
      const { was, reading } = this.#drawn.get(comment) ?? {};
      const now = read(comment);
      if (!was) return [{ now }];
      if (sameJson(now, reading)) return [];
      const text = now.text === reading!.text ? was.text : now.text;
      return [{ was, now: { text, box: sameJson(now.box, reading!.box) ? undefined : now.box } }];
    });
    const gone = [...this.#drawn].filter(([comment]) => !present.includes(comment));
    return [...changes, ...gone.map(([, { was }]) => ({ was }))];
  }
}
