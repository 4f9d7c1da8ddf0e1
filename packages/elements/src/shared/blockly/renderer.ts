/* Zelos, with text measured where a host page's CSS cannot reach. */
import * as Blockly from 'blockly/core';

export const RENDERER = 'blockwright';

class Constants extends Blockly.zelos.ConstantProvider {
  /** Blockly measures the height of a line with elements in the page's body. */
  override setFontConstants_(theme: Blockly.Theme): void {
    super.setFontConstants_(theme);
    this.FIELD_TEXT_HEIGHT = 20;
    this.FIELD_TEXT_BASELINE = 16;
    this.FIELD_BORDER_RECT_HEIGHT = this.FIELD_DROPDOWN_BORDER_RECT_HEIGHT = 32;
  }
}

/** A formula, which is a value with signs and no words, goes left to right in any language. */
class Info extends Blockly.zelos.RenderInfo {
  override addElemSpacing_(): void {
    const words = [...this.block_.getFields()].map((field) => field.getText()).join('');
    if (this.RTL && this.outputConnection && /^\P{L}+$/u.test(words))
      for (const row of this.inputRows) row.elements.reverse();
    super.addElemSpacing_();
  }
}

class Renderer extends Blockly.zelos.Renderer {
  protected override makeRenderInfo_(block: Blockly.BlockSvg): Info {
    return new Info(this, block);
  }

  protected override makeConstants_(): Constants {
    return new Constants();
  }
}

export function registerRenderer(): void {
  Blockly.registry.register(Blockly.registry.Type.RENDERER, RENDERER, Renderer, true);

  // Its first measurement of a width leaves a canvas in the body, where that takes up room and
  // inherits letter spacing. It measures as well once it is out of the page.
  const sample = document.createElementNS('http://www.w3.org/2000/svg', 'text');
  Blockly.utils.dom.getFastTextWidth(sample, 12, '500', 'sans-serif');
  document.querySelector('body > .blocklyComputeCanvas')?.remove();
}
