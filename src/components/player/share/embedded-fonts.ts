function dataUrlOf(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/** A font that cannot be fetched is left to the system's. */
async function embedded(rule: CSSRule): Promise<string> {
  const [written, path] = /url\(["']?([^"')]+)["']?\)/.exec(rule.cssText) ?? [];
  if (!written) return '';
  const base = rule.parentStyleSheet?.href ?? location.href;
  const response = await fetch(new URL(path, base)).catch(() => null);
  if (!response?.ok) return '';
  return rule.cssText.replace(written, `url("${await dataUrlOf(await response.blob())}")`);
}

/** A browser extension may add a style sheet that the page is not allowed to read. */
const isOurs = ({ href }: CSSStyleSheet): boolean => !href || href.startsWith(location.origin);

/** An image can fetch nothing, so these are the rules of the fonts that `part` uses, files and all. */
export async function embeddedFonts(part: Element): Promise<string> {
  const stacks = [...part.querySelectorAll('*')].map((each) => getComputedStyle(each).fontFamily);
  const used = [...new Set(stacks)].join();
  const rules = [...document.styleSheets]
    .filter(isOurs)
    .flatMap((sheet) => [...sheet.cssRules])
    .filter((rule) => rule instanceof CSSFontFaceRule)
    .filter(({ style }) =>
      used.includes(style.getPropertyValue('font-family').replaceAll('"', '')),
    );
  return (await Promise.all(rules.map(embedded))).join('\n');
}
