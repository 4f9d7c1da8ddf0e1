// A story's page: what is typed in its HTML is shown beside it.
const source = document.querySelector('#source');
if (source) {
  const frame = document.querySelector('iframe');
  const copy = document.querySelector('#copy');
  let timer;
  const show = () => {
    const story = new DOMParser().parseFromString(source.value, 'text/html');
    story.head.prepend(Object.assign(story.createElement('base'), { href: frame.src }));
    frame.srcdoc = `<!doctype html>${story.documentElement.outerHTML}`;
    copy.textContent = 'Copy';
  };
  source.addEventListener('input', () => {
    clearTimeout(timer);
    timer = setTimeout(show, 400);
  });
  document.querySelector('#reset').addEventListener('click', () => {
    source.value = source.defaultValue;
    show();
  });
  copy.addEventListener('click', async () => {
    source.select();
    await navigator.clipboard.writeText(source.value);
    copy.textContent = 'Copied';
  });
}

for (const link of document.querySelectorAll('nav [aria-current]')) {
  const list = link.parentElement;
  list.scrollTo(link.offsetLeft - list.clientWidth / 2, link.offsetTop - list.clientHeight / 2);
}
