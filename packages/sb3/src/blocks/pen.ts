import { all, choices, color, menu, number, stack } from './spec.js';

const COLOR_PARAM = menu(
  'pen_menu_colorParam',
  choices('color', 'saturation', 'brightness', 'transparency'),
  'colorParam',
);

export const pen = [
  stack('pen_clear', 'erase all', {}, { aliases: ['clear'] }),
  ...all({ spriteOnly: true }, [
    stack('pen_stamp', 'stamp'),
    stack('pen_penDown', 'pen down'),
    stack('pen_penUp', 'pen up'),
    stack(
      'pen_setPenColorToColor',
      'set pen color to _',
      { COLOR: color('#0000ff') },
      { locale: 'pen.setColor' },
    ),
    stack(
      'pen_changePenColorParamBy',
      'change pen _ by _',
      { COLOR_PARAM, VALUE: number(10) },
      { locale: 'pen.changeColorParam' },
    ),
    stack(
      'pen_setPenColorParamTo',
      'set pen _ to _',
      { COLOR_PARAM, VALUE: number(50) },
      { locale: 'pen.setColorParam' },
    ),
    stack(
      'pen_changePenSizeBy',
      'change pen size by _',
      { SIZE: number(1) },
      { locale: 'pen.changeSize' },
    ),
    stack('pen_setPenSizeTo', 'set pen size to _', { SIZE: number(1) }, { locale: 'pen.setSize' }),
  ]),
  ...all({ spriteOnly: true, hidden: true }, [
    stack(
      'pen_setPenShadeToNumber',
      'set pen shade to _',
      { SHADE: number(50) },
      { locale: 'pen.setShade' },
    ),
    stack(
      'pen_changePenShadeBy',
      'change pen shade by _',
      { SHADE: number(10) },
      { locale: 'pen.changeShade' },
    ),
    stack(
      'pen_setPenHueToNumber',
      'set pen color to _',
      { HUE: number(0) },
      { locale: 'pen.setHue', aliases: ['set pen hue to _'] },
    ),
    stack(
      'pen_changePenHueBy',
      'change pen color by _',
      { HUE: number(10) },
      { locale: 'pen.changeHue', aliases: ['change pen hue by _'] },
    ),
  ]),
];
