import markdownIt from 'markdown-it';

type Renderer = ReturnType<typeof markdownIt>;

const SAFE_ADDRESS = /^(https?:\/\/|mailto:)/i;

// The text may come from anyone: HTML stays text, and a picture is only a link to itself.
function safeRenderer(): Renderer {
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
  return markdown;
}

/** The star of `2*3`, and a name such as `__init__`. */
const NOT_EMPHASIS = /\b\*+[^\W_]|__[a-z]+__/y;

/** For text whose writer may not have meant Markdown, and expects to read what they typed. */
function asTypedRenderer(): Renderer {
  const markdown = safeRenderer().disable(['newline', 'lheading', 'reference']);
  const { rules } = markdown.renderer;
  rules.hardbreak = () => '<br>';
  rules.text = (tokens, index) =>
    markdown.utils.escapeHtml(tokens[index].content).replaceAll('\n', '<br>');
  markdown.inline.ruler.before('emphasis', 'not_emphasis', (state, isSilent) => {
    NOT_EMPHASIS.lastIndex = state.pos;
    const [found] = NOT_EMPHASIS.exec(state.src) ?? [];
    if (!found || state.src[state.pos - 1] === '_') return false;
    if (!isSilent) state.pending += found;
    state.pos += found.length;
    return true;
  });
  markdown.core.ruler.push('keep_what_was_typed', ({ tokens }) => {
    for (const token of tokens) {
      // "2." then "5." may name exercises, so a list is not numbered afresh.
      if (token.type === 'list_item_open' && token.info) token.attrSet('value', token.info);
      for (const child of token.children ?? []) {
        // Paper has to spell out an address that the words hide.
        if (child.type === 'link_open' && !child.markup) child.attrSet('class', 'named-link');
      }
    }
  });
  return markdown;
}

const usual = safeRenderer();
const asTyped = asTypedRenderer();

/** HTML that is safe to put in the page, whoever wrote the text. */
export function renderMarkdown(text: string, { keepsLines = false } = {}): string {
  return (keepsLines ? asTyped : usual).render(text);
}
