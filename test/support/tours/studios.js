// Stops that block programs and Scratch projects share.

/** Opens one of Blockly's menus. */
export async function visitMenu(tour, name, selector, position) {
  await tour.click(selector, { button: 'right', position, force: true });
  await tour.shows('.blocklyContextMenu');
  await tour.stop(name);
  await tour.page.keyboard.press('Escape');
}

/** What both studios have: the list of projects, versions, the bin, and storage that fails. */
export async function visitProjects(tour, tag) {
  const { page } = tour;
  const name = page.locator('input.name');
  await name.fill('zzmine');
  await name.press('Enter');
  await tour.sees(`${tag.slice(3)}.saved`);
  await tour.press('projects.title');
  await tour.press('keeping.versions');
  await tour.shows('.versions');
  await tour.stop('projects and versions');
  await tour.press('projects.delete');
  await tour.click('.bin summary');
  await tour.press('projects.erase');
  await tour.visitDialog('the bin');

  await page.evaluate(() => {
    IDBObjectStore.prototype.put = IDBObjectStore.prototype.add = () => {
      throw new DOMException('The quota has been exceeded.', 'QuotaExceededError');
    };
  });
  await name.fill('zzlarge');
  await name.press('Enter');
  await tour.sees('keeping.full');
  await tour.press(`${tag.slice(3)}.file`);
  await tour.choose(`${tag.slice(3)}.new`);
  await tour.visitDialog('no room to save');
  await page.locator(tag).evaluate((studio) => {
    const list = () => fetch('http://127.0.0.1:1/');
    studio.library = { list, read: list, write: list };
  });
  await tour.sees('projects.failed');
  await tour.press('projects.title');
  await tour.shows('.projects .error');
  await tour.visitDialog('a library out of reach');
}
