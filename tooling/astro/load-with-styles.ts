// Runs in the browser, in place of Vite's larger helper, which can also preload scripts.

const loading = new Map<string, Promise<unknown>>();

function loadStyles(href: string): Promise<unknown> {
  if ([...document.styleSheets].some((sheet) => sheet.href === href)) return Promise.resolve();
  return new Promise((onload, onerror) => {
    const link = { rel: 'stylesheet', href, onload, onerror };
    document.head.append(Object.assign(document.createElement('link'), link));
  });
}

/** Does an `import()` together with the style sheets that its module needs. */
export async function loadWithStyles<Module>(
  load: () => Promise<Module>,
  sheets: readonly string[] = [],
  base?: string,
): Promise<Module> {
  const styles = sheets.map((sheet) => {
    const { href } = new URL(sheet, base);
    const request = loading.get(href) ?? loadStyles(href);
    loading.set(href, request);
    request.catch(() => loading.delete(href));
    return request;
  });
  const [module] = await Promise.all([load(), ...styles]);
  return module;
}
