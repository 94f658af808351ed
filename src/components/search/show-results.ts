import { messages } from './messages.ts';
import { type FoundPage, findPages, type Passage } from './pagefind.ts';

const PASSAGES_A_PAGE = 2;

function element(tag: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** Keeps an excerpt's marks and makes the rest plain text. */
function excerptNodes(html: string): (Node | string)[] {
  const { body } = new DOMParser().parseFromString(html, 'text/html');
  return [...body.childNodes].map(({ nodeName, textContent }) =>
    nodeName === 'MARK' ? element('mark', textContent ?? '') : (textContent ?? ''),
  );
}

function passageItem(page: string, { title, url, excerpt }: Passage): HTMLElement {
  const heading = element('strong', title === page ? page : `${page} › ${title}`);
  const link = element('a', heading, element('span', ...excerptNodes(excerpt)));
  link.setAttribute('href', url);
  return element('li', link);
}

function pageItems({ meta, sub_results }: FoundPage, query: string): HTMLElement[] {
  const weight = ({ title, locations }: Passage): number =>
    title.toLowerCase() === query.toLowerCase() ? Number.MAX_SAFE_INTEGER : locations.length;
  return [...sub_results]
    .sort((a, b) => weight(b) - weight(a))
    .slice(0, PASSAGES_A_PAGE)
    .map((passage) => passageItem(meta.title, passage));
}

let latest = '';

export async function showResults(dialog: HTMLDialogElement, typed: string): Promise<void> {
  const query = typed.trim();
  latest = query;
  const say = (text: string): void => dialog.querySelector('p')?.replaceChildren(text);
  say(messages.searching);
  const pages = query ? await findPages(dialog.dataset.index ?? '', query) : [];
  if (query !== latest) return;
  dialog.querySelector('ol')?.replaceChildren(...pages.flatMap((page) => pageItems(page, query)));
  say(query && messages.found(pages.length, query));
}
