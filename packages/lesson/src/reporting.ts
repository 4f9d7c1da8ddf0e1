/* What the class's table and report share with any other, as `#lesson/reporting`. */
export { writeCsv } from './gradebook/table.js';
export { pageStyles } from './report/styles.js';
