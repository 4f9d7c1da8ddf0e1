// The scratchblocks tables translate blocks, but almost none of their menus. These are the commonest
// choices in the commonest languages. A slash parts two ways to write one choice.
import { own } from '#base';

const LABELS =
  'mouse-pointer|random position|edge|myself|Stage|all|this script|space|up arrow|down arrow|right arrow|left arrow|any|' +
  "color|fisheye|whirl|pixelate|mosaic|brightness|ghost|front|back|forward|backward|number|name|left-right|don't rotate|all around|saturation|transparency";

const WORDS: Record<string, string> = {
  de: 'Mauszeiger|Zufallsposition|Rand|mir selbst|Bühne|alles|dieses Skript|Leertaste|Pfeil nach oben|Pfeil nach unten|Pfeil nach rechts|Pfeil nach links|beliebiges|Farbe|Fischauge|Wirbel|Pixel|Mosaik|Helligkeit|Durchsichtigkeit|vorderster|hinterster|nach vorne|nach hinten|Nummer|Name|links-rechts|nicht drehen|rundherum|Sättigung|Transparenz',
  es: 'puntero del ratón|posición aleatoria|borde|mí mismo|Escenario|todos|este programa|espacio|flecha arriba|flecha abajo|flecha derecha|flecha izquierda|cualquiera|color|ojo de pez|remolino|pixelar|mosaico|brillo|desvanecer|delantera|trasera|delante/adelante|atrás/detrás|número|nombre|izquierda-derecha|no rotar|en todas direcciones|saturación|transparencia',
  fr: "pointeur de souris/pointeur de la souris|position aléatoire|bord|moi-même|Scène/la scène|tout|ce script|espace|flèche haut|flèche bas|flèche droite|flèche gauche|n'importe laquelle|couleur|œil de poisson|tourbillon|pixeliser|mosaïque|luminosité|fantôme|avant|arrière|avant|arrière|numéro|nom|gauche-droite|ne pas tourner|tout autour|saturation|transparence",
  it: 'puntatore del mouse|posizione a caso|bordo|me stesso|Stage|tutto|questo script|spazio|freccia su|freccia giù|freccia destra|freccia sinistra|qualunque|colore|fish-eye|mulinello|effetto pixel|mosaico|luminosità|fantasma|primo|secondo|avanti|indietro|numero|nome|sinistra-destra|non ruotare|può ruotare|saturazione|trasparenza',
  ja: 'マウスのポインター|どこかの場所|端/はし|自分自身|ステージ|すべてを止める/すべてをとめる|このスクリプトを止める|スペース|上向き矢印/うえむきやじるし|下向き矢印/したむきやじるし|右向き矢印/みぎむきやじるし|左向き矢印/ひだりむきやじるし|どれかの|色|魚眼レンズ|渦巻き|ピクセル化|モザイク|明るさ|幽霊|最前面|最背面|手前に出す|奥に下げる|番号|名前|左右のみ|回転しない|自由に回転|鮮やかさ|透明度',
  nl: 'muisaanwijzer|willekeurige positie|rand|mijzelf|Speelveld|alle|dit script|spatiebalk|pijltje omhoog|pijltje omlaag|pijltje rechts|pijltje links|willekeurig|kleur|vissenoog|draaikolk|pixeleren|mozaïek|helderheid|geest|voorgrond|achtergrond|naar voren|naar achteren|nummer|naam|links-rechts|niet draaien|helemaal rond|verzadiging|doorzichtigheid',
  pt: 'ponteiro do mouse/ponteiro do rato|posição aleatória|borda|este ator|Palco|todos/tudo|este script/este guião|espaço|seta para cima|seta para baixo|seta para direita|seta para esquerda|qualquer|cor|olho de peixe|rodamoinho|pixelar|mosaico|brilho|fantasma|frente|trás|para frente|para trás|número|nome|esquerda-direita|não rotacionar|em todas as direções|saturação|transparência',
  zh: '鼠标指针|随机位置|舞台边缘|自己|舞台|全部脚本|这个脚本|空格|↑|↓|→|←|任意|颜色|鱼眼|漩涡|像素化|马赛克|亮度|虚像|前面|后面|前移|后移|编号|名称|左右翻转|不可旋转|任意旋转|饱和度|透明度',
};

/** Pairs of a translation and its English label. */
export function menuWords(language: string): [string, string][] {
  const labels = LABELS.split('|');
  const words = own(WORDS, language.split('-')[0]!)?.split('|') ?? [];
  return words.flatMap((ways, index) =>
    ways.split('/').map((way): [string, string] => [way, labels[index]!]),
  );
}
