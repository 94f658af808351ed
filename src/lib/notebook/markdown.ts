import markdownIt from 'markdown-it';

const SAFE_ADDRESS = /^(https?:\/\/|mailto:)/i;

// A notebook may come from anyone: HTML stays text, and a picture is only a link to itself.
const markdown = markdownIt({ html: false, linkify: true }).disable('image');
markdown.validateLink = (address) => SAFE_ADDRESS.test(address);

markdown.core.ruler.push('fit_the_page', ({ tokens }) => {
  for (const token of tokens) {
    // The page has its own first-level heading.
    if (token.tag === 'h1') token.tag = 'h2';
    for (const child of token.children ?? []) {
      if (child.type !== 'link_open') continue;
      child.attrSet('target', '_blank');
      child.attrSet('rel', 'noopener noreferrer nofollow');
    }
  }
});

/** HTML that is safe to put in the page, whoever wrote the text. */
export function renderMarkdown(text: string): string {
  return markdown.render(text);
}
