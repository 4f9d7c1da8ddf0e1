// Paths for `icon`, of what only the Scratch editor shows.
export const BLOCK = 'M3 5h4v3h5V5h9v11h-9v3H7v-3H3z';
export const BRUSH = 'M20.5 3.5L11 11l2.5 2.5zM8.5 14C5 14 6.5 18.5 3 19.5c3.5 2 8.5.5 8-3z';
export const EYE = 'M2 12q4-7 10-7t10 7q-4 7-10 7T2 12zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z';
export const EYE_SHUT = 'M2 9q4 6 10 6t10-6M5.5 13l-2 3M12 15v3.5M18.5 13l2 3';
export const PICTURE = 'M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5M16 9v.1';
export const SIDE_BY_SIDE = 'M3 5h18v14H3zM12 5v14';
export const SMILE = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9 9.5v.5M15 9.5v.5M8.5 14.5q3.5 3 7 0';
export const SPARKLE = 'M10 6l2 5.5 5.5 2-5.5 2-2 5.5-2-5.5-5.5-2 5.5-2zM19 3v5M16.5 5.5h5';
export const SPEAKER = 'M4 9.5h3.5L12 5v14l-4.5-4.5H4zM15.5 9q2 3 0 6M18.5 6q4 6 0 12';
export const UPLOAD = 'M12 16V5M7 9l5-5 5 5M5 20h14';
export const LETTERS =
  'M3 6h10M8 4v2M11 6c-1 4-4 7-7 8M6 9c1 2 3 4 5 5M12 20l4.5-10L21 20M13.5 17h6';
